// What a screen reader is told of a round. A move gets two sentences at most: its verdict with
// any new rank, and what it did to the board.
import { gettext, ngettext } from "./text.js";

const textOf = (element) => element?.textContent.replace(/\s+/g, " ").trim() ?? "";
const textsOf = (selector) => Array.from(document.querySelectorAll(selector), textOf).filter(Boolean);

export function sentence(clauses, separator = ", ") {
  const text = clauses.filter(Boolean).join(separator);
  return text && text[0].toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

/** As letters, since a reader would try to pronounce them. */
export const spell = (letters) => [...letters].join(", ").toUpperCase();

export const timeLeft = (seconds) => ngettext("%(count)s second left", "%(count)s seconds left", seconds);

/** What `describeMove` compares with. */
export const snapshot = () => ({
  ...document.getElementById("progress")?.dataset,
  notes: textsOf("#notes [data-announce]")[0],
});

export function describeMove(verdicts, before, boardNews) {
  const now = snapshot();
  const wasPlaying = "points" in before;
  const clauses = [verdicts.join("; ")];
  if (wasPlaying && "points" in now) {
    if (now.rank && now.rank !== before.rank) clauses.push(gettext("rank %(rank)s", now));
    if ("won" in now && !("won" in before)) clauses.push(gettext("you have won, and can play on"));
  } else if (wasPlaying) {
    // Last in the page is the score, and last in the sentence is the win.
    const [ended, ...rest] = textsOf("[data-outcome-in-brief]");
    clauses.push(ended, ...rest.reverse());
  }
  return [sentence(clauses), now.notes !== before.notes && now.notes, boardNews].filter(Boolean).join(" ");
}

export function describeProgress(clock) {
  const standing = textsOf("#progress :is(.score, .standing > *, .goal > :not(progress)), [data-progress-in-brief]");
  const time = clock?.running && timeLeft(clock.seconds);
  return `${sentence([...standing, time])} ${sentence(textsOf("#notes li"), "; ")}`;
}

export const describeKeys = () => textsOf(".tip, #help [data-keys]").join(" ");
