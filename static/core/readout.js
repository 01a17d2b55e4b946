// The letters being entered, and what the server has said of them.

const MOST_IN_FLIGHT = 3;
const MOST_REMEMBERED = 500;
const TIME_OUT_MS = 2000;
const RETRY_MS = 300;
const LONG_WORD = 11;

export class Readout {
  #replies = new Map();
  #inFlight = 0;
  #shown;
  #wanted;
  #unasked;
  #asked = 0;

  /** Replies are filed under their question, so a late one cannot overwrite a newer one. */
  constructor(round, onReply) {
    this.url = round.root.dataset.readoutUrl;
    this.onReply = onReply;
    this.letters = document.getElementById("readout");
    this.worth = document.getElementById("worth");
    this.problem = document.getElementById("problem");
  }

  ask(question) {
    this.#wanted = this.#unasked = question && String(new URLSearchParams(question));
    this.#fetchLatest();
  }

  /** `{ points, ahead, problem }`, if the server has answered this question. */
  replyTo(question) {
    return this.#replies.get(String(new URLSearchParams(question)));
  }

  /** `letters` is a list of strings or elements. `state` is "word", "found" or "none". */
  show(letters, state, note = "") {
    // A screen reader would say the same letters again for every write.
    const shown = [state, note, ...letters.map((letter) => letter.outerHTML ?? letter)].join();
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.letters.replaceChildren(...letters);
    this.letters.dataset.readout = state;
    this.letters.toggleAttribute("data-long", letters.length >= LONG_WORD);
    this.worth.textContent = state === "found" ? "✓ found" : note;
  }

  warn(problem = "") {
    if (this.problem.textContent !== problem) this.problem.textContent = problem;
  }

  // A browser has six connections to a host, and moves must always find one free.
  async #fetchLatest() {
    const query = this.#unasked;
    if (!query || this.#inFlight >= MOST_IN_FLIGHT) return;
    this.#unasked = undefined;
    const order = ++this.#asked;
    this.#inFlight++;
    const reply = await this.#get(query);
    this.#inFlight--;
    if (reply) {
      if (this.#replies.size > MOST_REMEMBERED) this.#replies.clear();
      if (!(this.#replies.get(query)?.order > order)) this.#replies.set(query, { ...reply, order });
      this.onReply();
    } else {
      setTimeout(() => this.#askAgain(query), RETRY_MS);
    }
    this.#fetchLatest();
  }

  #askAgain(query) {
    if (query !== this.#wanted || !this.letters.isConnected) return;
    this.#unasked = query;
    this.#fetchLatest();
  }

  async #get(query) {
    try {
      const response = await fetch(`${this.url}?${query}`, {
        headers: { "HX-Request": "true" },
        signal: AbortSignal.timeout(TIME_OUT_MS),
      });
      const holder = document.createElement("template");
      holder.innerHTML = await response.text();
      const { points, ahead, problem } = holder.content.querySelector("[data-readout]").dataset;
      const further = ahead.split(" ").map((each) => each.split("="));
      return { points: Number(points), ahead: new Map(further), problem };
    } catch {
      return undefined;
    }
  }
}
