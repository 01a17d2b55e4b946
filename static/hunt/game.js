import { wireClues } from "../core/clues.js";
import { announce, slide } from "../core/feedback.js";
import { Round } from "../core/round.js";
import { gettext } from "../core/text.js";
import { TrailInput } from "../core/trail.js";
import { Remaining } from "./remaining.js";

class HuntInput extends TrailInput {
  constructor(round, signal) {
    super(round, signal);
    if (document.getElementById("remaining")) this.remaining = new Remaining();
    this.mark();
    document.getElementById("clear").addEventListener("click", () => this.clear());
    document.getElementById("rotate").addEventListener("click", () => this.space());
  }

  /** Turn the grid a quarter. The cells keep their numbers, and only their places change. */
  space() {
    const { side, layout } = this;
    const focused = document.activeElement;
    const turned = layout.tiles.map((_, place) => layout.tiles[(side - 1 - (place % side)) * side + Math.floor(place / side)]);
    slide(this.cells, () => layout.arrange(turned));
    focused.focus({ preventScroll: true });
    this.refresh();
    announce(`${gettext("Turned a quarter clockwise.")} ${this.describe()}`);
  }

  /** A spelling list's words are what to look for, so they are read with the letters. */
  describe() {
    const words = Array.from(document.querySelectorAll("[data-to-find=open]"), (word) => word.textContent.trim()).join(", ");
    return words ? `${super.describe()} ${gettext("Find %(words)s.", { words })}` : super.describe();
  }

  mark() {
    this.layout.label();
    this.remaining?.mark(this.cells);
  }

  refresh() {
    super.refresh();
    if (this.remaining?.isStale) this.mark();
  }
}

wireClues(new Round((round, signal) => new HuntInput(round, signal)));
