// What a round needs in a frame: the reader's headers, and good manners toward the page around it.
import { onResume } from "../core/resume.js";
import { headers, isRemembered, reloadWith, setQuery } from "./reader.js";

const byId = (id) => document.getElementById(id);
const hasRound = (page) => Boolean(page.getElementById("round")?.dataset.round);
const query = location.search;

document.addEventListener("htmx:configRequest", ({ detail }) => Object.assign(detail.headers, headers));
// A browser may restore a frame's last address, and the next visit is for that day's daily.
setQuery("");

document.addEventListener("click", (event) => {
  const link = event.target.closest("a.new-day, a[data-yesterday]");
  if (!link) return;
  event.preventDefault();
  reloadWith(link.search);
});

// Tiles take no focus from a click, so typing would still go to the page around the frame.
addEventListener("pointerup", ({ target }) => {
  if (target.closest("#board") && !document.activeElement.closest("#board, input")) byId("board").focus({ preventScroll: true });
  if (!document.hasFocus()) window.focus();
});

// These keys scroll that page, unless the reader has put the focus where the game uses them.
addEventListener(
  "keydown",
  (event) => {
    const { key, target } = event;
    const isIdle = target === document.body || target.id === "board";
    if (/^Arrow/.test(key) ? isIdle : key === " " && target === document.body) event.stopPropagation();
  },
  { capture: true },
);

/** Until there is a round to carry, the link just opens the puzzle on the site. */
function offerToCarry(note) {
  const link = note.querySelector("a");
  const aim = () => hasRound(document) && (link.href = link.dataset.carry);
  aim();
  document.addEventListener("round:replied", aim);
  note.hidden = false;

  // Once the round has moved, a move made here would begin another.
  async function checkIfMoved() {
    if (!hasRound(document)) return;
    const html = await fetch(location.pathname + query, { headers }).then((reply) => reply.text()).catch(() => "");
    const page = new DOMParser().parseFromString(html, "text/html");
    const isSamePuzzle = page.getElementById("move")?.getAttribute("action") === byId("move").getAttribute("action");
    if (!isSamePuzzle || hasRound(page) || note.hidden) return;
    note.hidden = byId("round").hidden = true;
    byId("round").dataset.timeUp = "";
    note.after(byId("moved").content);
  }
  onResume(checkIfMoved);
  addEventListener("focus", checkIfMoved);
}

if (!isRemembered) offerToCarry(byId("no-storage"));
