// The clue panel. The server draws it, and it is asked for again whenever the round moves on.
import { announce, showStatus } from "./feedback.js";
import { setHidden } from "./focus.js";
import { request } from "./request.js";
import { gettext } from "./text.js";
import { focusInput } from "./typing.js";

const TIMEOUT_MS = 10000;
const ARROWS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

const byId = (id) => document.getElementById(id);
const isOpen = () => byId("round").hasAttribute("data-clues");
const shown = () => byId("clues").querySelector(".clue-head")?.dataset ?? {};

/** What a step may change, and a screen reader should then hear. */
const news = () => Array.from(byId("clues").querySelectorAll("[data-spoken]"), (part) => part.textContent.replace(/\s+/g, " ").trim());

function focusPanel() {
  (byId("clue-question") ?? byId("clues").querySelector("h2"))?.focus({ preventScroll: true });
  if (!byId("clue-question")) announce(byId("clue")?.textContent ?? gettext("Down arrow gives the choices."));
}

function moveFocus(event) {
  const { key, target } = event;
  const scrolls = /Up|Down/.test(key) && target.matches(".clue-text") && target.scrollHeight > target.clientHeight;
  if (scrolls) return;
  event.preventDefault();
  const stops = [...byId("clues").querySelectorAll("a, button, [tabindex]:not(.clue-list)")];
  stops[stops.indexOf(target) + ARROWS[key]]?.focus();
}

/** A board that has a `wordInHand` does the picking, and the panel follows it. */
export function wireClues(round) {
  let picked;
  let loading;
  let cameFrom;
  // What the panel said when a step was taken, until the panel shows that step.
  let beforeStep;

  async function load({ takesFocus = false, step = "" } = {}) {
    loading?.abort();
    const { signal } = (loading = new AbortController());
    const word = round.board?.wordInHand ?? picked ?? shown().word ?? "";
    const { status, text } = await request("GET", byId("open-clues").href, { values: { word, step }, signal, timeout: TIMEOUT_MS });
    if (signal.aborted || !isOpen()) return;
    const panel = byId("clues");
    if (status !== 200) {
      showStatus(gettext("That didn’t go through. Try again."), { briefly: true });
      if (!panel.children.length) setOpen(false);
      return;
    }
    const top = panel.querySelector(".clue-list")?.scrollTop ?? 0;
    const hadFocus = panel.contains(document.activeElement);
    panel.innerHTML = text;
    panel.querySelector(".clue-list")?.scrollTo(0, top);
    if (takesFocus || hadFocus) focusPanel();
    else if (beforeStep && shown().word === beforeStep.word) announce(news().filter((text) => !beforeStep.news.includes(text)).join(" "));
    if (!round.queue.waiting.length) beforeStep = undefined;
  }

  function goBack() {
    if (cameFrom?.isConnected && cameFrom.matches("a, button")) cameFrom.focus();
    else focusInput({ quietly: true });
  }

  function setOpen(on) {
    const [panel, button] = [byId("clues"), byId("open-clues")];
    const hadFocus = panel.contains(document.activeElement);
    // A screen reader then leaves the keys to the page, so a word can be typed from here too.
    panel.setAttribute("role", "application");
    if (!panel.children.length) panel.textContent = gettext("Loading…");
    setHidden(panel, !on);
    if (!on && hadFocus) goBack();
    button.ariaExpanded = on;
    round.root.toggleAttribute("data-clues", on);
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("#open-clues, #clues a");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (link.hash) {
      byId("clue-totals").scrollIntoView({ block: "nearest" });
      byId("clue-totals").querySelector("[tabindex]").focus({ preventScroll: true });
      return;
    }
    const isPick = "pick" in link.dataset;
    // The second tap of a double one would undo the first, or land on what has taken its place.
    if (event.detail > 1) return;
    if (!document.activeElement.closest("#clues")) cameFrom = document.activeElement;
    // The shortcut, which clicks the button from afar, leads back to a panel that is open.
    if (link.id === "open-clues" && isOpen() && !event.detail && link !== document.activeElement) return focusPanel();
    if (isPick) picked = link.dataset.pick;
    else setOpen(!isOpen());
    if (isOpen()) load({ takesFocus: true, step: link.dataset.step });
  });
  document.addEventListener("submit", (event) => {
    if (event.target.id !== "step") return;
    event.preventDefault();
    beforeStep = { word: shown().word, news: news() };
    round.submit({ kind: event.submitter.value, at: event.target.elements.at.value });
    // Or the next Space or Enter would take another step.
    if (byId("clues").contains(document.activeElement)) focusInput({ quietly: true });
  });
  document.addEventListener("keydown", (event) => {
    if (!event.target.closest("#clues") || event.altKey || event.metaKey) return;
    if (event.key === "Escape") setOpen(false);
    else if (event.key in ARROWS) moveFocus(event);
  });
  document.addEventListener("change", ({ target }) => {
    if (isOpen() && target.closest("#board")) load();
  });
  document.addEventListener("round:replied", () => {
    if (isOpen() && Number(shown().version) !== round.version) load();
  });
}
