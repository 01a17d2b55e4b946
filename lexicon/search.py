"""Finds words in a lexicon, for the workbench."""

import fnmatch
import re
from bisect import bisect_left
from dataclasses import dataclass

from lexicon.index import Lexicon, per_lexicon
from lexicon.words import Status, is_word


@dataclass(frozen=True)
class Search:
    """A term is a prefix, or a pattern with ? and *. Several terms are each matched whole."""

    terms: tuple[str, ...] = ()
    status: Status | None = None
    shortest: int | None = None
    longest: int | None = None
    rarest: float | None = None
    commonest: float | None = None
    commonest_first: bool = False


def find(search: Search, lexicon: Lexicon) -> list[str]:
    """A word typed in full is found even if the lexicon lacks it, so that it can be added."""
    words = _matching(search.terms, _in_order(lexicon))
    if typed := [term for term in search.terms if is_word(term) and not lexicon.status(term)]:
        words = sorted({*typed}) + words
    status, frequency = lexicon.statuses.get, lexicon.frequencies.get
    if search.shortest is not None:
        words = [word for word in words if len(word) >= search.shortest]
    if search.longest is not None:
        words = [word for word in words if len(word) <= search.longest]
    if search.rarest is not None:
        words = [word for word in words if frequency(word, 0.0) >= search.rarest]
    if search.commonest is not None:
        words = [word for word in words if frequency(word, 0.0) <= search.commonest]
    if search.status:
        words = [word for word in words if status(word) is search.status]
    if search.commonest_first:
        words = sorted(words, key=lambda word: frequency(word, 0.0), reverse=True)
    return words


@per_lexicon
def _in_order(lexicon: Lexicon) -> list[str]:
    return sorted(lexicon.statuses)


def _matching(terms: tuple[str, ...], words: list[str]) -> list[str]:
    if not terms:
        return words
    if len(terms) == 1 and is_word(terms[0]):
        return _starting_with(terms[0], words)
    return sorted({word for term in terms for word in _fitting(term, words)})


def _fitting(pattern: str, words: list[str]) -> list[str]:
    # fnmatch makes each * an atomic group, so no pattern can backtrack without end.
    fits = re.compile(fnmatch.translate(pattern)).match
    prefix, *pieces = re.split("[*?]", pattern)
    # Looking for a piece of plain text is several times quicker than matching.
    piece = max(pieces, key=len, default="")
    return [word for word in _starting_with(prefix, words) if piece in word and fits(word)]


def _starting_with(prefix: str, words: list[str]) -> list[str]:
    return words[bisect_left(words, prefix) : bisect_left(words, prefix + "~")]
