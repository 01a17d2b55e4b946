"""Whether a word is spelt right. What a keyboard does by itself is never a mistake."""

import unicodedata

PLAIN_MARKS = str.maketrans(dict.fromkeys("’‘‛ʼʻʹ′´`＇", "'") | dict.fromkeys("‐‑‒–—−﹣－", "-"))
# Most keyboards lack these, so teachers and pupils alike write the two letters.
LIGATURES = {"œ": "oe", "Œ": "Oe", "æ": "ae", "Æ": "Ae"}
TWO_LETTERS = str.maketrans(LIGATURES)


def normalise_marks(text: str) -> str:
    """The text with one form of each accent, apostrophe, hyphen and space."""
    if not text.isascii():
        visible = "".join(each for each in text if unicodedata.category(each) != "Cf")
        text = unicodedata.normalize("NFC", visible)
    return " ".join(text.translate(PLAIN_MARKS).split())


def is_right(typed: str, word: str) -> bool:
    return _comparable(as_meant(typed, word)) == _comparable(normalise_marks(word))


def as_meant(typed: str, word: str) -> str:
    """What was typed for the word, without the differences that do not count."""
    typed, word = normalise_marks(typed), normalise_marks(word)
    # Two taps on a tablet's space bar make a full stop.
    if not word.endswith("."):
        typed = typed.removesuffix(".").rstrip()
    # Caps lock is forgiven, unless it hides whether the pupil knows where a capital goes.
    if word.islower() and typed[1:].isupper():
        typed = typed.lower()
    elif word[_first_letter(word) :][:1].islower():
        end = _first_letter(typed) + 1
        typed = typed[:end].lower() + typed[end:]
    typed = typed.translate(TWO_LETTERS)
    for ligature, letters in LIGATURES.items():
        if ligature in word:
            typed = typed.replace(letters, ligature)
    return typed


def _first_letter(text: str) -> int:
    return next((place for place, each in enumerate(text) if each.isalpha()), 0)


def _comparable(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(TWO_LETTERS)
