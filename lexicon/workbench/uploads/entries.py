"""Finds the word in one cell or line."""

import re

from lexicon.lists import LONGEST_WORD
from lexicon.words import is_word, normalise

DECORATED = re.compile(
    r"""
    (?: [-*•–] \s+ | \d+ [.)] \s* )?  # a bullet or a row number
    (?: =?"([a-z]+)" | '([a-z]+)' | “([a-z]+)” | ‘([a-z]+)’ | ([a-z]+) )
    (?: \s+ \d [.,] \d+ )?  # a frequency, as in the word lists
    [,;]?
    (?: \s+ (?:\#|//) .* )?  # a comment
    """,
    re.VERBOSE,
)


def word_in(cell: str) -> str | None:
    word = normalise(cell)
    if not is_word(word):
        match = DECORATED.fullmatch(word)
        word = "".join(match.groups("")) if match else ""
    return word if 0 < len(word) <= LONGEST_WORD else None


def why_no_word(cell: str) -> str:
    text = normalise(cell)
    if is_word(text):
        return f"is longer than {LONGEST_WORD} letters"
    if re.search("['’ʼ]", text):
        return "has an apostrophe"
    if re.search("[-‐–]", text):
        return "has a hyphen"
    if len(text.split()) > 1:
        return "is more than one word"
    return "has a character outside a to z"
