"""Every move that a board could ever offer, found once rather than once a position.

A tile is named by the row it starts in. A column's *state* is its tiles that are left, bottom
first. A *take* is one column's part of a move: some tiles, each with the row it is taken from.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon.graph import END, Node
from puzzles.games.chute.counting.kernels import (
    ABSENT,
    NODE_BITS,
    TAKE_BITS,
    TAKE_MASK,
    Indices,
    Integers,
    Ways,
    list_paths,
)
from puzzles.games.chute.rules import HEIGHT, PLAYABLE_ROWS, WIDTH, Columns

State = tuple[int, ...]
Take = tuple[tuple[int, int], ...]  # (row, tile), lowest first.


def takes_from(state: State) -> Iterator[tuple[Take, State]]:
    """Each take that a state allows, the empty one included, and the state that it leaves."""
    playable = list(enumerate(state[:PLAYABLE_ROWS]))
    for size in range(len(playable) + 1):
        for take in combinations(playable, size):
            yield take, tuple(tile for row, tile in enumerate(state) if (row, tile) not in take)


def column_states(height: int) -> list[State]:
    """The states that a column can reach, fullest first, so that a take only leads onwards."""
    states = {tuple(range(height))}
    for size in range(height, 0, -1):
        states |= {left for state in states if len(state) == size for _, left in takes_from(state)}
    return sorted(states, key=lambda state: (-len(state), state))


class Changes(NamedTuple):
    """Take number n turns `before[i]` into `after[i]`, for i from starts[n] to starts[n + 1]."""

    starts: Indices
    before: Indices
    after: Indices

    def of(self, take: int) -> tuple[Indices, Indices]:
        span = slice(self.starts[take], self.starts[take + 1])
        return self.before[span], self.after[span]


@dataclass(frozen=True)
class ColumnTable:
    """A column's states and takes, numbered. State 0 is the full column, take 0 takes nothing."""

    options: list[list[tuple[int, int]]]  # For each state: a take, and the state it leaves.
    changes: Changes
    grown: Integers


@dataclass(frozen=True)
class Catalogue:
    """The moves in order of their takes. One move stands for all paths through the same tiles."""

    takes: Integers
    words: Ways
    paths: Ways


@cache
def column_table(height: int) -> ColumnTable:
    states = {state: number for number, state in enumerate(column_states(height))}
    takes: dict[Take, int] = {}
    options = [
        [(takes.setdefault(take, len(takes)), states[left]) for take, left in takes_from(state)]
        for state in states
    ]
    rows = sorted((take, state, left) for state, its in enumerate(options) for take, left in its)
    by_take, before, after = np.array(rows, np.uint32).T.copy()
    starts = np.searchsorted(by_take, range(len(takes) + 1)).astype(np.uint32)

    grown = np.full((2**TAKE_BITS, PLAYABLE_ROWS, HEIGHT), ABSENT, np.int64)
    for take, number in takes.items():
        for index, (row, tile) in enumerate(take):
            grown[takes[take[:index] + take[index + 1 :]], row, tile] = number
    return ColumnTable(options, Changes(starts, before, after), grown)


class PathFinder:
    """Lists a board's moves, with their takes in the given order of columns."""

    def __init__(self, columns: Columns, graph: Node, order: list[int]) -> None:
        stock = Counter("".join(columns))
        # The kernels know a letter by its place among the board's own.
        alphabet = "".join(stock)
        self._children, self._is_word = _spellable_trie(graph, stock, alphabet)
        self._letters = np.full((WIDTH, HEIGHT), ABSENT, np.int64)
        for number, column in enumerate(columns):
            self._letters[number, : len(column)] = [alphabet.index(tile) for tile in column]
        self._grown = np.stack([column_table(len(column)).grown for column in columns])
        self._order = order
        self._shifts = TAKE_BITS * (WIDTH - 1 - np.argsort(order))
        self.path_count = self._list_into(np.empty(0, np.int64))

    def catalogue(self) -> Catalogue:
        paths = np.empty(self.path_count, np.int64)
        self._list_into(paths)
        moves, path_counts = np.unique(paths >> NODE_BITS, return_counts=True)
        _, word_counts = np.unique(np.unique(paths) >> NODE_BITS, return_counts=True)
        takes = moves[:, np.newaxis] >> self._shifts[self._order] & TAKE_MASK
        return Catalogue(takes, word_counts.astype(np.uint64), path_counts.astype(np.uint64))

    def _list_into(self, paths: Integers) -> int:
        return list_paths(
            self._children, self._is_word, self._letters, self._grown, self._shifts, paths
        )


def _spellable_trie(
    graph: Node, stock: Counter[str], alphabet: str
) -> tuple[Integers, NDArray[np.bool_]]:
    """The words that a stock of letters can spell. A trie's node, unlike a graph's, is one word."""
    edges: list[tuple[int, int, int]] = []
    is_word: list[bool] = []

    def add(node: Node) -> int:
        number = len(is_word)
        is_word.append(END in node)
        for letter, child in node.items():
            if stock[letter]:
                stock[letter] -= 1
                child_number = add(child)
                stock[letter] += 1
                if child_number != ABSENT:
                    edges.append((number, alphabet.index(letter), child_number))
        if number and len(is_word) == number + 1 and not is_word[number]:
            is_word.pop()  # No word ends here or further on.
            return ABSENT
        return number

    add(graph)
    children = np.full((len(is_word), len(alphabet)), ABSENT, np.int64)
    parents, letters, child_numbers = np.array(edges, np.int64).reshape(-1, 3).T
    children[parents, letters] = child_numbers
    return children, np.array(is_word)
