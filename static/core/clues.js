// The clue panel. The server draws it, and it is asked for again whenever the round moves on.
import { announce, showStatus } from "./feedback.js";
import { request } from "./request.js";
import { gettext } from "./text.js";
import { focusInput } from "./typing.js";

const TIMEOUT_MS = 10000;

const byId = (id) => document.getElementById(id);
const isOpen = () => byId("clues")?.hidden === false;
const shown = () => byId("clues").querySelector(".clue-head")?.dataset ?? {};

/** What a screen reader should hear of the panel. */
function news() {
  const parts = Array.from(byId("clues").querySelectorAll("[data-spoken]"), (part) => part.querySelector(".unseen") ?? part);
  return parts.map((part) => part.textContent).join(" ").replace(/\s+/g, " ").trim();
}

/** A board that has a `wordInHand` does the picking, and the panel follows it. */
export function wireClues(round) {
  let picked;
  let loading;

  async function load({ takesFocus = false, speaks = true, step = "" } = {}) {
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
    const before = { news: news(), word: shown().word, top: panel.querySelector(".clue-list")?.scrollTop ?? 0 };
    const hadFocus = panel.contains(document.activeElement);
    panel.innerHTML = text;
    panel.querySelector(".clue-list")?.scrollTo(0, before.top);
    if (step) announce(news());
    if (takesFocus || hadFocus) panel.querySelector("h2").focus({ preventScroll: true });
    else if (speaks && shown().word && shown().word === before.word && news() !== before.news) announce(news());
  }

  function setOpen(on) {
    const [panel, button] = [byId("clues"), byId("open-clues")];
    if (!on && panel.contains(document.activeElement)) button.focus();
    if (!panel.children.length) panel.textContent = gettext("Loading…");
    panel.hidden = !on;
    button.ariaExpanded = on;
    round.root.toggleAttribute("data-clues", on);
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("#open-clues, #clues a");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (link.hash) {
      byId("clue-totals").scrollIntoView({ block: "nearest" });
      return;
    }
    const isPick = "pick" in link.dataset;
    // The second tap of a double one would undo the first, or land on what has taken its place.
    if (event.detail > 1) return;
    if (isPick) picked = link.dataset.pick;
    else setOpen(!isOpen());
    if (isOpen()) load({ takesFocus: true, step: link.dataset.step });
  });
  document.addEventListener("submit", (event) => {
    if (event.target.id !== "step") return;
    event.preventDefault();
    round.submit({ kind: event.submitter.value, at: event.target.elements.at.value });
    // Or the next Space or Enter would take another step.
    if (byId("clues").contains(document.activeElement)) focusInput({ quietly: true });
  });
  document.addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape" && target.closest("#clues")) setOpen(false);
  });
  document.addEventListener("change", ({ target }) => {
    if (isOpen() && target.closest("#board")) load({ speaks: false });
  });
  document.addEventListener("round:replied", () => {
    if (isOpen() && Number(shown().version) !== round.version) load();
  });
}
