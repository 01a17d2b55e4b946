// The letters being entered, and what the server has said of them.
import { afterTyping, announce } from "./feedback.js";
import { jitter, request } from "./request.js";
import { gettext } from "./text.js";

const MAX_IN_FLIGHT = 3;
const MAX_REMEMBERED = 500;
const TIME_OUT_MS = 2000;
const RETRY_MS = 300;
const MAX_BACKOFF_MS = 2000;
// What a server says when it is too busy for a read-out.
const TOO_BUSY = 204;
// Fewer failures in a row than this are a lossy link, where the next question may well get through.
const FAILURES_BEFORE_BACKOFF = 3;
// A reply on such a link is back before a finger has moved on by a cell.
const QUICK_LINK_MS = 40;
const ROUND_TRIPS_KEPT = 10;
// An older reply is shown but asked for again, in case a reviewer has changed a word.
const FRESH_MS = 60000;
const LONG_WORD = 11;

function readReply(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  const reading = holder.content.querySelector("[data-readout]")?.dataset;
  if (!reading) return undefined;
  const further = reading.ahead.split(" ").map((each) => each.split("="));
  return { points: Number(reading.points), ahead: new Map(further), problem: reading.problem };
}

export class Readout {
  #replies = new Map();
  #inFlight = 0;
  #shown;
  #wanted;
  #unasked;
  #asked = 0;
  #failures = 0;
  #backoffs = 0;
  #isBackingOff = false;
  #roundTrips = [];

  /** Replies are stored by their query string, so a late one cannot overwrite a newer one. */
  constructor(round, onReply) {
    this.url = round.root.dataset.readoutUrl;
    this.onReply = onReply;
    this.letters = document.getElementById("readout");
    this.worth = document.getElementById("worth");
    this.problem = document.getElementById("problem");
  }

  ask(question) {
    this.#wanted = this.#unasked = question && String(new URLSearchParams(question));
    this.#askLatest();
  }

  /** `{ points, ahead, problem }`, if the server has answered this question. */
  replyTo(question) {
    return this.#replies.get(String(new URLSearchParams(question)));
  }

  hasFreshReplyTo(question) {
    return performance.now() - this.replyTo(question)?.at < FRESH_MS;
  }

  /** Uses the fastest recent round trip, so that a busy server is not mistaken for a slow link. */
  get isOnQuickLink() {
    return Math.min(...this.#roundTrips) < QUICK_LINK_MS;
  }

  /** `letters` is a list of strings or elements. `state` is "word", "found" or "none". */
  show(letters, state, note = "") {
    // Each write makes the browser lay the page out again.
    const shown = [state, note, ...letters.map((letter) => letter.outerHTML ?? letter)].join();
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.letters.replaceChildren(...letters);
    this.letters.dataset.readout = state;
    this.letters.toggleAttribute("data-long", letters.length >= LONG_WORD);
    this.worth.textContent = state === "found" ? gettext("✓ found") : note;
  }

  warn(problem = "") {
    if (this.problem.textContent === problem) return;
    this.problem.textContent = problem;
    afterTyping(this.#sayProblem);
  }

  #sayProblem = () => announce(this.problem.textContent);

  // A browser has six connections to a host, and moves must always find one free.
  async #askLatest() {
    const query = this.#unasked;
    if (!query || !this.url || this.#isBackingOff || this.#inFlight >= MAX_IN_FLIGHT) return;
    this.#unasked = undefined;
    const order = ++this.#asked;
    const at = performance.now();
    this.#inFlight++;
    const { status, text } = await request("GET", `${this.url}?${query}`, { timeout: TIME_OUT_MS });
    this.#inFlight--;
    const reply = readReply(text);
    if (reply) {
      this.#failures = 0;
      this.#roundTrips = [performance.now() - at, ...this.#roundTrips].slice(0, ROUND_TRIPS_KEPT);
      this.#backoffs = Math.max(this.#backoffs - 1, 0);
      if (this.#replies.size > MAX_REMEMBERED) this.#replies.clear();
      if (!(this.#replies.get(query)?.order > order)) this.#replies.set(query, { ...reply, order, at });
      this.onReply();
    } else if (status === TOO_BUSY || ++this.#failures >= FAILURES_BEFORE_BACKOFF) {
      this.#backOff();
    } else {
      setTimeout(() => this.#askAgain(query), jitter(RETRY_MS));
    }
    this.#askLatest();
  }

  #askAgain(query) {
    if (query !== this.#wanted || !this.letters.isConnected) return;
    this.#unasked = query;
    this.#askLatest();
  }

  /** Ask nothing for a while, and for longer each time, so that the server can get on with moves. */
  #backOff() {
    if (this.#isBackingOff) return;
    this.#isBackingOff = true;
    const delay = Math.min(RETRY_MS * 2 ** this.#backoffs, MAX_BACKOFF_MS);
    if (delay < MAX_BACKOFF_MS) this.#backoffs++;
    setTimeout(() => {
      this.#isBackingOff = false;
      this.#askAgain(this.#wanted);
    }, jitter(delay));
  }
}
