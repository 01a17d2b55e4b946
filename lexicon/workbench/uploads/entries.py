"""Finds the word in one cell or line."""

import re
import unicodedata

from lexicon.language import Language
from lexicon.lists import LONGEST_WORD
from lexicon.live import site_language

DECORATED = re.compile(
    r"""
    (?: [-*•–] \s+ | \d+ [.)] \s* )?  # a bullet or a row number
    (?: =?"(\w+)" | '(\w+)' | “(\w+)” | ‘(\w+)’ | (\w+) )
    (?: \s+ \d [.,] \d+ )?  # a frequency, as in the word lists
    [,;]?
    (?: \s+ (?:\#|//) .* )?  # a comment
    """,
    re.VERBOSE,
)


def word_in(cell: str, language: Language | None = None) -> str | None:
    """The cell's word, as it is played. By default, in the site's language."""
    language = language or site_language()
    word = language.fold(cell)
    if not language.is_word(word) and not language.is_word(word := _undecorated(word)):
        return None
    return word if len(word) <= LONGEST_WORD else None


def spelling_in(cell: str, word: str) -> str:
    """How the cell spells the word that `word_in` found there."""
    language = site_language()
    spelling = language.spelling(_undecorated(unicodedata.normalize("NFKC", cell).strip()) or cell)
    return spelling if language.fold(spelling) == word else word


def _undecorated(text: str) -> str:
    match = DECORATED.fullmatch(text)
    return "".join(match.groups("")) if match else ""


def why_no_word(cell: str) -> str:
    language = site_language()
    text = language.fold(cell)
    if language.is_word(text):
        return f"is longer than {LONGEST_WORD} letters"
    if re.search("['’ʼ]", text):
        return "has an apostrophe"
    if re.search("[-‐–]", text):
        return "has a hyphen"
    if len(text.split()) > 1:
        return "is more than one word"
    return f"has a character outside {language.span}"
