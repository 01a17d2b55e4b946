// The field that words are typed into. It is unseen, since the read-out shows what it holds.
// A screen reader passes letters only to a field, and a phone shows its keyboard only for one.
import { inFrame, isTouchScreen } from "./device.js";
import { announce } from "./feedback.js";

const SETTLE_MS = 300;

const byId = (id) => document.getElementById(id);
// A clock may run out while the reader is typing in the page around a frame.
export const mayTakeFocus = () => !inFrame || document.hasFocus();

// The site's alphabet, and the letters that it plays as others: { "œ": "oe" }.
export const language = () => JSON.parse(byId("round").dataset.language);
let readingField = false;
// With a mouse in a frame, the arrows should go on scrolling the page around it.
let usesMouseInFrame = false;
addEventListener("pointerdown", () => (usesMouseInFrame = inFrame), { capture: true });
addEventListener("keyup", ({ key }) => (usesMouseInFrame &&= key !== "Tab"), { capture: true });

/** Text as it is played, as the server's `Language.fold` has it, less all that is no tile. */
export function plainLetters(text) {
  const { alphabet, folds } = language();
  const isTile = (letter) => alphabet.includes(letter);
  const fold = (letter) => folds[letter] ?? [...letter.normalize("NFKD")].filter(isTile).join("");
  return Array.from(text.normalize("NFKC").toLowerCase(), (letter) => (isTile(letter) ? letter : fold(letter))).join("");
}

/** Bring the input's letters to these, changing as few as possible. */
export function retype(input, letters) {
  while (!letters.startsWith(input.letters)) input.back();
  for (const letter of letters.slice(input.letters.length)) input.type(letter);
}

/** Put the focus where typing works. A screen reader then reads the board, unless it is done `quietly`. */
export function focusInput({ quietly = false } = {}) {
  const field = byId("typing");
  // On a touch screen the field's keyboard would cover the tiles.
  const target = !field || field.hidden || isTouchScreen() || usesMouseInFrame ? byId("board") : field;
  if (target === document.activeElement) return;
  if (quietly) field?.removeAttribute("aria-describedby");
  target?.focus({ preventScroll: true });
}

/**
 * For a board that has just come. Its letters are announced, since Orca may say nothing of a focus
 * that arrives with the page, and no reader takes announcements from a page that is still loading.
 */
export function focusNewBoard(round) {
  if (!mayTakeFocus()) return;
  focusInput({ quietly: true });
  const say = () => round.board?.describe && announce(`${round.board.describe()} ${byId("keys-in-brief").textContent}`);
  if (document.readyState === "complete") setTimeout(say, SETTLE_MS);
  else addEventListener("load", () => setTimeout(say, SETTLE_MS));
}

export function wireField(round, input, signal) {
  const [field, button] = [byId("typing"), byId("keyboard")];
  const on = (element, type, listener) => element.addEventListener(type, listener, { signal });
  const describe = () => {
    const [description, text] = [byId("letters-in-words"), input.describe?.() ?? ""];
    if (description.textContent !== text) description.textContent = text;
  };
  const rest = () => {
    button.ariaPressed = false;
    field.inputMode = isTouchScreen() ? "text" : "none";
    field.setAttribute("aria-describedby", "letters-in-words keys-in-brief");
  };
  if (field.hidden) rest();
  field.hidden = false;

  on(button, "click", () => {
    const wasOn = button.ariaPressed === "true";
    field.blur();
    if (wasOn) return;
    field.inputMode = "text";
    field.focus();
  });
  on(field, "focus", () => {
    button.ariaPressed = field.inputMode === "text";
    describe();
  });
  on(field, "blur", () => {
    rest();
    // Now as well, since a change at the next focus would be read twice.
    if (field.isConnected) describe();
  });
  on(field, "input", () => {
    // Writing to the field part of the way through would break off a letter being composed.
    readingField = true;
    retype(input, round.accepting ? plainLetters(field.value) : "");
    readingField = false;
    mirrorTyping(input.letters);
  });
}

/** Keep the field in step when the letters change by other means. Returns whether they had. */
export function mirrorTyping(letters) {
  const field = byId("typing");
  if (!field || readingField || (letters ? plainLetters(field.value) : field.value) === letters) return false;
  field.value = letters;
  return true;
}
