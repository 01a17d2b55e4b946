"""Finds words in a lexicon, for the workbench."""

import fnmatch
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, groupby
from operator import itemgetter

from lexicon.index import Lexicon, per_lexicon
from lexicon.words import Status


@dataclass(frozen=True)
class WordQuery:
    """The text is a prefix, a pattern with ? and *, or several whole words."""

    text: str = ""
    status: Status | None = None
    shortest: int | None = None
    longest: int | None = None
    rarest: float | None = None
    commonest: float | None = None
    commonest_first: bool = False


def find(search: WordQuery, lexicon: Lexicon) -> Iterator[str]:
    """The matches, found as they are asked for, so that a page of them costs little.

    A word typed in full is found even if the lexicon lacks it, so that it can be added.
    """
    statuses, frequencies = lexicon.statuses, lexicon.frequencies
    shortest, longest = search.shortest or 0, search.longest or math.inf
    rarest, commonest = (
        search.rarest or 0,
        math.inf if search.commonest is None else search.commonest,
    )

    words = _candidates(search, lexicon)
    if lexicon.language.is_word(search.text) and search.text not in statuses:
        words = chain([search.text], words)
    if re.search("[*?]", search.text):
        words = _matching(search.text, words)
    if search.shortest or search.longest:
        words = (word for word in words if shortest <= len(word) <= longest)
    if search.status:
        words = (word for word in words if statuses.get(word) is search.status)
    if rarest or commonest < math.inf:
        words = (word for word in words if rarest <= frequencies.get(word, 0.0) <= commonest)
    return iter(words)


def _candidates(search: WordQuery, lexicon: Lexicon) -> Iterable[str]:
    """Words in the order asked for, with every match among them and as few others as is cheap."""
    frequencies, language = lexicon.frequencies, lexicon.language
    words: Iterable[str]
    if " " in search.text:
        words = language.in_order(set(search.text.split()))
    elif prefix := re.split("[*?]", search.text)[0]:
        alike = _by_initial(lexicon).get(prefix[0], "").split()
        words = [word for word in alike if word.startswith(prefix)]
    elif search.status and search.status is not Status.VALID:
        words = language.in_order(lexicon.words(search.status))
    elif search.commonest_first:
        unmeasured = (word for word in _in_order(lexicon) if word not in frequencies)
        measured = sorted(frequencies, key=frequencies.__getitem__, reverse=True)
        return chain(measured, () if search.rarest else unmeasured)
    elif search.rarest:
        words = language.in_order(w for w, value in frequencies.items() if value >= search.rarest)
    else:
        words = _in_order(lexicon)
    return sorted(words, key=lexicon.frequency, reverse=True) if search.commonest_first else words


def _matching(pattern: str, words: Iterable[str]) -> Iterator[str]:
    # Plain tests of the text are several times quicker than matching, so they go first.
    pieces = re.findall("[^*?]+", pattern)
    for piece, times in Counter(sorted(pieces, key=len, reverse=True)).most_common():
        words = _containing(piece, times, words)
    fewest_letters = len(pattern.replace("*", ""))
    # fnmatch makes each * an atomic group, so no pattern can backtrack without end.
    fits = re.compile(fnmatch.translate(pattern)).match
    return (word for word in words if len(word) >= fewest_letters and fits(word))


def _containing(piece: str, times: int, words: Iterable[str]) -> Iterator[str]:
    if times == 1:
        return (word for word in words if piece in word)
    return (word for word in words if piece in word and word.count(piece) >= times)


def _in_order(lexicon: Lexicon) -> Iterator[str]:
    return chain.from_iterable(map(str.split, _by_initial(lexicon).values()))


@per_lexicon
def _by_initial(lexicon: Lexicon) -> dict[str, str]:
    """The words in order, as one string for each first letter. A list would take 30 MB."""
    in_order = lexicon.language.in_order
    groups = groupby(lexicon.statuses, itemgetter(0))
    joined = {initial: " ".join(in_order(words)) for initial, words in groups}
    return {initial: joined[initial] for initial in in_order(joined)}
