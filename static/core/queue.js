// Gets every move to the server, once and in order, whatever the connection does.
//
// Each request carries all the moves that have no answer yet, and the server skips a key that it
// has seen. So requests may be repeated, overlap or overtake each other without harm.
import { cookie, storage } from "./device.js";

const RETRY_MS = 250;
// A request that has gone quiet this long is joined by another, but not given up.
const PATIENCE_MS = 450;
const TIME_OUT_MS = 6000;
const MOST_IN_FLIGHT = 3;
const MOST_IN_A_REQUEST = 200;
// After this many failures in a row the server is down, and asking less often helps it up.
const QUICK_RETRIES = 40;
const SLOW_RETRY_MS = 2000;
const KEPT_FOR_MS = 7 * 24 * 60 * 60 * 1000;
// Sending the same moves again could never turn these into a success.
const FINAL_STATUSES = new Set([400, 404, 405, 413]);

function newKey() {
  // crypto.randomUUID is withheld over plain HTTP.
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class MoveQueue {
  waiting = [];
  #inFlight = 0;
  #failures = 0;
  #wantsNews = false;
  #roundTrip = 0;
  #lastTime = 0;
  #timer;

  /** `page` supplies `url`, `name`, `fields()`, `receive(html, answered)` and `report(trouble)`. */
  constructor(page) {
    this.page = page;
    // One entry a move, so that two tabs never write over each other.
    for (const name of storage.names().filter((each) => each.startsWith("move:"))) {
      const move = storage.get(name);
      if (!(Date.now() - move?.time < KEPT_FOR_MS)) storage.remove(name);
      else if (name === this.#nameOf(move)) this.waiting.push(move);
    }
    this.waiting.sort((a, b) => a.time - b.time);
    addEventListener("online", () => this.send());
  }

  add(fields) {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    const move = { ...fields, key: newKey(), time: this.#lastTime };
    this.waiting.push(move);
    storage.set(this.#nameOf(move), move);
    if (!this.#inFlight) this.send();
    return move;
  }

  /** Ask what has changed, even with no move to send. */
  sync() {
    this.#wantsNews = true;
    if (!this.#inFlight) this.send();
  }

  async send() {
    if (!(this.waiting.length || this.#wantsNews) || this.#inFlight >= MOST_IN_FLIGHT) return;
    const moves = this.waiting.slice(0, MOST_IN_A_REQUEST);
    const wantedNews = this.#wantsNews;
    this.#wantsNews = false;
    this.#sendIn(Math.max(PATIENCE_MS, this.#roundTrip * 1.5));

    this.#inFlight++;
    const { status, text } = await this.#post(moves);
    this.#inFlight--;

    if (status === 200 || FINAL_STATUSES.has(status)) {
      this.#failures = 0;
      const answered = this.#forget(moves);
      this.#sendIn(this.#inFlight ? PATIENCE_MS : 0);
      if (status === 200) this.page.receive(text, answered);
      this.page.report(status === 200 ? null : { status, text, final: true });
    } else {
      this.#wantsNews ||= wantedNews;
      this.#sendIn(++this.#failures > QUICK_RETRIES ? SLOW_RETRY_MS : RETRY_MS);
      this.page.report({ status, text, failures: this.#failures });
    }
  }

  async #post(moves) {
    const began = performance.now();
    try {
      const response = await fetch(this.page.url, {
        method: "POST",
        headers: { "HX-Request": "true", "X-CSRFToken": cookie("csrftoken") },
        body: new URLSearchParams({ ...this.page.fields(), moves: JSON.stringify(moves) }),
        signal: AbortSignal.timeout(TIME_OUT_MS),
      });
      const text = await response.text();
      if (!response.ok) {
        const explained = response.headers.get("Content-Type")?.startsWith("text/plain");
        return { status: response.status, text: explained ? text : "" };
      }
      this.#roundTrip = performance.now() - began;
      // A Wi-Fi login page also answers 200.
      return { status: text.includes('id="reply"') ? 200 : 0, text };
    } catch {
      return { status: 0, text: "" };
    }
  }

  #sendIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send(), delay);
  }

  /** Drop moves that have their answer. Returns those that an earlier reply had not covered. */
  #forget(moves) {
    const answered = moves.filter((move) => this.waiting.includes(move));
    this.waiting = this.waiting.filter((move) => !moves.includes(move));
    answered.forEach((move) => storage.remove(this.#nameOf(move)));
    return answered;
  }

  #nameOf(move) {
    return `move:${this.page.name}:${move.key}`;
  }
}
