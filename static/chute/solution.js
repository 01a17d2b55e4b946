// Steps through a clear, after a lost round or among a past daily's answers.
import { announce } from "../core/feedback.js";
import { gettext } from "../core/text.js";
import { offerRetry } from "./retry.js";

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-step-by]")) return;
  const steps = [...document.querySelectorAll("[data-step]")];
  const next = steps.findIndex((step) => !step.hidden) + Number(target.dataset.stepBy);
  if (!steps[next]) return;
  steps.forEach((step, index) => (step.hidden = index !== next));
  for (const button of document.querySelectorAll("[data-step-by]")) {
    button.ariaDisabled = !steps[next + Number(button.dataset.stepBy)];
  }
  announce(steps[next].querySelector("figcaption").textContent);
});

// Capturing, to come before the listener that reports failures on the status line.
document.addEventListener(
  "htmx:afterRequest",
  (event) => {
    const { elt: panel, successful } = event.detail;
    if (successful || !panel.matches(".chute-solution")) return;
    offerRetry(event, gettext("The way to clear it didn’t load."), () => {
      panel.textContent = gettext("Looking for a way to clear it…");
      htmx.trigger(panel, "retry");
    });
  },
  { capture: true },
);
