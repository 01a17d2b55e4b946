// Shows the server's clock. Nothing here can give a word more time than the server does.
import { announce } from "./feedback.js";
import { ngettext } from "./text.js";

const ANNOUNCED_SECONDS = [60, 30, 10];
const LOW_SECONDS = 10;

export class Clock {
  #end = Infinity;
  #shown;

  constructor(element, { label, onTimeUp, signal }) {
    Object.assign(this, { element, label, onTimeUp });
    const timer = setInterval(() => this.#tick(), 100);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** A reply is always a little old, so the earliest end that any of them gives is the truest. */
  set(millisecondsLeft, receivedAt) {
    this.#end = Math.min(this.#end, (receivedAt || performance.now()) + millisecondsLeft);
    this.#tick();
  }

  get running() {
    return performance.now() < this.#end;
  }

  #tick() {
    const seconds = Math.max(0, Math.ceil((this.#end - performance.now()) / 1000));
    if (seconds === this.#shown) return;
    this.#shown = seconds;
    const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    this.element.textContent = seconds ? digits : this.label;
    this.element.dataset.state = seconds ? (seconds <= LOW_SECONDS ? "low" : "") : "out";
    if (ANNOUNCED_SECONDS.includes(seconds)) announce(ngettext("%(count)s second left", "%(count)s seconds left", seconds));
    if (!seconds) {
      announce(this.label);
      this.onTimeUp();
    }
  }
}
