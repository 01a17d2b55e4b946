// Turns pointer events on a grid into presses, entered cells and releases.
import { centreOf } from "./keys.js";

// As a share of the distance between cells. A diagonal passes the cells beside it at 0.71.
const HIT_RADIUS = 0.4;
// A press anywhere in a cell counts, corners and gaps included.
const PRESS_RADIUS = 0.72;

/** The cells whose centres a straight stroke passes close to, in the order passed. */
function cellsAlong(from, to, centres, radius) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const passed = centres.flatMap(({ x, y }, cell) => {
    const projection = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1);
    const along = Math.min(1, Math.max(0, projection));
    const distance = Math.hypot(from.x + along * dx - x, from.y + along * dy - y);
    return distance <= radius ? [{ cell, along, distance }] : [];
  });
  return passed.sort((a, b) => a.along - b.along || a.distance - b.distance).map(({ cell }) => cell);
}

/** `input` has `press(cell)`, `enter(cell)`, `release()` and `cancel()`. */
export function wireDrag(board, cells, input) {
  let stroke;

  function pointOf({ clientX, clientY }) {
    const box = board.getBoundingClientRect();
    return { x: clientX - box.left, y: clientY - box.top };
  }

  function follow(event) {
    const point = pointOf(event);
    const entered = cellsAlong(stroke.point, point, stroke.centres, stroke.pitch * HIT_RADIUS);
    stroke.point = point;
    entered.forEach((cell) => input.enter(cell));
  }

  function cancel() {
    stroke = undefined;
    input.cancel();
  }

  board.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const centres = cells.map(centreOf);
    const pitch = Math.hypot(centres[1].x - centres[0].x, centres[1].y - centres[0].y);
    const point = pointOf(event);
    const [cell] = cellsAlong(point, point, centres, pitch * PRESS_RADIUS);
    if (cell === undefined || !input.press(cell)) return;
    stroke = { id: event.pointerId, point, centres, pitch };
    board.setPointerCapture(event.pointerId);
  });
  board.addEventListener("pointermove", (event) => {
    if (event.pointerId !== stroke?.id) return;
    const samples = event.getCoalescedEvents?.() ?? [];
    (samples.length ? samples : [event]).forEach(follow);
  });
  board.addEventListener("pointerup", (event) => {
    if (event.pointerId !== stroke?.id) return;
    follow(event);
    stroke = undefined;
    input.release();
  });
  board.addEventListener("pointercancel", () => stroke && cancel());
  // A second finger, anywhere, is a pinch or a palm.
  board.closest("main").addEventListener("pointerdown", ({ isPrimary }) => stroke && !isPrimary && cancel());
  board.addEventListener("contextmenu", (event) => event.preventDefault());
}
