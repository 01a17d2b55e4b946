import { announce } from "../core/feedback.js";
import { gettext } from "../core/text.js";

/** When one of a panel's requests fails, say so there, with a button that calls `retry`. */
export function offerRetry(event, fallback, retry) {
  const { elt: panel, xhr } = event.detail;
  // The status line need not say it too.
  event.stopPropagation();
  const message = xhr.getResponseHeader("Letterloft-Refusal") ? xhr.responseText : fallback;
  const text = Object.assign(document.createElement("span"), { textContent: message });
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "chip",
    textContent: gettext("Try again"),
    onclick: retry,
  });
  panel.replaceChildren(text, " ", button);
  announce(message);
}
