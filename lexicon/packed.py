"""Words' statuses and spellings, in a fraction of the memory that a dict would take.

A Python string costs 50 bytes more than its letters. So most words are kept in sorted blocks, each
of which is one string, such as `" ant bee cat "`.
"""

from abc import abstractmethod
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from heapq import merge
from itertools import chain, filterfalse
from typing import Self, TypeVar, overload

from lexicon.words import Status

V = TypeVar("V", bound=str)
T = TypeVar("T")

BLOCK_LENGTH = 64


def pack(entries: Iterable[str]) -> list[str]:
    ordered = sorted(entries)
    starts = range(0, len(ordered), BLOCK_LENGTH)
    return [f" {' '.join(ordered[start : start + BLOCK_LENGTH])} " for start in starts]


class PackedMapping(Mapping[str, V]):
    """The blocks, with `unpacked` laid over them. None there takes a word out."""

    def __init__(self, unpacked: Mapping[str, V | None], blocks: Sequence[str] = ()) -> None:
        self.unpacked = unpacked
        self.blocks = blocks

    def updated(self, changes: Mapping[str, V | None]) -> Self:
        """A changed copy, which shares the blocks."""
        return type(self)({**self.unpacked, **changes}, self.blocks)

    @overload
    def get(self, word: str, /) -> V | None: ...
    @overload
    def get(self, word: str, /, default: V | T) -> V | T: ...
    def get(self, word: str, /, default: object = None) -> object:
        if word in self.unpacked:
            return self.unpacked[word] or default
        # A semicolon sorts after whatever ends a word in a block, and before every letter.
        after = bisect_right(self.blocks, f" {word};")
        if not after or " " in word:
            return default
        return self._find(word, self.blocks[after - 1]) or default

    def __getitem__(self, word: str) -> V:
        if (value := self.get(word)) is None:
            raise KeyError(word)
        return value

    def __iter__(self) -> Iterator[str]:
        """In sorted order."""
        return merge(sorted(filter(self.unpacked.get, self.unpacked)), self._packed_words())

    def __len__(self) -> int:
        return sum(map(bool, chain(self.unpacked.values(), self._packed_words())))

    def _packed_words(self) -> Iterator[str]:
        words = chain.from_iterable(map(self._words_in, self.blocks))
        return filterfalse(self.unpacked.__contains__, words)

    @abstractmethod
    def _find(self, word: str, block: str) -> V | None: ...

    @abstractmethod
    def _words_in(self, block: str) -> list[str]: ...


class Statuses(PackedMapping[Status]):
    """Only valid words are packed. They are most of the lists, and the least asked about."""

    def having(self, *statuses: Status) -> list[str]:
        words = [word for word, status in self.unpacked.items() if status in statuses]
        if Status.VALID in statuses:
            words += self._packed_words()
        return sorted(words)

    def _find(self, word: str, block: str) -> Status | None:
        return Status.VALID if f" {word} " in block else None

    def _words_in(self, block: str) -> list[str]:
        return block.split()


class Spellings(PackedMapping[str]):
    """A block reads `" cafe:café cancion:canción "`."""

    def _find(self, word: str, block: str) -> str:
        return block.partition(f" {word}:")[2].partition(" ")[0]

    def _words_in(self, block: str) -> list[str]:
        return [entry.partition(":")[0] for entry in block.split()]
