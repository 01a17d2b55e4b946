import { announce } from "../core/feedback.js";
import { makeTabStop } from "../core/keys.js";
import { Round } from "../core/round.js";
import { TrailInput } from "../core/trail.js";
import { drop, Tiles } from "./tiles.js";

const SHORTEST_WORD = 3;

const byId = (id) => document.getElementById(id);

// The board moves at once, as the server will probably say, and goes back if it says otherwise.
class ChuteInput extends TrailInput {
  // From the start to now, each as its columns joined by commas.
  positions = [];

  constructor(round, signal) {
    super(round, signal);
    this.tiles = new Tiles(this.cells);
    byId("undo").addEventListener("click", () => this.#takeBack("undo", -1));
    byId("restart").addEventListener("click", () => this.#takeBack("restart", 1));
    byId("coach").addEventListener("click", () => this.#send({ kind: "coach" }));
    byId("next-path").addEventListener("click", () => this.space());
    document.addEventListener("htmx:afterSwap", (event) => this.#showAdvice(event.target), { signal });
    this.#moveTo(this.#serversPositions);
  }

  get columns() {
    return this.positions.at(-1).split(",");
  }

  get #serversPositions() {
    return byId("positions").value.split(" ");
  }

  // A word may be played again on other tiles.
  isFound() {
    return false;
  }

  play(move, expected) {
    const before = this.columns;
    this.#send(move, expected);
    if (expected === 0 || move.trail.length < SHORTEST_WORD) return;
    this.#moveTo([...this.positions, drop(before, move.trail).join()]);
    this.tiles.fall(before, move.trail);
  }

  /** Step to the next path that the typed letters fit. */
  space() {
    if (this.paths.length < 2) return;
    const next = (this.paths.indexOf(this.trail) + 1) % this.paths.length;
    this.choose(this.paths[next], this.paths);
    announce(`Path ${next + 1}: ${this.trail.map((cell) => this.cells[cell].ariaLabel).join("; ")}`);
  }

  refresh() {
    const settled = !this.round.queue.waiting.length;
    if (settled && this.#serversPositions.join() !== this.positions.join()) this.#moveTo(this.#serversPositions);
    super.refresh();
    this.tiles.preview(this.columns, this.trail);

    const button = byId("next-path");
    button.hidden = this.paths.length < 2 || this.letters.length < SHORTEST_WORD;
    button.textContent = `${this.paths.indexOf(this.trail) + 1}/${this.paths.length}`;
    button.ariaLabel = `Path ${button.textContent}. Show the next`;
  }

  #send(move, expected) {
    this.clear();
    this.round.submit({ ...move, at: this.positions.at(-1) }, expected);
  }

  #takeBack(kind, end) {
    this.#send({ kind });
    if (this.positions.length < 2) return;
    this.#moveTo(this.positions.slice(0, end));
    this.round.say(kind === "undo" ? "Undone" : "Restarted");
  }

  #moveTo(positions) {
    const hadFocus = this.board.contains(document.activeElement);
    const moved = this.positions.length > 0;
    this.positions = positions;
    byId("notes").querySelector("p")?.toggleAttribute("hidden", moved && this.round.queue.waiting.length > 0);
    this.tiles.paint(this.columns);
    this.label();
    makeTabStop(this.board, document.activeElement.closest("[data-tile]") ?? undefined);
    if (hadFocus && !document.activeElement.matches("[data-tile]")) this.board.focus();
    if (moved) announce(`${this.columns.join("").length} tiles left`);
    if (this.letters) this.retype();
  }

  #showAdvice(element) {
    if (element.id !== "advice") return;
    announce(element.textContent);
    const trail = element.querySelector("[data-trail]")?.dataset.trail.split(",") ?? [];
    trail.forEach((cell) => (this.cells[cell].dataset.hinted = ""));
  }
}

// Stepping through a clear, after a lost round.
document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-step-by]")) return;
  const steps = [...document.querySelectorAll("[data-step]")];
  const shown = steps.findIndex((step) => !step.hidden);
  const next = steps.at((shown + Number(target.dataset.stepBy)) % steps.length);
  steps.forEach((step) => (step.hidden = step !== next));
  announce(next.querySelector("figcaption").textContent);
});

new Round((round, signal) => new ChuteInput(round, signal));
