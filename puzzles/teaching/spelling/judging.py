"""Whether a word is spelt right. What a keyboard does by itself is never a mistake."""

import unicodedata

from puzzles.teaching.assignments.models import normalise_marks

# Most keyboards lack these, so teachers and pupils alike write the two letters.
LIGATURES = {"œ": "oe", "Œ": "Oe", "æ": "ae", "Æ": "Ae"}
TWO_LETTERS = str.maketrans(LIGATURES)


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
