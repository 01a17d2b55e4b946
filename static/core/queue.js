// Gets every move to the server, once and in order, whatever the connection does.
//
// Each request carries all the moves that have no answer yet, and the server skips a key that it
// has seen. So requests may be repeated, overlap or overtake each other without harm.
import { storage } from "./device.js";
import { jitter, request } from "./request.js";

const RETRY_MS = 250;
// After this many failures in a row the server is down, and asking less often helps it up.
const QUICK_RETRIES = 40;
const SLOW_RETRY_MS = 2000;
// A request that has gone quiet this long is joined by another, but not given up.
const MIN_PATIENCE_MS = 450;
const MAX_PATIENCE_MS = 2000;
const TIME_OUT_MS = 6000;
const MAX_IN_FLIGHT = 3;
const MAX_IN_A_REQUEST = 200;
const KEPT_FOR_MS = 7 * 24 * 60 * 60 * 1000;
// Sending the same moves again could never turn these into a success.
const FINAL_STATUSES = new Set([400, 404, 413]);

function newKey() {
  // crypto.randomUUID is withheld over plain HTTP.
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class MoveQueue {
  waiting = [];
  // An AbortController for each request that is out, oldest first.
  #flights = [];
  // The request whose answer the next one waits for, while there is patience.
  #awaited;
  #failures = 0;
  // How many times in a row the patience has run out.
  #silences = 0;
  // How often news has been wished for, and how many of those wishes a reply has met.
  #wishes = 0;
  #met = 0;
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
    this.#wishes++;
    if (!this.#awaited) this.send();
  }

  async send() {
    if (this.#flights.includes(this.#awaited)) this.#silences++;
    this.#awaited = undefined;
    if (!this.#hasBusiness) return;
    // The oldest stays out, or a very slow link would never finish a request.
    if (this.#flights.length >= MAX_IN_FLIGHT) this.#flights.splice(1, 1)[0].abort();
    const flight = new AbortController();
    this.#flights.push(flight);
    this.#awaited = flight;
    this.#sendIn(jitter(this.#patience));

    const moves = this.waiting.slice(0, MAX_IN_A_REQUEST);
    const wishes = this.#wishes;
    const { ok, final, status, text } = await this.#post(moves, flight);
    this.#flights = this.#flights.filter((each) => each !== flight);

    if (ok || final) {
      this.#failures = this.#silences = 0;
      this.#met = Math.max(this.#met, wishes);
      const answered = this.#forget(moves);
      if (flight === this.#awaited) this.#sendIn(0);
      if (ok) this.page.receive(text, answered);
      this.page.report(ok ? null : { status, text, final });
    } else if (this.#hasBusiness) {
      this.#failures++;
      if (flight === this.#awaited) this.#sendIn(jitter(this.#failures > QUICK_RETRIES ? SLOW_RETRY_MS : RETRY_MS));
      this.page.report({ status, text, failures: Math.max(this.#failures, this.#silences) });
    }
  }

  get #hasBusiness() {
    return this.waiting.length > 0 || this.#met < this.#wishes;
  }

  /** One silence is most likely a lost packet. More are a busy server, which each resend slows. */
  get #patience() {
    const usual = Math.max(this.#roundTrip * 1.5, MIN_PATIENCE_MS);
    return Math.min(usual * 2 ** Math.max(this.#silences - 1, 0), MAX_PATIENCE_MS);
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
