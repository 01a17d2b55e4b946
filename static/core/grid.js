// A square grid as a screen reader needs it: rows of cells, and words for where a tile is.
import { sentence, spell } from "./spoken.js";
import { gettext } from "./text.js";

// Steps down and across, clockwise.
const DIRECTIONS = [
  [-1, 0, (letter) => gettext("%(letter)s above", { letter })],
  [-1, 1, (letter) => gettext("%(letter)s above right", { letter })],
  [0, 1, (letter) => gettext("%(letter)s to the right", { letter })],
  [1, 1, (letter) => gettext("%(letter)s below right", { letter })],
  [1, 0, (letter) => gettext("%(letter)s below", { letter })],
  [1, -1, (letter) => gettext("%(letter)s below left", { letter })],
  [0, -1, (letter) => gettext("%(letter)s to the left", { letter })],
  [-1, -1, (letter) => gettext("%(letter)s above left", { letter })],
];

const nameOf = (tile) => tile.dataset.tile?.toUpperCase() ?? gettext("empty");

export class Grid {
  constructor(board, tiles) {
    this.side = Math.sqrt(tiles.length);
    this.rows = Array.from({ length: this.side }, () => document.createElement("div"));
    for (const row of this.rows) row.setAttribute("role", "row");
    for (const tile of tiles) tile.setAttribute("role", "gridcell");
    board.setAttribute("role", "grid");
    board.prepend(...this.rows);
    this.arrange(tiles);
  }

  /** `tiles` are in reading order. */
  arrange(tiles) {
    this.tiles = tiles;
    this.rows.forEach((row, at) => row.append(...tiles.slice(at * this.side, (at + 1) * this.side)));
  }

  /** The reader adds each tile's row and column itself. */
  label() {
    for (const tile of this.tiles) tile.ariaLabel = nameOf(tile);
  }

  describe() {
    return sentence(this.rows.map((_, at) => this.describeRow(at + 1)), "; ");
  }

  describeRow(number) {
    const tiles = [...this.rows[number - 1].children];
    const letters = tiles.some((tile) => tile.dataset.tile) ? tiles.map(nameOf).join(", ") : gettext("empty");
    return gettext("Row %(number)s: %(letters)s", { number, letters });
  }

  describePlace(tile) {
    const [row, column] = this.#placeOf(tile);
    return gettext("%(letter)s at row %(row)s column %(column)s", { letter: nameOf(tile), row: row + 1, column: column + 1 });
  }

  describeNeighbours(tile) {
    const around = this.#around(tile).map(([each, phrase]) => phrase(nameOf(each)));
    return gettext("%(letter)s touches %(tiles)s.", { letter: nameOf(tile), tiles: around.join(", ") || gettext("nothing") });
  }

  /** The letters that could come next on any of these trails, which all spell the same. */
  describeNext(trails) {
    const free = trails.flatMap((trail) => this.#around(trail.at(-1)).filter(([tile]) => !trail.includes(tile)));
    const next = spell(new Set(free.map(([tile]) => tile.dataset.tile).sort())) || gettext("nothing");
    return gettext("After %(letters)s can come %(next)s.", { letters: trails[0].map(nameOf).join(", "), next });
  }

  #placeOf(tile) {
    const place = this.tiles.indexOf(tile);
    return [Math.floor(place / this.side), place % this.side];
  }

  #around(tile) {
    const [row, column] = this.#placeOf(tile);
    const around = DIRECTIONS.map(([down, across, phrase]) => [this.rows[row + down]?.children[column + across], phrase]);
    return around.filter(([each]) => each?.dataset.tile);
  }
}
