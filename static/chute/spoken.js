// The chute in words. A column is read from the top down, as its tiles would be seen.
import { sentence, spell } from "../core/spoken.js";
import { gettext, ngettext } from "../core/text.js";

const SIDE = 4;

const inReach = (column) => spell([...column.slice(0, SIDE)].reverse());

export const describeFall = (letters) =>
  letters.length ? ngettext("%(letters)s fell into reach", "%(letters)s fell into reach", letters.length, { letters: spell(letters) }) : "";

/** A clause for each column whose tiles in reach have changed, and one for the tiles left. */
export function describeChange(before, columns) {
  const changes = columns.map((column, at) => {
    const values = { number: at + 1, letters: inReach(column) };
    if (values.letters === inReach(before[at])) return "";
    return column ? gettext("column %(number)s is now %(letters)s", values) : gettext("column %(number)s is now empty", values);
  });
  return [...changes, ngettext("%(count)s tile left", "%(count)s tiles left", columns.join("").length)];
}

export function describeWaiting(columns) {
  const waiting = columns.map((column, at) => {
    const values = { number: at + 1, letters: spell(column.slice(SIDE)) };
    return values.letters && gettext("column %(number)s: %(letters)s", values);
  });
  if (!waiting.some(Boolean)) return gettext("No tiles are waiting.");
  return `${gettext("Waiting tiles, lowest first.")} ${sentence(waiting, "; ")}`;
}
