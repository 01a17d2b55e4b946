// Moves the focus so that a screen reader follows it.
import { isTouchScreen } from "./device.js";

const SETTLE_MS = 150;

/**
 * Orca takes no announcement from a page that Firefox has kept in memory for Back or Forward.
 * A page that holds a lock is loaded afresh. Touch screens keep theirs, which works offline.
 */
export function loadAfreshOnReturn() {
  if (isTouchScreen()) return;
  navigator.locks?.request("page", { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

/**
 * Orca says nothing of a focus that moves just as the element that had it is removed.
 * So `holder` keeps the focus for a moment, and then `focus` is called, unless it has moved on.
 */
export async function focusAfterSwap(holder, focus) {
  holder.tabIndex = -1;
  holder.focus({ preventScroll: true });
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  if (document.activeElement === holder && document.hasFocus()) focus();
}

/**
 * For the same reason, an element that has the focus goes out of sight at once, but is hidden
 * from a screen reader only once the focus has left it.
 */
export function setHidden(element, hidden) {
  const lingers = hidden && element.contains(document.activeElement);
  element.classList.toggle("unseen", lingers);
  element.hidden = hidden && !lingers;
  const finish = () => element.classList.contains("unseen") && setHidden(element, true);
  if (lingers) element.addEventListener("focusout", () => setTimeout(finish, SETTLE_MS), { once: true });
}

/** And one that is about to be replaced lingers beside an empty copy, which takes its place. */
export function replaceUnderFocus(element) {
  if (!element.contains(document.activeElement)) return;
  element.before(element.cloneNode());
  for (const each of [element, ...element.querySelectorAll("[id]")]) each.removeAttribute("id");
  element.className = "unseen";
  setTimeout(() => element.remove(), SETTLE_MS);
}
