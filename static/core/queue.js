// Gets every move to the server, once and in order, whatever the connection does.
//
// Each request carries all the moves that have no answer yet, and the server skips a key that it
// has seen. So requests may be repeated, overlap or overtake each other without harm.
import { storage } from "./device.js";
import { jitter, request } from "./request.js";

const RETRY_MS = 250;
// After this many failures in a row the server is down, and fewer requests help it to recover.
const QUICK_RETRIES = 40;
const SLOW_RETRY_MS = 2000;
// A request with no answer after this long is sent again, and the first is left open.
const MIN_RESEND_MS = 450;
const MAX_RESEND_MS = 2000;
const TIME_OUT_MS = 6000;
const MAX_IN_FLIGHT = 3;
export const MAX_IN_A_REQUEST = 200;
const KEPT_FOR_MS = 7 * 24 * 60 * 60 * 1000;
// Sending the same moves again could never turn these into a success.
export const FINAL_STATUSES = new Set([400, 404, 413]);

export function newKey() {
  // crypto.randomUUID is withheld over plain HTTP.
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Each stored move of any round, with the `url`, `owner` and `attempt` that it was made for. */
export function storedMoves() {
  return storage.names().flatMap((name) => {
    const [, url, owner, attempt] = name.match(/^move:(.+):(\w+):(\d+):\w+$/) ?? [];
    const move = url && storage.get(name);
    return move ? [{ name, url, owner, attempt, move }] : [];
  });
}

export class MoveQueue {
  waiting = [];
  // An AbortController for each request that is out, oldest first.
  #requests = [];
  // The latest request. No other is sent until it is answered, or the resend delay passes.
  #awaited;
  #failures = 0;
  // How many requests in a row had no answer within the resend delay.
  #unansweredInARow = 0;
  // How many times `sync` has been called, and how many of those calls a reply has answered.
  #syncsRequested = 0;
  #syncsAnswered = 0;
  #roundTrip = 0;
  #lastTime = 0;
  #timer;

  /** `page` supplies `url`, `names`, `fields()`, `receive(html, answered)` and `report(trouble)`. */
  constructor(page) {
    this.page = page;
    // One entry a move, so that two tabs never write over each other.
    for (const name of storage.names().filter((each) => each.startsWith("move:"))) {
      const move = storage.get(name);
      if (!(Date.now() - move?.time < KEPT_FOR_MS)) storage.remove(name);
      else if (this.#namesOf(move).includes(name)) this.waiting.push(move);
    }
    this.waiting.sort((a, b) => a.time - b.time);
    addEventListener("online", () => this.send());
  }

  add(fields) {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    const move = { ...fields, key: newKey(), time: this.#lastTime };
    this.waiting.push(move);
    storage.set(this.#namesOf(move)[0], move);
    if (!this.#awaited) this.send();
    return move;
  }

  /** Ask what has changed, even with no move to send. */
  sync() {
    this.#syncsRequested++;
    if (!this.#awaited) this.send();
  }

  async send() {
    if (this.#requests.includes(this.#awaited)) this.#unansweredInARow++;
    this.#awaited = undefined;
    if (!this.#hasWorkToSend) return;
    // The oldest stays out, or a very slow link would never finish a request.
    if (this.#requests.length >= MAX_IN_FLIGHT) this.#requests.splice(1, 1)[0].abort();
    const controller = new AbortController();
    this.#requests.push(controller);
    this.#awaited = controller;
    this.#sendIn(jitter(this.#resendDelay));

    const moves = this.waiting.slice(0, MAX_IN_A_REQUEST);
    const syncsRequested = this.#syncsRequested;
    const { ok, final, status, text } = await this.#post(moves, controller);
    this.#requests = this.#requests.filter((each) => each !== controller);

    if (ok || final) {
      this.#failures = this.#unansweredInARow = 0;
      this.#syncsAnswered = Math.max(this.#syncsAnswered, syncsRequested);
      const answered = this.#forget(moves);
      if (controller === this.#awaited) this.#sendIn(0);
      if (ok) this.page.receive(text, answered);
      this.page.report(ok ? null : { status, text, final });
    } else if (this.#hasWorkToSend) {
      this.#failures++;
      if (controller === this.#awaited) this.#sendIn(jitter(this.#failures > QUICK_RETRIES ? SLOW_RETRY_MS : RETRY_MS));
      this.page.report({ status, text, failures: Math.max(this.#failures, this.#unansweredInARow) });
    }
  }

  get #hasWorkToSend() {
    return this.waiting.length > 0 || this.#syncsAnswered < this.#syncsRequested;
  }

  /** One missing answer is likely a lost packet. More mean a busy server, so back off. */
  get #resendDelay() {
    const usual = Math.max(this.#roundTrip * 1.5, MIN_RESEND_MS);
    return Math.min(usual * 2 ** Math.max(this.#unansweredInARow - 1, 0), MAX_RESEND_MS);
  }

  async #post(moves, { signal }) {
    const began = performance.now();
    const values = { ...this.page.fields(), moves: JSON.stringify(moves) };
    const { status, text, refused } = await request("POST", this.page.url, { values, signal, timeout: TIME_OUT_MS });
    if (status) this.#roundTrip = performance.now() - began;
    // A proxy or a Wi-Fi login page may answer with any status, and must cost no move.
    if (refused) return { status, text, final: FINAL_STATUSES.has(status) };
    return text.includes('id="reply"') ? { ok: true, text } : { text: "" };
  }

  #sendIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send(), delay);
  }

  /** Drop moves that have their answer. Returns those that an earlier reply had not covered. */
  #forget(moves) {
    const answered = moves.filter((move) => this.waiting.includes(move));
    this.waiting = this.waiting.filter((move) => !moves.includes(move));
    answered.flatMap((move) => this.#namesOf(move)).forEach(storage.remove);
    return answered;
  }

  #namesOf(move) {
    return this.page.names.map((name) => `move:${name}:${move.key}`);
  }
}
