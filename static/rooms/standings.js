// Shows the lists that a poll brings. They never move the board or take the focus, and only a lobby's speaks unasked.
import { animate, announce } from "../core/feedback.js";
import { gettext, ngettext } from "../core/text.js";

const READ_OUT = 5;

const rowsOf = (root) => [...root.querySelectorAll("li[data-seat]")];

/** The server sends every page the same lists. */
export function markOwn(root, seat) {
  for (const row of root.querySelectorAll(`li[data-seat="${seat}"]`)) row.setAttribute("aria-current", "true");
}

/** Rows slide to their new places, and a new one pops in. */
export function replacePart(fresh) {
  const shown = document.getElementById(fresh.id);
  if (!shown || shown.isEqualNode(fresh)) return;
  const before = new Map(rowsOf(shown).map((row) => [row.dataset.seat, [row.offsetLeft, row.offsetTop]]));
  if (shown.matches(".lobby #people:not([data-crowd])")) sayWhoJoined(rowsOf(fresh).filter((row) => !before.has(row.dataset.seat)));
  htmx.swap(shown, fresh.outerHTML, { swapStyle: "outerHTML", settleDelay: 0 });
  for (const row of rowsOf(document.getElementById(fresh.id))) {
    const [x, y] = before.get(row.dataset.seat) ?? [];
    if (x === undefined) animate(row, "pop");
    else if (x !== row.offsetLeft || y !== row.offsetTop) animate(row, { translate: [`${x - row.offsetLeft}px ${y - row.offsetTop}px`, "0 0"] });
  }
}

function sayWhoJoined(rows) {
  const names = new Intl.ListFormat(document.documentElement.lang).format(rows.map((row) => row.dataset.person));
  if (names) announce(ngettext("%(names)s has joined.", "%(names)s have joined.", rows.length, { names }));
}

/** For the key that asks for the score. A team has no places. */
export function noteOwnPlace() {
  const [note, row] = ["#own-place", "#standings:not([data-team]) [aria-current]"].map((each) => document.querySelector(each));
  if (!note || !row) return;
  const text = gettext("place %(place)s of %(players)s", { place: row.querySelector("i").textContent, players: row.parentElement.children.length });
  if (note.textContent !== text) note.textContent = text;
}

/** Puts its finder's name beside each word of a team's list. */
export function nameFinders() {
  const finds = [...document.querySelectorAll("[data-find]")];
  const finders = new Map(finds.map((find) => [find.dataset.find, find.querySelector("bdi").textContent]));
  for (const word of document.querySelectorAll("#found [data-found]")) {
    if (finders.has(word.dataset.found)) word.parentElement.dataset.finder = finders.get(word.dataset.found);
  }
}

function readOut() {
  const rows = rowsOf(document.getElementById("standings"));
  for (const row of rows.filter((each, index) => index < READ_OUT || each.hasAttribute("aria-current"))) {
    const values = { place: row.querySelector("i").textContent, name: row.hasAttribute("aria-current") ? gettext("You") : row.dataset.standing };
    announce(ngettext("%(place)s. %(name)s, %(count)s point", "%(place)s. %(name)s, %(count)s points", Number(row.dataset.points), values));
  }
}

function setUnfolded(on) {
  const button = document.querySelector("[data-unfolds]");
  button?.setAttribute("aria-expanded", on);
  button?.parentElement.toggleAttribute("data-unfolded", on);
  button?.previousElementSibling.setAttribute("tabindex", on ? 0 : -1);
}

export function wireStandings() {
  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-read-out]")) readOut();
    else if (target.closest("#sidebar")) setUnfolded(!target.closest("[data-unfolded]"));
  });
  document.addEventListener("pointerdown", ({ target }) => target.closest("#sidebar") || setUnfolded(false));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && setUnfolded(false));
}
