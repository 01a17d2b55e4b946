// Draws a listed word's trail on the grid. A second tap on the word opens its definition.
import { announce } from "../core/feedback.js";
import { drawTrail } from "../core/line.js";
import { gettext } from "../core/text.js";

const byId = (id) => document.getElementById(id);
let trail = [];

function draw() {
  if (!trail.length) return;
  const board = byId("board");
  drawTrail(board, [...board.querySelectorAll(".tile")], trail);
}

function trace(link) {
  document.querySelector("[data-trail][aria-current]")?.removeAttribute("aria-current");
  link.ariaCurrent = "true";
  trail = link.dataset.trail.split(",").map(Number);
  draw();

  const [word, note, definition] = byId("traced").children;
  word.textContent = link.textContent;
  note.textContent = link.nextElementSibling.textContent;
  definition.href = link.href;
  byId("traced").hidden = false;
  byId("traced-hint").hidden = true;

  const side = Number(byId("board").dataset.side);
  const places = trail.map((cell) => gettext("row %(row)s column %(column)s", { row: Math.floor(cell / side) + 1, column: (cell % side) + 1 }));
  announce(gettext("%(word)s: %(places)s. Press again for its definition.", { word: link.textContent, places: places.join(", ") }));
}

// On the document, since htmx replaces the lists, and capturing, to come before the sheet opens.
document.addEventListener(
  "click",
  (event) => {
    const link = event.target.closest("a[data-trail]:not([aria-current])");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    trace(link);
  },
  { capture: true },
);

// The line is drawn in pixels.
addEventListener("resize", draw);
