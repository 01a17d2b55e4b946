"""Finds the words in one cell or line."""

import re
import unicodedata

from django.utils.translation import gettext as _

from lexicon.language import Language
from lexicon.lists import LONGEST_WORD
from lexicon.live import site_language
from lexicon.workbench.uploads.tables import MAX_ROWS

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
# A word, and what a dictionary puts after it.
ANNOTATED = re.compile(
    r"""
    ( [^\W\d]* [a-zß-ÿ] ) / [A-Z\d] [A-Z\d,]*  # Hunspell's flags: glimber/SM
    | ( [A-ZÀ-ÝŒ]{2,} ) [*#+$]? \s (?![A-Z]{2}) .* \[ .*  # BLORFT a rough lava [n -S]
    | ( [^\W\d]+ ) \s+ (?: \[ [^]]* ] | \( (?: [a-z]{1,4}\.? | adjective | adverb ) \) )
    """,
    re.VERBOSE,
)
BETWEEN_WORDS = re.compile(r"[,;\n\r|•·]| / ")
# No more of a cell is looked at for one word.
LONGEST_ENTRY = 1_000


def entries_in(cell: str, *, spaced: bool = False) -> list[str]:
    """The cell, or its parts if it is a list of words. With `spaced`, a space also parts them."""
    if cell.isalpha() or word_in(cell):
        return [cell]
    parts = [part.strip() for part in BETWEEN_WORDS.split(cell.removesuffix("."), MAX_ROWS)]
    parts = cell.split(maxsplit=MAX_ROWS) if spaced and len(parts) == 1 else [p for p in parts if p]
    # A note has commas too, but with phrases between them.
    sample = parts[:20]
    is_list = len(parts) > 1 and 2 * sum(bool(word_in(part)) for part in sample) > len(sample)
    return parts if is_list else [cell]


def word_in(cell: str, language: Language | None = None) -> str | None:
    """The cell's word, as it is played. By default, in the site's language."""
    language = language or site_language()
    word = language.fold(cell[:LONGEST_ENTRY])
    if not language.is_word(word):
        word = _undecorated(language.fold(_headword(cell)))
        if not language.is_word(word):
            return None
    return word if len(word) <= LONGEST_WORD else None


def spelling_in(cell: str, word: str) -> str:
    """How the cell spells the word that `word_in` found there."""
    language, cell = site_language(), _headword(cell)
    spelling = language.spelling(_undecorated(unicodedata.normalize("NFKC", cell).strip()) or cell)
    return spelling if language.fold(spelling) == word else word


def _headword(cell: str) -> str:
    cell = unicodedata.normalize("NFC", cell[:LONGEST_ENTRY]).strip()
    match = ANNOTATED.fullmatch(cell)
    return "".join(match.groups("")) if match else cell


def _undecorated(text: str) -> str:
    match = DECORATED.fullmatch(text)
    return "".join(match.groups("")) if match else ""


def why_no_word(cell: str) -> str:
    """What follows the quoted cell in a sentence."""
    language = site_language()
    text = language.fold(cell[:LONGEST_ENTRY])
    if language.is_word(text):
        return _("is longer than %(most)s letters") % {"most": LONGEST_WORD}
    if len(text.split()) > 1:
        return _("is more than one word")
    if re.search("['’ʼ]", text):
        return _("has an apostrophe")
    if re.search("[-‐–]", text):
        return _("has a hyphen")
    first, last = language.alphabet[0], language.alphabet[-1]
    return _("has a character outside %(first)s to %(last)s") % {"first": first, "last": last}
