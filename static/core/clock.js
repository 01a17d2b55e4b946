// Shows the server's clock. Nothing here can give a word more time than the server does.
import { afterTyping, announce } from "./feedback.js";
import { timeLeft } from "./spoken.js";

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

  get seconds() {
    return Math.max(0, Math.ceil((this.#end - performance.now()) / 1000));
  }

  #sayTime = () => this.running && this.element.isConnected && announce(timeLeft(this.seconds));

  #tick() {
    const { seconds } = this;
    if (seconds === this.#shown) return;
    // A round of one minute opens with its letters, not with its clock.
    if (this.#shown && ANNOUNCED_SECONDS.some((mark) => seconds <= mark && mark < this.#shown)) afterTyping(this.#sayTime);
    this.#shown = seconds;
    const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    this.element.textContent = seconds ? digits : this.label;
    this.element.dataset.state = seconds ? (seconds <= LOW_SECONDS ? "low" : "") : "out";
    if (!seconds) {
      announce(this.label, { urgent: true });
      this.onTimeUp();
    }
  }
}
