// The keyboard, for every game: letters, Enter, arrows among the tiles, and a phone's keyboard.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const COMBINING = /^\p{Mn}$/u;
const MODIFIERS = ["Shift", "CapsLock", "Control", "Alt", "AltGraph"];

const byId = (id) => document.getElementById(id);

// The site's alphabet, and the letters that it plays as others: { "œ": "oe" }.
const language = () => JSON.parse(byId("round").dataset.language);
let readingField = false;

/** Text as it is played, as the server's `Language.fold` has it, less all that is no tile. */
function plainLetters(text) {
  const { alphabet, folds } = language();
  const isTile = (letter) => alphabet.includes(letter);
  const fold = (letter) => folds[letter] ?? [...letter.normalize("NFKD")].filter(isTile).join("");
  return Array.from(text.normalize("NFKC").toLowerCase(), (letter) => (isTile(letter) ? letter : fold(letter))).join("");
}

/** Outside a text field, some systems send a dead key and then the bare letter: ˜ and n for ñ. */
function accented(key) {
  const { alphabet, folds } = language();
  const isMadeFromKey = (letter) => letter.normalize("NFD").length > 1 && letter.normalize("NFD")[0] === key.toLowerCase();
  return [...alphabet, ...Object.keys(folds)].find(isMadeFromKey) ?? key;
}

/** Bring the input's letters to these, changing as few as possible. */
function retype(input, letters) {
  while (!letters.startsWith(input.letters)) input.back();
  for (const letter of letters.slice(input.letters.length)) input.type(letter);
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

function moveFocus(board, direction) {
  const from = document.activeElement.closest("[data-tile]");
  const tile = from ? tileToward(board, from, direction) : board.querySelector('[tabindex="0"]');
  makeTabStop(board, tile);
  tile?.focus();
}

/** `input` has `letters`, `type(letter)`, `back()`, `clear()`, `submit()` and `space()`. */
export function wireKeys(round, input, signal) {
  const board = byId("board");
  makeTabStop(board);
  let afterDeadKey = false;

  function actionFor({ key, target }) {
    const onControl = target.closest("a, button, summary");
    const onTile = target.closest("[data-tile]");
    if (COMBINING.test(key)) return () => retype(input, plainLetters(input.letters + key));
    const letters = key.normalize().length === 1 && plainLetters(afterDeadKey ? accented(key) : key);
    if (letters) {
      return () => {
        // So that the next Enter submits the word, instead of pressing whatever has the focus.
        if (onControl) board.focus({ preventScroll: true });
        for (const letter of letters) input.type(letter);
      };
    }
    // On a tile, Enter always submits and Space always picks.
    if (key === "Enter" && (!onControl || onTile)) return () => input.submit();
    if (key === "Backspace" || key === "Delete") return () => input.back();
    if (key === "Escape") return () => input.clear();
    if (key === " " && !onControl) return () => input.space();
    if (key in ARROWS && !target.closest("#words, #clues, input")) return () => moveFocus(board, ARROWS[key]);
    return undefined;
  }

  function onKey(event) {
    const elsewhere = event.target.closest("input:not([type=radio]), select, textarea") || document.querySelector("dialog[open]");
    // AltGr and Option make letters such as ñ and œ, which no shortcut uses.
    const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !(event.altKey && /[^ -~]/.test(event.key)));
    const action = elsewhere || isShortcut || !round.accepting ? undefined : actionFor(event);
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
  wirePhoneKeyboard(round, input, signal);
}

// A phone's keyboard sends no usable key events, so its text is read from a real field.
function wirePhoneKeyboard(round, input, signal) {
  const [field, button] = [byId("typing"), byId("keyboard")];
  const on = (element, type, listener) => element.addEventListener(type, listener, { signal });
  on(button, "click", () => {
    if (document.activeElement === field) return field.blur();
    button.ariaPressed = true;
    field.value = input.letters;
    return field.focus();
  });
  on(field, "blur", () => (button.ariaPressed = false));
  on(field, "input", () => {
    // Writing to the field part of the way through would break off a letter being composed.
    readingField = true;
    retype(input, round.accepting ? plainLetters(field.value) : "");
    readingField = false;
    mirrorTyping(input.letters);
  });
  on(field, "keydown", ({ key }) => {
    if (key === "Escape") byId("board").focus();
    if (key === "Enter" && round.accepting) input.submit();
  });
}

/** Keep the phone's field in step when the letters change by other means. */
export function mirrorTyping(letters) {
  const field = byId("typing");
  if (field && !readingField && plainLetters(field.value) !== letters) field.value = letters;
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
