// Every word: fades the tiles that no word left can use. Each reply names them, in #remaining.
import { gettext } from "../core/text.js";

export class Remaining {
  #marked;

  get #figures() {
    return document.getElementById("remaining").dataset;
  }

  /** Whether a reply has brought new figures since the tiles were marked. */
  get isStale() {
    return this.#marked !== this.#figures;
  }

  /** Call this on freshly labelled tiles, since it adds to their labels. */
  mark(tiles) {
    this.#marked = this.#figures;
    const spent = this.#figures.spent.split(" ");
    tiles.forEach((tile, cell) => {
      if (tile.toggleAttribute("data-spent", spent.includes(String(cell)))) tile.ariaLabel += `, ${gettext("no words left")}`;
    });
  }
}
