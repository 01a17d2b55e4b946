// Draws a position: the tiles, their fall, and the preview of a drop.
// A position is its four columns, each a string with the bottom tile first.
import { animate } from "../core/feedback.js";
import { describeWaiting } from "./spoken.js";

const SIDE = 4;

const placeOf = (cell) => ({ column: cell % SIDE, row: SIDE - 1 - Math.floor(cell / SIDE) });

/** For each column, the rows of the tiles that a trail leaves. */
function survivors(columns, trail) {
  const taken = trail.map(placeOf);
  return columns.map((letters, column) =>
    [...letters].map((_, row) => row).filter((row) => !taken.some((at) => at.column === column && at.row === row)),
  );
}

export function drop(columns, trail) {
  return survivors(columns, trail).map((rows, column) => rows.map((row) => columns[column][row]).join(""));
}

/** The waiting letters that a trail would bring into reach. */
export function arriving(columns, trail) {
  return survivors(columns, trail).flatMap((rows, column) => rows.slice(0, SIDE).filter((row) => row >= SIDE).map((row) => columns[column][row]));
}

export class Tiles {
  constructor(cells) {
    this.waiting = document.getElementById("waiting");
    const slots = [...this.waiting.children, ...cells];
    this.slots = slots.map((element, index) => ({
      element,
      column: index % SIDE,
      row: 2 * SIDE - 1 - Math.floor(index / SIDE),
    }));
  }

  paint(columns) {
    for (const { element, column, row } of this.slots) {
      const letter = columns[column][row] ?? "";
      (element.firstElementChild ?? element).textContent = letter;
      if (row >= SIDE) continue;
      element.toggleAttribute("data-hole", !letter);
      delete element.dataset.hinted;
      if (letter) element.dataset.tile = letter;
      else delete element.dataset.tile;
    }
    this.waiting.ariaLabel = describeWaiting(columns);
  }

  /** Slide each tile down from where it stood in `before`. */
  fall(before, trail) {
    const from = survivors(before, trail);
    const top = (column, row) => this.#slot(column, row).getBoundingClientRect().top;
    const moved = this.slots.filter(({ column, row }) => from[column][row] > row);
    const heights = moved.map(({ column, row }) => top(column, from[column][row]) - top(column, row));
    moved.forEach(({ element }, index) => {
      const frames = { translate: [`0 ${heights[index]}px`, "0 0", "0 -4px", "0 0"], offset: [0, 0.7, 0.85, 1] };
      animate(element, frames, { duration: 340, easing: "ease-in" });
    });
  }

  preview(columns, trail) {
    const from = survivors(columns, trail);
    for (const { element, column, row } of this.slots) {
      if (row >= SIDE) {
        element.toggleAttribute("data-arriving", from[column].slice(0, SIDE).includes(row));
      } else if (row < columns[column].length && from[column][row] !== row) {
        element.dataset.badge = columns[column][from[column][row]] ?? "–";
      } else {
        delete element.dataset.badge;
      }
    }
  }

  #slot(column, row) {
    return this.slots.find((slot) => slot.column === column && slot.row === row).element;
  }
}
