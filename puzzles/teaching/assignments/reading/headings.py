"""Tells a heading such as "Week 3" from a word or a sentence."""

import re

from puzzles.kit.list_conventions import conventions_for
from puzzles.kit.list_entries import WORD, plain_words

KNOWN = conventions_for("")
WEEKS = frozenset({"week", "weeks", "wk", "semana", "semaine", "sem"})
LISTS = WEEKS | {"list", "lista", "liste", "unit", "unidad", "unite", "lesson", "leccion", "lecon"}
_NUMBERS = (
    "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    "|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|deux|trois|quatre|cinq|sept|huit|neuf|dix"
)
# "Week 3", "Liste n° 3", "Week Three", "Week C", "Week beginning 4 May" or "3rd week".
_NUMBERED = re.compile(
    rf"""([^\W\d]+) \.? [ _-]? (?: n[o°º]\.?\ ? | \# | (?:beginning|commencing|of|du|del)\ )?
           (?: \d | (?<=\ ) (?: {_NUMBERS} | (?-i:[A-H]) ) \b )
      | ^ \d+ \.? (?:st|nd|rd|th|re|ère|e|ème|ª|º) \  ([^\W\d]+)""",
    re.VERBOSE | re.IGNORECASE,
)
_LONGEST_LEAD = 3


def is_heading(text: str) -> bool:
    """Whether it begins as the name of one list among several does."""
    for match in _NUMBERED.finditer(text[:60]):
        lead, name = text[: match.start()], "".join(plain_words(match[1] or match[2]))
        if name in (KNOWN.titles | LISTS | {"set"}) - KNOWN.word_columns:
            # "number - We are in Year 3." is a word and its sentence.
            is_sentence = bool(lead) and (text[0].islower() or text[-1] in ".!?")
            has_figure = text[0].isupper() or any(map(str.isdigit, match[0]))
            return len(WORD.findall(lead)) <= _LONGEST_LEAD and has_figure and not is_sentence
    return False


def is_label(cell: str) -> bool:
    """Whether a cell could name a list: a heading, a number, a date, or "W3"."""
    words = plain_words(cell)
    are_short = all(len(word) <= 4 or word in KNOWN.calendar for word in words)
    has_figure = any(map(str.isdigit, cell)) and not re.match(r"\d+[.)] *[^\W\d]", cell)
    is_numbered = bool(re.fullmatch(r"[^\W\d]+ \d+", cell))
    return is_heading(cell) or is_numbered or (has_figure and are_short and len(words) <= 3)


def is_column_name(cell: str, words: frozenset[str]) -> bool:
    """Whether a cell is a column's name, with one of these words in it."""
    own = plain_words(cell)
    return len(own) <= 4 and cell[-1:] not in ".!?" and not words.isdisjoint(own)


def is_header(row: list[str]) -> bool:
    """Whether a row names its columns: "Week, Word, Sentence"."""
    cells = [cell for cell in row if cell]
    if any(map(is_heading, cells)) or any(map(is_prose, cells)):
        return False
    every = KNOWN.word_columns | KNOWN.clue_columns | KNOWN.titles | LISTS
    named = [cell for cell in cells if is_column_name(cell, every)]
    has_words = any(is_column_name(cell, KNOWN.word_columns) for cell in cells)
    if any(cell[0].islower() for cell in cells):
        return has_words and len(named) >= max(2, 0.6 * len(cells))
    return (has_words and len(cells) > 1) or (bool(cells) and is_column_name(cells[0], LISTS))


def is_prose(text: str) -> bool:
    """Whether it reads as a sentence or a clue, and not as words to learn."""
    parts = [part.split() for part in re.split(r"[,;\n]", text) if part.strip()]
    longest = max(map(len, parts), default=0)
    if len(parts) > 2 and longest <= 3:
        return False
    if text.rstrip('"”’» ')[-1:] in tuple(".!?"):
        return longest >= 3 or (longest == 2 and text[0].isupper())
    return longest >= 4 and not KNOWN.links.isdisjoint(plain_words(text))
