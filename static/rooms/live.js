// Keeps a room's page live. It polls every second, and swaps in the parts that changed.
import { celebrate, showStatus } from "../core/feedback.js";
import { loadAfreshOnReturn } from "../core/focus.js";
import { jitter, request } from "../core/request.js";
import { onResume } from "../core/resume.js";
import { gettext } from "../core/text.js";
import { runClock, runCountdown } from "./clocks.js";
import { rememberLateWords, sendUnsentMoves } from "./late.js";
import { markOwn, nameFinders, noteOwnPlace, replacePart, wireStandings } from "./standings.js";

const POLL_MS = 1000;
const HIDDEN_POLL_MS = 5000;
const TIME_OUT_MS = 6000;
// The server closes a round this long after its deadline.
const GRACE_MS = 2000;

const byId = (id) => document.getElementById(id);
const roomState = () => byId("room-state")?.dataset;
const isOnBoard = () => ["ready", "playing"].includes(byId("round")?.dataset.phase);

let timer;
let asking = false;
let leaving = false;
let failures = 0;
let askedForBoard = false;
let closesAt = Infinity;

function reload() {
  leaving = true;
  const address = byId("round")?.dataset.address;
  if (address) location.replace(address);
  else location.reload();
}

async function poll() {
  clearTimeout(timer);
  if (asking || leaving || !roomState()) return;
  // Once the round has closed the board asks for the results itself, and a poll would only be in its way.
  if (!(isOnBoard() && "timeUp" in byId("round").dataset && performance.now() >= closesAt)) await ask();
  timer = setTimeout(poll, jitter(document.hidden ? HIDDEN_POLL_MS : POLL_MS));
}

async function ask() {
  const asked = byId("room-state");
  const inView = [...document.querySelectorAll("[data-live]")].filter((part) => !part.closest("dialog:not([open])"));
  const values = { seen: asked.dataset.seen, parts: inView.map((part) => part.id).join(" ") };
  asking = true;
  const { status, text, refused } = await request("GET", asked.dataset.url, { values, timeout: TIME_OUT_MS });
  asking = false;
  // A form is on its way, or the results have come with a newer state of their own.
  if (document.querySelector("form[aria-busy]") || !asked.isConnected) return;
  if (status === 404 && refused) return reload();

  const answered = status === 204 || text.includes('id="room-state"');
  if (answered && failures > 1) showStatus("");
  failures = answered ? 0 : failures + 1;
  if (failures > 1) showStatus(gettext("Reconnecting…"));
  if (answered && text) receive(text);
}

function receive(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  const [was, next] = [roomState(), holder.content.getElementById("room-state")];
  const now = next.dataset;
  if (now.seatState !== was.seatState) return reload();
  if (isOnBoard()) {
    const version = Number(byId("round").dataset.version);
    const isPlaying = byId("round").dataset.phase === "playing";
    if (now.roomPhase === "over" && !isPlaying) return reload();
    if (isPlaying && (now.roomPhase === "over" || Number(now.sharedMoves) > version)) htmx.trigger(document.body, "round:changed");
  } else if (now.pageState !== was.pageState) {
    return reload();
  }
  byId("room-state").replaceWith(next);
  markOwn(holder.content, now.seat);
  holder.content.querySelectorAll("[data-live]").forEach(replacePart);
  show();
}

/** Brings the page in line with the room's state, which arrived at this moment. */
function show(receivedAt = performance.now()) {
  const { countdown, timeLeft, seat } = roomState();
  if (timeLeft) closesAt = Math.min(closesAt, receivedAt + Number(timeLeft) + GRACE_MS);
  markOwn(document, seat);
  noteOwnPlace();
  nameFinders();
  showEndButtons();
  if (byId("countdown")) runCountdown(byId("countdown"), receivedAt + Number(countdown), begin);
  if (byId("room-clock")) runClock(byId("room-clock"), Number(timeLeft), receivedAt, () => setTimeout(poll, GRACE_MS));
}

function showEndButtons() {
  for (const form of document.querySelectorAll("[data-ends-round]")) form.hidden = !("mayEnd" in roomState());
}

/** Points the one "Remove?" dialog at the player whose × was tapped. */
function askBeforeRemoving({ target }) {
  const cross = target.closest("[data-remove]");
  if (!cross) return;
  byId("confirm-remove-title").textContent = cross.dataset.remove;
  byId("confirm-remove").querySelector("[name=remove]").value = cross.value;
}

/** Called when the countdown ends, and again now and then until the board has come. */
async function begin() {
  if (!byId("go")) return poll();
  if (!askedForBoard) await openBoard();
  if (byId("go")) byId("move").requestSubmit(byId("go"));
}

/** The whole room gets one copy of the board, which costs the server far less than a move each. */
async function openBoard() {
  askedForBoard = true;
  const values = { seen: roomState().seen };
  const { text } = await request("GET", byId("sidebar").dataset.boardUrl, { values, timeout: TIME_OUT_MS });
  const opened = new DOMParser().parseFromString(text, "text/html").getElementById("opened");
  if (opened) htmx.trigger(document.body, "round:opened", { html: opened.innerHTML, left: opened.dataset.left });
}

/** The round's own script has swapped something in: a word, the board, or the results. */
function afterMove() {
  const results = document.querySelector("#round [data-results]");
  if (results?.dataset.results === "gone") {
    rememberLateWords(byId("move").action, byId("late"));
    return reload();
  }
  if (!isOnBoard() && byId("sidebar")) {
    byId("sidebar").remove();
    byId("team-done")?.remove();
    if ("winner" in results.dataset) celebrate();
    show();
  }
  nameFinders();
  showEndButtons();
}

if (roomState()) {
  loadAfreshOnReturn();
  wireStandings();
  sendUnsentMoves();
  document.addEventListener("click", askBeforeRemoving);
  show(performance.getEntriesByType("navigation")[0]?.responseStart);
  if (byId("sidebar")) new MutationObserver(afterMove).observe(document.querySelector(".arena"), { childList: true, subtree: true });
  // The dialog's list is not kept up while it is shut.
  document.querySelector("[data-room-button]")?.addEventListener("click", () => {
    roomState().seen = "";
    setTimeout(poll);
  });
  onResume(poll);
  addEventListener("online", poll);
  timer = setTimeout(poll, jitter(POLL_MS));
}
