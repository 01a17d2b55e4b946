"""Where a misspelling differs from its word."""

import unicodedata
from enum import StrEnum
from functools import cache
from itertools import groupby
from typing import NamedTuple

from puzzles.teaching.assignments.models import normalise_marks
from puzzles.teaching.spelling.judging import as_meant


class MistakeType(StrEnum):
    MISSING = "missing"
    EXTRA = "extra"
    SWAPPED = "swapped"
    CAPITAL = "capital"
    SMALL = "small"
    ACCENT = "accent"
    OTHER = "other"


class DiffSegment(NamedTuple):
    """Some letters as they were typed, and as the word has them."""

    typed: str
    wanted: str

    @property
    def slip(self) -> MistakeType | None:
        typed, wanted = self
        if typed == wanted:
            return None
        if not typed:
            return MistakeType.MISSING
        if not wanted:
            return MistakeType.EXTRA
        if typed.lower() == wanted.lower():
            return MistakeType.SMALL if wanted.islower() else MistakeType.CAPITAL
        if len(typed) == 2 and typed == wanted[::-1]:
            return MistakeType.SWAPPED
        return (
            MistakeType.ACCENT if _unaccented(typed) == _unaccented(wanted) else MistakeType.OTHER
        )


def compare(typed: str, word: str) -> list[DiffSegment]:
    """The two side by side, in parts that by turns agree and differ."""
    letters = _line_up(as_meant(typed, word), normalise_marks(word))
    runs = (list(run) for _, run in groupby(letters, lambda part: part.typed == part.wanted))
    return [
        DiffSegment("".join(part.typed for part in run), "".join(part.wanted for part in run))
        for run in runs
    ]


def _line_up(typed: str, word: str) -> tuple[DiffSegment, ...]:
    """With the fewest slips. Unlike difflib, this takes `ei` for `ie` as one."""

    @cache
    def best(i: int, j: int) -> tuple[int, tuple[DiffSegment, ...]]:
        steps = [(1, 1), (0, 1), (1, 0)]
        if typed[i : i + 2] == word[j : j + 2][::-1] != word[j : j + 2]:
            steps.insert(0, (2, 2))
        ways = []
        for ahead, along in steps:
            if i + ahead <= len(typed) and j + along <= len(word):
                part = DiffSegment(typed[i : i + ahead], word[j : j + along])
                cost, rest = best(i + ahead, j + along)
                ways.append((cost + _cost(part), (part, *rest)))
        return min(ways, key=lambda way: way[0], default=(0, ()))

    return best(0, 0)[1]


def _cost(part: DiffSegment) -> int:
    """So that "neccesary" has a c too many and an s too few, and not two wrong letters."""
    if part.typed == part.wanted:
        return 0
    return 3 if part.typed and part.wanted else 2


def _unaccented(text: str) -> str:
    parts = unicodedata.normalize("NFD", text)
    return "".join(each for each in parts if not unicodedata.combining(each))
