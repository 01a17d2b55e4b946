"""Finds every word in a grid."""

import re
from collections.abc import Iterator, Sequence
from math import isqrt
from typing import TypeAlias

from lexicon.graph import EMPTY, END, Node
from lexicon.index import Lexicon
from lexicon.language import Language
from lexicon.languages import ENGLISH
from puzzles.kit import (
    SHORTEST_WORD,
    Answer,
    BadBoard,
    Trail,
    gettext,
    longest_first,
    neighbours,
    read_letters,
    trail_points,
)

SIDES = range(3, 7)
SIZES = [side * side for side in SIDES]
# The one tile that holds two letters. Other games' grids have it, but Word Hunt's do not.
QU = "qu"

# A cell, its node in the word graph, the letters so far, a bit for each cell used, the step before.
Step: TypeAlias = tuple[int, Node, str, int, "Step | None"]


def read_tiles(text: str, language: Language = ENGLISH) -> tuple[str, ...]:
    """A typed grid's tiles. Each QU is one tile if only that makes the letters fill a square."""
    return tiles_of(read_letters(text, language))


def tiles_of(letters: str) -> tuple[str, ...]:
    if len(letters) in SIZES:
        return tuple(letters)
    if QU not in letters:
        raise BadBoard(
            gettext("A grid has 9, 16, 25 or 36 letters, not %(given)s.") % {"given": len(letters)}
        )
    tiles = tuple(re.findall(f"{QU}|.", letters))
    if len(tiles) not in SIZES:
        raise BadBoard(
            gettext(
                "A grid has 9, 16, 25 or 36 letters, not %(given)s, "
                "or %(tiles)s with each QU as one tile."
            )
            % {"given": len(letters), "tiles": len(tiles)}
        )
    return tiles


def find_words(grid: str, lexicon: Lexicon) -> dict[str, int]:
    """Each askable word, with a bit for every cell that some trail of it runs through."""
    return find_in_graph(grid, lexicon.graph, lexicon.unaskable)


def find_in_graph(grid: str, graph: Node, left_out: frozenset[str] = frozenset()) -> dict[str, int]:
    """As `find_words`, but with any graph of words."""
    found: dict[str, int] = {}
    for _, _, word, used, _ in _word_ends(grid, graph, left_out):
        found[word] = found.get(word, 0) | used
    return found


def solve(grid: Sequence[str], lexicon: Lexicon) -> list[Answer]:
    last_steps: dict[str, Step] = {}
    for step in _word_ends(grid, lexicon.graph, lexicon.unlistable):
        last_steps.setdefault(step[2], step)
    answers = (
        Answer(word, trail_points(word), lexicon.is_familiar(word), _trail_to(step))
        for word, step in last_steps.items()
    )
    return longest_first(answers, lexicon.language)


def _word_ends(grid: Sequence[str], graph: Node, left_out: frozenset[str]) -> Iterator[Step]:
    """The last step of every trail that spells a word."""
    if QU in list(grid):
        graph = _WithQuTile(graph)
    tiles = [(tile, 1 << cell, cell) for cell, tile in enumerate(grid)]
    touching = [[tiles[cell] for cell in cells] for cells in neighbours(isqrt(len(grid)))]
    for tile, bit, cell in tiles:
        steps: list[Step] = [(cell, graph[tile], tile, bit, None)] if tile in graph else []
        # The list grows as it is read. That saves a function call for each step.
        for step in steps:
            cell, node, word, used, _ = step
            if END in node:
                if len(word) >= SHORTEST_WORD and word not in left_out:
                    yield step
                if len(node) == 1:  # No longer word begins with this one.
                    continue
            for tile, bit, onward in touching[cell]:
                if tile in node and not used & bit:
                    steps.append((onward, node[tile], word + tile, used | bit, step))


class _WithQuTile(dict[str, Node]):
    """A node of the word graph, from which QU is one step."""

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        if "u" in node.get("q", EMPTY):
            self[QU] = node["q"]["u"]

    def __getitem__(self, tile: str) -> Node:
        return _WithQuTile(super().__getitem__(tile))


def _trail_to(step: Step | None) -> Trail:
    cells = []
    while step:
        cell, _, _, _, step = step
        cells.append(cell)
    return tuple(cells[::-1])


def rotated(grid: str) -> str:
    side = isqrt(len(grid))
    return "".join(grid[column::side][::-1] for column in range(side))


def orientations(grid: str) -> Iterator[str]:
    """The four rotations of a grid, and their mirror images."""
    side = isqrt(len(grid))
    for _ in range(4):
        grid = rotated(grid)
        yield grid
        yield "".join(grid[column::side] for column in range(side))


def squares(grid: str, side: int) -> frozenset[str]:
    """Every block of this size in a grid, whichever way up."""
    whole = isqrt(len(grid))
    starts = range(whole - side + 1)
    return frozenset(
        "".join(view[row * whole + left :][:side] for row in range(top, top + side))
        for view in orientations(grid)
        for top in starts
        for left in starts
    )


def one_contains_the_other(grid: str, other: str) -> bool:
    small, large = (other, grid) if len(other) <= len(grid) else (grid, other)
    return small in squares(large, isqrt(len(small)))
