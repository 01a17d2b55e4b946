// Copies the snippet. Over plain HTTP, browsers withhold the clipboard, so it is left selected.
import { gettext } from "../core/text.js";

const [box, note] = ["snippet", "copied"].map((id) => document.getElementById(id));

document.querySelector("[data-copy]")?.addEventListener("click", async () => {
  box.focus();
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    note.textContent = gettext("Copied. Paste it anywhere.");
  } catch {
    note.textContent = gettext("It’s selected: copy it, then paste it anywhere.");
  }
});
