// Start, a link or a dialog's button gives way to a board, and a double tap must not play on it.
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;
const STORED = "last-press";

// The last press on a button or link, which may have been on the page before this one.
let last;
let pressed;
let ignoring = false;

try {
  last = JSON.parse(sessionStorage.getItem(STORED));
  addEventListener("pagehide", () => sessionStorage.setItem(STORED, JSON.stringify(last)));
} catch {
  // Storage is switched off, so only presses on this page are known.
}

function isSecondTap({ target, clientX, clientY }) {
  const isStillInView = pressed?.getClientRects().length && !pressed.closest(".unseen");
  if (!last || isStillInView || !target.closest("#round")) return false;
  const elapsed = Date.now() - last.time;
  return elapsed >= 0 && elapsed < DOUBLE_TAP_MS && Math.hypot(clientX - last.x, clientY - last.y) < DOUBLE_TAP_PX;
}

function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener(
  "pointerdown",
  (event) => {
    ignoring = isSecondTap(event);
    if (ignoring) return ignore(event);
    // Not a tile: some boards are drawn again after each move, and take quick taps in one place.
    pressed = event.target.closest(":is(a, button):not(#board *)");
    last = pressed && { x: event.clientX, y: event.clientY, time: Date.now() };
  },
  { capture: true },
);

// A click with no detail comes from a keyboard.
addEventListener("click", (event) => ignoring && event.detail > 0 && ignore(event), { capture: true });
