// Lights a trail's tiles, and draws it as a line with a start and a direction.
import { centreOf } from "./keys.js";

export function drawTrail(board, cells, trail) {
  // Measured first, since after any change the browser would lay the page out to answer.
  const points = trail.map((cell) => centreOf(cells[cell]));
  const size = trail.length && cells[0].offsetWidth;

  cells.forEach((tile, cell) => tile.toggleAttribute("data-lit", trail.includes(cell)));
  const [line, start, arrows] = board.querySelector(".line").children;
  line.setAttribute("points", points.map(({ x, y }) => `${x},${y}`).join(" "));
  start.setAttribute("cx", points[0]?.x ?? 0);
  start.setAttribute("cy", points[0]?.y ?? 0);
  start.setAttribute("r", size * 0.37);
  const heads = points.slice(1).map((to, step) => arrowhead(points[step], to, size * 0.055));
  arrows.setAttribute("d", heads.join(""));
}

function arrowhead(from, to, size) {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [dx, dy] = [((to.x - from.x) / length) * size, ((to.y - from.y) / length) * size];
  const [x, y] = [(from.x + to.x + dx) / 2, (from.y + to.y + dy) / 2];
  return `M${x - dx - dy},${y - dy + dx}L${x},${y}L${x - dx + dy},${y - dy - dx}`;
}
