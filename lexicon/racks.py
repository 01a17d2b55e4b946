"""Finds the words that a rack of letters can spell, without looking at each word."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping


class RackIndex:
    """A set of words is one integer with a bit per word, so a rack costs an OR per letter."""

    def __init__(self, words: Iterable[str], alphabet: str) -> None:
        self.words = tuple(words)
        self._all = (1 << len(self.words)) - 1
        counts: defaultdict[str, bytearray] = defaultdict(lambda: bytearray(len(self.words)))
        for place, word in enumerate(reversed(self.words)):
            for letter in word:
                counts[letter][place] += 1
        # _exceeding[letter][n] is the set of words that hold the letter more than n times.
        self._exceeding = {letter: self._by_count(counts[letter]) for letter in alphabet}

    @staticmethod
    def _by_count(counts: bytearray) -> list[int]:
        return [
            int(counts.translate(b"0" * (n + 1) + b"1" * (255 - n)), 2)
            for n in range(max(counts, default=0))
        ]

    def spelled_from(self, rack: Mapping[str, int]) -> int:
        """The set of words that use no letter more often than the rack holds it."""
        impossible = 0
        for letter, exceeding in self._exceeding.items():
            supply = rack.get(letter, 0)
            if supply < len(exceeding):
                impossible |= exceeding[supply]
        return self._all ^ impossible

    def containing(self, letter: str) -> int:
        """The set of words that hold the letter."""
        return next(iter(self._exceeding[letter]), 0)

    def at_least(self, length: int) -> int:
        """The set of words that are this long or longer."""
        return int("0" + "".join("01"[len(word) >= length] for word in reversed(self.words)), 2)

    def unpack(self, word_set: int) -> list[str]:
        return [self.words[bit.start()] for bit in re.finditer("1", f"{word_set:b}"[::-1])]
