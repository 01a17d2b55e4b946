// Every word: fades the tiles that no word left can use, and counts the words that start on each.
// The server sends those figures with each reply, in #remaining.
import { announce } from "../core/feedback.js";
import { gettext, ngettext } from "../core/text.js";

const numbers = (text) => text.split(" ").filter(Boolean).map(Number);

export class Remaining {
  #button = document.getElementById("starts");
  #marked;

  constructor(round, onChange) {
    this.#button.addEventListener("click", () => {
      const toHalfway = Number(this.#figures.toHalfway);
      let text = ngettext("Hints open at halfway: %(count)s to go", "Hints open at halfway: %(count)s to go", toHalfway);
      if (!toHalfway) {
        this.#button.ariaPressed = !this.#showsStarts;
        text = this.#showsStarts ? gettext("Numbers count words starting there") : gettext("Hints are off");
        onChange();
      }
      round.say(text);
      announce(text);
    });
  }

  get #figures() {
    return document.getElementById("remaining").dataset;
  }

  get #showsStarts() {
    return this.#button.ariaPressed === "true";
  }

  /** Whether a reply has brought new figures since the tiles were marked. */
  get isStale() {
    return this.#marked !== this.#figures;
  }

  /** Call this on freshly labelled tiles, since it adds to their labels. */
  mark(tiles) {
    this.#marked = this.#figures;
    const spent = numbers(this.#figures.spent);
    const starts = this.#showsStarts ? numbers(this.#figures.starts) : [];
    this.#button.classList.toggle("waiting", this.#figures.toHalfway !== "0");
    tiles.forEach((tile, cell) => {
      if (tile.toggleAttribute("data-spent", spent.includes(cell))) tile.ariaLabel += `, ${gettext("no words left")}`;
      if (starts[cell]) {
        tile.dataset.starts = starts[cell];
        tile.ariaLabel += `, ${ngettext("starts %(count)s word", "starts %(count)s words", starts[cell])}`;
      } else {
        delete tile.dataset.starts;
      }
    });
  }
}
