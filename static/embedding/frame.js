// What a round needs in a frame: the reader's headers, and good manners toward the page around it.
import { storage } from "../core/device.js";
import { onResume } from "../core/resume.js";
import { focusInput } from "../core/typing.js";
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
  if (target.closest("#board") && !document.activeElement.closest("#board, input")) focusInput({ quietly: true });
  if (!document.hasFocus()) window.focus();
});

// Tab from that page would land on the logo. Shift+Tab still reaches the bar, from the round.
document.querySelector(".brand").addEventListener("focus", ({ target, relatedTarget }) => {
  if (relatedTarget || !target.matches(":focus-visible")) return;
  const stop = document.querySelector("#outcome, [data-start]");
  if (stop) stop.focus();
  else focusInput();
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

// A link to the site offers to take the round along, once there is one. The site asks first.
const note = byId("no-storage");
const LEFT = `left ${location.pathname}`;
const puzzleOf = (page) => page.getElementById("move")?.getAttribute("action");
const mayHaveMoved = () => !isRemembered || storage.get(LEFT) === puzzleOf(document);

function pointLinkAtTransfer({ target }) {
  const link = target.closest("a[data-carry], a[data-more]");
  if (!link || !hasRound(document)) return;
  const address = new URL(note.querySelector("a").dataset.carry, location.href);
  if ("more" in link.dataset) address.search = "more";
  link.href = address;
  storage.set(LEFT, puzzleOf(document));
}

// Once the round has moved, a move made here would begin another.
function showMoved() {
  note.hidden = byId("round").hidden = true;
  byId("round").dataset.timeUp = "";
  note.after(byId("moved").content);
}

async function checkIfMoved() {
  if (!hasRound(document) || !mayHaveMoved()) return;
  const html = await fetch(location.pathname + query, { headers }).then((reply) => reply.text()).catch(() => "");
  const page = new DOMParser().parseFromString(html, "text/html");
  if (puzzleOf(page) === puzzleOf(document) && !hasRound(page)) showMoved();
}

for (const type of ["click", "auxclick", "contextmenu"]) document.addEventListener(type, pointLinkAtTransfer);
onResume(checkIfMoved);
addEventListener("focus", checkIfMoved);
note.hidden = isRemembered;
if (isRemembered && mayHaveMoved() && !hasRound(document)) showMoved();
