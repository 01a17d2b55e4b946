// What every page needs: the time zone, dialogs, device options and htmx's failures.
import { cookie, inFrame, options, setCookie } from "./device.js";
import "./double-tap.js";
import { canVibrate, showStatus } from "./feedback.js";
import { keepFresh } from "./resume.js";
import { wireWordLists } from "./wordlists.js";
import { gettext } from "./text.js";
import { focusInput } from "./typing.js";

function reportTimeZone() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!zone || cookie("zone") === zone) return;
  setCookie("zone", zone);
  // This page was made without knowing the zone, so it may be for the wrong date.
  const shown = document.querySelector("[data-today]")?.dataset.today;
  const here = new Date().toLocaleDateString("sv");
  if (shown && shown !== here && cookie("zone") === zone) location.reload();
}

// Settings repeats the menu's options, so a change to one shows in both.
function showOptions() {
  for (const choice of document.querySelectorAll("[data-theme-choice]")) choice.value = document.documentElement.dataset.theme;
  for (const box of document.querySelectorAll("[data-option]")) box.checked = options.get(box.dataset.option);
}

function showLargeTiles(on) {
  document.documentElement.toggleAttribute("data-large-tiles", on);
  for (const box of document.querySelectorAll("[name=large_tiles]")) box.defaultChecked = box.checked = on;
  // The board may have changed size, and a trail's line is drawn in pixels.
  dispatchEvent(new Event("resize"));
}

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-theme-choice]")) setCookie("theme", (document.documentElement.dataset.theme = target.value));
  else if (target.dataset.option) options.set(target.dataset.option, target.checked);
  else return;
  showOptions();
});

function openDialog(dialog, byPointer) {
  // A closing dialog gives the focus back, and Enter must then submit a word, not reopen it.
  const opener = document.activeElement?.matches("a, button") && !document.querySelector("dialog[open]");
  if (byPointer && opener && document.getElementById("typing")) focusInput({ quietly: true });
  // A phone's keyboard would otherwise come back with the focus.
  if (byPointer) document.querySelector("#typing[inputmode=text]")?.blur();
  dialog.showModal();
}

// As a dialog opens, Orca reads only the button that has the focus, and so would miss the question.
document.addEventListener("focusin", ({ target, relatedTarget }) => {
  const dialog = target.closest("dialog[aria-labelledby]");
  if (!dialog || dialog.contains(relatedTarget)) return;
  target.ariaDescribedByElements = [...dialog.querySelectorAll(":scope > h2, :scope > h2 + p")].filter((each) => each !== target);
});

// Without a script, dialogs open as popovers. With one they are modal, and so hold the focus.
document.addEventListener("click", async (event) => {
  const { target } = event;
  const button = target.closest("[popovertarget]");
  const link = target.closest("a[data-sheet]");
  if (button) {
    event.preventDefault();
    const dialog = document.getElementById(button.getAttribute("popovertarget"));
    if (dialog.open) dialog.close();
    else openDialog(dialog, event.detail > 0);
  } else if (link && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    const body = document.getElementById("sheet-body");
    body.textContent = gettext("Loading…");
    openDialog(body.closest("dialog"), event.detail > 0);
    // The listener below has told the player of any failure.
    await htmx.ajax("GET", link.href, { source: body, target: body }).catch(() => {});
    // The dialog was empty when it opened, so a screen reader has heard nothing of this yet.
    if (!body.contains(document.activeElement)) Object.assign(body.querySelector("h2") ?? body, { tabIndex: -1 }).focus({ preventScroll: true });
  } else if (target.matches("dialog[open]")) {
    const box = target.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    if (x < box.left || x > box.right || y < box.top || y > box.bottom) target.close();
  }
});

document.addEventListener("htmx:configRequest", (event) => {
  event.detail.headers["X-CSRFToken"] = cookie("csrftoken");
});

// htmx shows nothing when a request fails.
document.addEventListener("htmx:afterRequest", ({ detail: { successful, xhr, target, elt } }) => {
  // A box that saves itself shows what the server holds.
  if (elt.type === "checkbox") elt.defaultChecked = elt.checked = successful ? elt.checked : elt.defaultChecked;
  if (elt.name === "large_tiles") showLargeTiles(elt.checked);
  // Nor does it call a reply successful if that leads to another page.
  if (successful || xhr.getResponseHeader("HX-Redirect") || xhr.getResponseHeader("HX-Refresh")) return;
  const explained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  const message = explained ? xhr.responseText : gettext("That didn’t go through. Try again.");
  // An open dialog covers the status line.
  if (target?.matches("#sheet-body, [data-shows-failure]")) target.textContent = message;
  else showStatus(message, { briefly: true });
});

keepFresh();
showOptions();
showLargeTiles("largeTiles" in document.documentElement.dataset);
for (const option of document.querySelectorAll("[data-needs-motor]")) option.hidden = !canVibrate;
wireWordLists();
if (!inFrame) {
  reportTimeZone();
  // Browsers offer no service worker over plain HTTP.
  navigator.serviceWorker?.register(document.body.dataset.worker).catch(() => {});
}
