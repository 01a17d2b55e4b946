"""Racks: tiles that may be played in any order.

A rack says how often each letter may be used. Its centre is a letter that every word must use, or
"" if there is none.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from lexicon.graph import END, Node
from lexicon.index import Lexicon, per_lexicon
from lexicon.racks import RackIndex
from puzzles.kit.dice import Dice
from puzzles.kit.moves import Play
from puzzles.kit.refusals import Reason, Refusal

Rack = Mapping[str, int]


def check_tiles(word: str, rack: Rack, centre: str = "") -> None:
    if any(letter not in rack for letter in word):
        raise Refusal(Reason.NOT_ON_BOARD, word)
    if any(word.count(letter) > supply for letter, supply in rack.items()):
        raise Refusal(Reason.LETTER_OVERUSED, word)
    if centre not in word:
        raise Refusal(Reason.CENTRE_MISSING, word)


def judge_word(
    word: str, rack: Rack, centre: str, shortest: int, plays: Sequence[Play], lexicon: Lexicon
) -> None:
    if len(word) < shortest:
        raise Refusal(Reason.TOO_SHORT, word)
    check_tiles(word, rack, centre)
    if any(play.word == word for play in plays):
        raise Refusal(Reason.ALREADY_FOUND, word)
    if not lexicon.accepts(word):
        raise Refusal(Reason.NOT_A_WORD, word)


def listable_words(rack: Rack, centre: str, shortest: int, lexicon: Lexicon) -> list[str]:
    supply = dict(rack)
    words = []

    def extend(node: Node, word: str) -> None:
        if END in node and len(word) >= shortest and centre in word and lexicon.is_listable(word):
            words.append(word)
        for letter in node.keys() & supply.keys():
            if supply[letter]:
                supply[letter] -= 1
                extend(node[letter], word + letter)
                supply[letter] += 1

    extend(lexicon.graph, "")
    return sorted(words)


@per_lexicon
def _familiar_index(lexicon: Lexicon) -> RackIndex:
    return RackIndex(lexicon.familiar, lexicon.language.alphabet)


class FamiliarPools:
    """Measures the familiar words of a minimum length that racks can spell."""

    def __init__(self, lexicon: Lexicon, shortest: int) -> None:
        self._index = _familiar_index(lexicon)
        self._long_enough = self._index.at_least(shortest)

    def _spelled_from(self, rack: Rack) -> int:
        return self._index.spelled_from(rack) & self._long_enough

    def sizes(self, rack: Rack) -> dict[str, int]:
        """The size of the pool for each choice of centre."""
        words = self._spelled_from(rack)
        return {centre: (words & self._index.containing(centre)).bit_count() for centre in rack}

    def pool(self, rack: Rack, centre: str) -> tuple[str, ...]:
        return tuple(self._index.unpack(self._spelled_from(rack) & self._index.containing(centre)))


class Source(NamedTuple):
    """Letters to deal from, and the centres that give them a pool of the right size."""

    letters: str
    centres: str


def fitting_sources(
    sizes: Mapping[str, Mapping[str, int]], window: range, dice: Dice
) -> list[Source]:
    """In a shuffled order, so that numbers taken in turn repeat no letters until all are used."""
    sources = (
        Source(letters, "".join(centre for centre, size in by_centre.items() if size in window))
        for letters, by_centre in sizes.items()
    )
    return dice.shuffled(source for source in sources if source.centres)


def lay_out(letters: Iterable[str], centre: str, dice: Dice) -> str:
    """The letters shuffled, in reading order, with the centre in the middle."""
    others = dice.shuffled(letters)
    others.remove(centre)
    middle = len(others) // 2
    return "".join([*others[:middle], centre, *others[middle:]])


def centre_of(letters: str) -> str:
    return letters[len(letters) // 2]


def same_tiles(letters: str, other: str) -> bool:
    return sorted(letters) == sorted(other)


def has_every_letter(letters: str, other: str) -> bool:
    return set(letters) >= set(other)
