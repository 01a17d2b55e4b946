// The countdown to a round, and its clock on pages that have no board of their own.
import { Clock } from "../core/clock.js";
import { animate, announce, cue } from "../core/feedback.js";
import { gettext, ngettext } from "../core/text.js";

const TRY_AGAIN_MS = 2000;
const WARNING_MS = 3000;

/** A reply is always a little old, so the earliest start that any of them gives is the truest. */
export function runCountdown(element, startsAt, onZero) {
  if (startsAt >= element.startsAt) return;
  element.startsAt = startsAt;
  clearTimeout(element.timer);

  (function tick() {
    if (!element.isConnected) return;
    const left = startsAt - performance.now();
    const text = left > 0 ? String(Math.ceil(left / 1000)) : gettext("Go!");
    if (element.textContent !== text) {
      element.textContent = text;
      animate(element, "pop");
      // Each number would queue up behind the page's own text, and then be spoken over the letters.
      if (left > 0 && left <= WARNING_MS && !element.warned) {
        element.warned = true;
        announce(ngettext("Starts in %(count)s second.", "Starts in %(count)s seconds.", Number(text)));
      }
      cue(left > 0 ? "tile" : "word");
    }
    element.timer = setTimeout(tick, left > 0 ? (left % 1000) + 1 : TRY_AGAIN_MS);
    if (left <= 0) onZero();
  })();
}

export function runClock(element, millisecondsLeft, receivedAt, onTimeUp) {
  element.clock ??= new Clock(element, { label: gettext("Time!"), onTimeUp, signal: new AbortController().signal });
  element.clock.set(millisecondsLeft, receivedAt);
}
