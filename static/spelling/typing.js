// The box in which a word is typed, and its keys for accented letters.
import { gettext } from "../core/text.js";

export function wireTyping({ form, box, nudge }) {
  // A button would take the focus from the box, and the tablet's keyboard would close.
  form.addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());

  form.addEventListener("click", ({ target, detail }) => {
    if (!target.dataset.key) return;
    if (box.value.length < box.maxLength) box.setRangeText(target.dataset.key, box.selectionStart, box.selectionEnd, "end");
    box.dispatchEvent(new Event("input"));
    if (detail > 0) box.focus();
  });

  // For a browser that corrects words whatever the box's attributes say. One letter is an accent.
  box.addEventListener("beforeinput", (event) => {
    const text = event.data ?? event.dataTransfer?.getData("text/plain") ?? "";
    if (event.inputType === "insertReplacementText" && text.normalize().length > 1) event.preventDefault();
  });

  // An Enter that only confirms an accent is not an answer. Nor is one that is being held down.
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.isComposing || event.repeat)) event.preventDefault();
  });

  box.addEventListener("input", () => {
    const warning = /\p{Lu}{3}/u.test(box.value) ? gettext("Are capitals stuck on?") : "";
    if (nudge.textContent !== warning) nudge.textContent = warning;
  });

  visualViewport.addEventListener("resize", () => {
    if (document.activeElement === box) box.parentElement.scrollIntoView({ block: "nearest" });
  });
}
