// Shows the lists that a poll brings. They never speak unasked, move the board or take the focus.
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
  htmx.swap(shown, fresh.outerHTML, { swapStyle: "outerHTML", settleDelay: 0 });
  for (const row of rowsOf(document.getElementById(fresh.id))) {
    const [x, y] = before.get(row.dataset.seat) ?? [];
    if (x === undefined) animate(row, "pop");
    else if (x !== row.offsetLeft || y !== row.offsetTop) animate(row, { translate: [`${x - row.offsetLeft}px ${y - row.offsetTop}px`, "0 0"] });
  }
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
