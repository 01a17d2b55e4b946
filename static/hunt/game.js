import { wireClues } from "../core/clues.js";
import { slide } from "../core/feedback.js";
import { Round } from "../core/round.js";
import { TrailInput } from "../core/trail.js";
import { Remaining } from "./remaining.js";

class HuntInput extends TrailInput {
  constructor(round, signal) {
    super(round, signal);
    this.places = this.cells.map((_, cell) => cell);
    if (document.getElementById("remaining")) this.remaining = new Remaining();
    this.mark();
    document.getElementById("clear").addEventListener("click", () => this.clear());
    document.getElementById("rotate").addEventListener("click", () => this.space());
  }

  /** Turn the grid a quarter. The cells keep their numbers, and only their places change. */
  space() {
    const { side } = this;
    this.places = this.places.map((place) => (place % side) * side + side - 1 - Math.floor(place / side));
    slide(this.cells, () => this.cells.forEach((tile, cell) => (tile.style.order = this.places[cell])));
    this.mark();
    this.refresh();
  }

  mark() {
    this.label((cell) => this.places[cell]);
    this.remaining?.mark(this.cells);
  }

  refresh() {
    super.refresh();
    if (this.remaining?.isStale) this.mark();
  }
}

wireClues(new Round((round, signal) => new HuntInput(round, signal)));
