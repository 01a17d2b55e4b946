"""Free hints: counts of what is still unfound."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from lexicon.language import Language
from lexicon.languages import ENGLISH
from puzzles.games.hive.rules import is_pangram


@dataclass(frozen=True)
class Hints:
    words: int
    pangrams: int
    lengths: list[int]
    # For each first letter, a count under each of `lengths`.
    by_letter: list[tuple[str, list[int]]]
    by_first_two: list[tuple[str, int]]


def hints_for(unfound: Sequence[str], language: Language = ENGLISH) -> Hints:
    lengths = sorted({len(word) for word in unfound})
    counts = Counter((word[0], len(word)) for word in unfound)
    starts = Counter(word[:2] for word in unfound)
    return Hints(
        words=len(unfound),
        pangrams=sum(map(is_pangram, unfound)),
        lengths=lengths,
        by_letter=[
            (letter, [counts[letter, length] for length in lengths])
            for letter in sorted({word[0] for word in unfound}, key=language.sort_key)
        ],
        by_first_two=[(start, starts[start]) for start in sorted(starts, key=language.sort_key)],
    )
