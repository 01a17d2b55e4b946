// The keyboard, for every game: letters, Enter, arrows among the tiles, and questions by ear.
import { afterTyping, announce } from "./feedback.js";
import { describeKeys, describeProgress, spell } from "./spoken.js";
import { gettext } from "./text.js";
import { focusInput, language, mirrorTyping, plainLetters, retype, wireField } from "./typing.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const COMBINING = /^\p{Mn}$/u;
const MODIFIERS = ["Shift", "CapsLock", "Control", "Alt", "AltGraph"];

const byId = (id) => document.getElementById(id);
const isOnScreenKeyboard = (target) => target.inputMode === "text";

/** Some systems send a dead key and then the bare letter: ˜ and n for ñ. */
function accented(key) {
  const { alphabet, folds } = language();
  const isMadeFromKey = (letter) => letter.normalize("NFD").length > 1 && letter.normalize("NFD")[0] === key.toLowerCase();
  return [...alphabet, ...Object.keys(folds)].find(isMadeFromKey) ?? key;
}

export const centreOf = (tile) => ({
  x: tile.offsetLeft + tile.offsetWidth / 2,
  y: tile.offsetTop + tile.offsetHeight / 2,
});

/** The board is one stop for Tab, and the arrows move within it. */
export function makeTabStop(board, tile = board.querySelector("[data-tile]")) {
  for (const each of board.querySelectorAll("button")) each.tabIndex = each === tile ? 0 : -1;
}

function tileToward(board, from, [dx, dy]) {
  const origin = centreOf(from);
  const distances = [...board.querySelectorAll("[data-tile]")].flatMap((tile) => {
    const { x, y } = centreOf(tile);
    const along = (x - origin.x) * dx + (y - origin.y) * dy;
    const across = Math.abs((x - origin.x) * dy + (y - origin.y) * dx);
    return along > 4 ? [{ tile, distance: along + across * 1.5 }] : [];
  });
  return distances.sort((a, b) => a.distance - b.distance)[0]?.tile ?? from;
}

/** The read-out draws it there, wherever a screen reader has left it after reading the letters back. */
function caretToEnd(field) {
  if (field.selectionStart === field.selectionEnd) field.selectionStart = field.value.length;
}

/** In a toolbar, Left and Right pass through every tile, as one who cannot see its shape expects. */
function nextInLine(board, from, step) {
  const tiles = [...board.querySelectorAll("[data-tile]")];
  return tiles[tiles.indexOf(from) + step] ?? from;
}

function moveFocus(board, [dx, dy]) {
  const from = document.activeElement.closest("[data-tile]");
  let tile = board.querySelector('[tabindex="0"]');
  if (from) tile = dx && from.closest("[role=toolbar]") ? nextInLine(board, from, dx) : tileToward(board, from, [dx, dy]);
  if (tile === from) announce(gettext("Edge."));
  makeTabStop(board, tile);
  tile?.focus();
}

/**
 * `input` has `letters`, `type(letter)`, `back()`, `clear()`, `submit()` and `space()`. For a screen
 * reader it has `describe()`, and `shortcuts`: an action for each of some keys that are no letters.
 */
export function wireKeys(round, input, signal) {
  const board = byId("board");
  makeTabStop(board);
  let afterDeadKey = false;

  function shortcutFor({ key, repeat, target }) {
    if (key === "?") return () => announce(describeKeys());
    if (key === ".") return () => announce(describeProgress(round.clock));
    // These buttons have a cost, so a key that may be a slip does not press one.
    const isMeant = !input.letters && !repeat && !isOnScreenKeyboard(target);
    const button = isMeant && round.root.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]:not([hidden])`);
    if (button) return () => button.click();
    return isMeant && key === "!" ? () => announce(gettext("This puzzle has no clues.")) : input.shortcuts?.[key];
  }

  function actionFor(event) {
    const { key, target } = event;
    const inField = target.id === "typing";
    const onControl = target.closest("a, button, summary");
    const onTile = target.closest("[data-tile]");
    const isCharacter = key.normalize().length === 1;
    const letters = isCharacter && plainLetters(afterDeadKey ? accented(key) : key);
    // The field does its own editing, which is what a screen reader echoes.
    const edits = letters || COMBINING.test(key) || (input.letters && key === "Backspace");
    const needsHelp = event.altKey || (afterDeadKey && accented(key) !== key);
    if (inField && edits && !needsHelp) return caretToEnd(target);
    if (inField && input.letters && /^Arrow(Left|Right)$/.test(key)) return undefined;
    if (COMBINING.test(key)) return () => retype(input, plainLetters(input.letters + key));
    if (letters) {
      return () => {
        // So that the next Enter submits the word, instead of pressing whatever has the focus.
        if (!onTile) focusInput({ quietly: true });
        for (const letter of letters) input.type(letter);
      };
    }
    // On a tile, Enter always submits. Space picks the tile, unless the input `needsSpace`.
    if (key === "Enter" && (!onControl || onTile)) return () => (input.letters ? input.submit() : announce(input.describe?.()));
    if (key === "Backspace" || key === "Delete") return () => input.back();
    if (key === "Escape" && onTile && !input.letters) return () => focusInput({ quietly: true });
    if (key === "Escape") return () => (isOnScreenKeyboard(target) ? board.focus() : input.clear());
    if (key === " " && (onTile ? input.needsSpace : !onControl) && !isOnScreenKeyboard(target)) return () => input.space();
    if (key in ARROWS && !target.closest("#words, #clues, [type=radio]")) return () => moveFocus(board, ARROWS[key]);
    // Any other character would lie unseen in the field.
    return isCharacter ? shortcutFor(event) ?? (inField ? () => {} : undefined) : undefined;
  }

  function onKey(event) {
    const elsewhere = event.target.closest("input:not([type=radio], #typing), select, textarea") || document.querySelector("dialog[open]");
    // AltGr and Option make letters such as ñ and œ, which no shortcut uses.
    const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !(event.altKey && /[^ -~]/.test(event.key)));
    const isComposing = event.isComposing && event.key !== "Enter";
    const action = elsewhere || isShortcut || isComposing || !round.accepting ? undefined : actionFor(event);
    if (!MODIFIERS.includes(event.key)) afterDeadKey = event.key === "Dead";
    if (action) event.preventDefault();
    action?.();
  }

  document.addEventListener("keydown", onKey, { signal });
  // A click must not leave the focus on a button, where it would swallow Enter.
  round.root.addEventListener("mousedown", (event) => {
    if (event.target.closest("a, button") && !event.target.closest("dialog")) event.preventDefault();
  }, { signal });
  byId("enter")?.addEventListener("click", () => round.accepting && input.submit(), { signal });
  wireField(round, input, signal);
}

const sayLetters = () => announce(spell(plainLetters(byId("typing")?.value ?? "")));

/** Call this whenever the letters change. A reader has echoed only those typed into the field. */
export function lettersChanged(letters) {
  if (mirrorTyping(letters) && letters) afterTyping(sayLetters);
}

/** Call back for the clicks on a tile that no pointer made: a keyboard's or a screen reader's. */
export function onPointerlessClick(board, callback) {
  let lastRelease = -Infinity;
  board.addEventListener("pointerup", ({ timeStamp }) => (lastRelease = timeStamp));
  board.addEventListener("keydown", () => (lastRelease = -Infinity));
  board.addEventListener("click", ({ target, timeStamp }) => {
    const tile = target.closest("[data-tile]");
    if (tile && timeStamp - lastRelease > 500) callback(tile);
  });
}
