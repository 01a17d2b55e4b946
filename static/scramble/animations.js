// A finished word rises from the slots to its place, and sends its letters on to the final.
import { animate } from "../core/feedback.js";

const RISE_MS = 380;
const FLIGHT_MS = 750;
const STAGGER_MS = 140;

function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function offset(from, element) {
  const to = middle(element);
  return { x: from.x - to.x, y: from.y - to.y };
}

/** `before` is the stage that each word had on the last board. */
export function animateSolvedWords(board, before) {
  const slots = board.querySelector("#slots");
  if (!slots) return;
  const words = [...board.querySelectorAll(".word")];
  const final = board.querySelector(".final");
  const done = words.filter((word, place) => word !== final && before[place] === "open" && word.dataset.stage !== "open");
  for (const word of done) sendUp(word, slots, final);
  if (done.length && final?.dataset.stage === "open") dealFinal(board, final);
}

function sendUp(word, slots, final) {
  const letters = [...word.querySelectorAll(".cell b")];
  const [centre, step] = [middle(slots), slots.firstElementChild.offsetWidth];
  let flights = 0;
  letters.forEach((letter, index) => {
    const start = { x: centre.x + (index - (letters.length - 1) / 2) * step, y: centre.y };
    const { x, y } = offset(start, letter);
    const timing = { duration: RISE_MS, delay: index * 25, fill: "backwards" };
    animate(letter, { translate: [`${x}px ${y}px`, "0 0"], scale: [1.7, 1] }, timing);
    const given = final?.querySelector(`[data-socket="${letter.dataset.socket}"]`);
    if (given) fly(given, start, flights++);
  });
}

function fly(letter, start, turn) {
  const { x, y } = offset(start, letter);
  const flight = [
    { translate: `${x}px ${y}px`, scale: 1.1, easing: "ease-out" },
    { translate: `${x}px ${y - 14}px`, scale: 1.7, offset: 0.3, easing: "ease-in-out" },
    { translate: "0 -4px", scale: 1.3, offset: 0.85 },
    { translate: "0 0", scale: 1 },
  ];
  animate(letter, flight, { duration: FLIGHT_MS, delay: turn * STAGGER_MS, easing: "linear", fill: "backwards" });
}

/** Once the last letters have landed, the final's tiles drop into the hand. */
function dealFinal(board, final) {
  const sockets = final.querySelectorAll(".cell");
  board.querySelectorAll("[data-tile]").forEach((tile, index) => {
    const { x, y } = offset(middle(sockets[index]), tile);
    const drop = { translate: [`${x}px ${y}px`, "0 0"], scale: [0.5, 1], opacity: [0, 1, 1, 1] };
    animate(tile, drop, { duration: RISE_MS, delay: FLIGHT_MS + index * 40, fill: "backwards" });
  });
}
