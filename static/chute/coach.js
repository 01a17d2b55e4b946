// Asks the coach about the position on the board, and shows the answer until the board moves.
import { animate, announce } from "../core/feedback.js";
import { sentence } from "../core/spoken.js";
import { gettext } from "../core/text.js";
import { offerRetry } from "./retry.js";

const byId = (id) => document.getElementById(id);

export class Coach {
  // How many questions about this position have had their answer shown.
  #counted = 0;
  // Whether a question is waiting for the server to hear of the moves before it.
  #wanted = false;
  // The request that is out, if its answer is still of use.
  #request;
  #failed = false;

  constructor(round, board) {
    this.round = round;
    this.board = board;
    this.panel = byId("advice");
    // A double tap is one question.
    byId("coach").addEventListener("click", ({ detail }) => detail > 1 || this.#want());
    byId("ask-anyway").addEventListener("click", () => this.#ask());
    this.panel.addEventListener("htmx:beforeSend", ({ detail }) => (this.#request = detail.xhr));
    this.panel.addEventListener("htmx:beforeSwap", ({ detail }) => {
      if (detail.xhr !== this.#request) detail.shouldSwap = false;
    });
    this.panel.addEventListener("htmx:afterRequest", (event) => this.#receive(event));
  }

  /** The board has moved, so what was asked or said no longer applies. */
  forget() {
    this.#counted = 0;
    this.#wanted = this.#failed = false;
    this.#request = undefined;
    this.panel.hidden = true;
  }

  refresh() {
    if (this.round.queue.waiting.length || this.#request) return;
    const { questions, ranked } = byId("positions").dataset;
    const stuck = document.querySelector(".stuck");
    if (this.#wanted) {
      this.#wanted = false;
      this.panel.hidden = true;
      if (stuck) this.#pointAt(stuck);
      else if (ranked !== undefined && !this.#counted) byId("confirm-coach").showModal();
      else this.#ask();
    } else if (Number(questions) > this.#counted && !stuck && !this.#failed) {
      // It was asked before a reload, or in another tab.
      this.#send("GET");
    }
  }

  #want() {
    if (this.#request) return;
    this.#wanted = true;
    byId("taken-back").hidden = true;
    this.#show(gettext("The coach will answer once your moves are saved."));
    // This refreshes the board, and so the coach.
    this.board.clear();
  }

  #pointAt(stuck) {
    const text = gettext("No word is left, so there is nothing to ask.");
    this.round.say(text);
    announce(text);
    animate(stuck, "shake");
  }

  #ask() {
    this.#send("POST", { owner: this.round.identity.owner, at: this.board.position, question: this.#counted + 1 });
  }

  #send(method, values) {
    this.#failed = false;
    this.again = () => this.#send(method, values);
    this.#show(gettext("Can this still be cleared? Looking…"));
    // A failure is shown by #receive.
    htmx.ajax(method, this.panel.dataset.url, { source: this.panel, target: this.panel, values }).catch(() => {});
  }

  #receive(event) {
    const { xhr, requestConfig } = event.detail;
    if (requestConfig.verb === "post") this.round.queue.sync();
    if (xhr !== this.#request) return event.stopPropagation();
    this.#request = undefined;
    const answer = this.panel.querySelector("[data-advice]");
    this.#failed = !answer;
    if (!answer) return offerRetry(event, gettext("The coach couldn’t be reached."), this.again);

    this.#counted = Number(answer.dataset.counted);
    const trail = answer.querySelector("[data-trail]")?.dataset.trail.split(",") ?? [];
    const tiles = trail.map((cell) => this.board.cells[cell]);
    const places = tiles.map((tile) => this.board.layout.describePlace(tile)).join(", ");
    announce(sentence([answer.textContent.trim(), places], ": "));
    return tiles.forEach((tile) => (tile.dataset.hinted = ""));
  }

  #show(text) {
    this.panel.textContent = text;
    this.panel.hidden = false;
  }
}
