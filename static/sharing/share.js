// Shares what a box holds: by the device's share sheet, else the clipboard, else by selecting it.
// Over plain HTTP, browsers withhold the first two.
import { gettext } from "../core/text.js";

async function sendToShareSheet(box) {
  try {
    await navigator.share(box.type === "url" ? { url: box.value } : { text: box.value });
    return true;
  } catch (error) {
    // The player closed the sheet, or it is open already.
    return ["AbortError", "InvalidStateError"].includes(error.name);
  }
}

async function share(panel) {
  const box = panel.querySelector(".share-box");
  const note = panel.querySelector(".share-note");
  note.textContent = "";
  if (await sendToShareSheet(box)) return;
  try {
    await navigator.clipboard.writeText(box.value);
    note.textContent = gettext("Copied. Paste it anywhere.");
  } catch {
    panel.dataset.shown = "";
    box.focus();
    box.select();
    note.textContent = gettext("It’s selected: copy it, then paste it anywhere.");
  }
}

// On the document, because the end panel and sheets arrive after the page has loaded.
document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-share]")) share(target.closest(".share"));
});
