"""Finds censored words in the straight lines of a board, where nobody can help reading them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import isqrt

from lexicon.index import Lexicon
from lexicon.words import FAMILY

SHORTEST_RUN = 3


def cell_lines(width: int, height: int) -> list[list[int]]:
    """The cells of each row, column and diagonal of a grid that is numbered row by row."""
    lines = defaultdict(list)
    for cell in range(width * height):
        row, column = divmod(cell, width)
        for line in enumerate((row, column, row - column, row + column)):
            lines[line].append(cell)
    return [cells for cells in lines.values() if len(cells) >= SHORTEST_RUN]


def grid_lines(letters: Sequence[str], width: int = 0) -> list[str]:
    """The letters along each line of a grid, which is square unless its width is given."""
    width = width or isqrt(len(letters))
    lines = cell_lines(width, len(letters) // width)
    return ["".join(letters[cell] for cell in cells) for cells in lines]


def runs(lines: Iterable[str]) -> Iterator[str]:
    """Each stretch of these lines, read in both directions, since a board can be turned."""
    for line in lines:
        for start, end in combinations(range(len(line) + 1), 2):
            if end - start >= SHORTEST_RUN:
                yield line[start:end]
                yield line[start:end][::-1]


def spells_censored_word(lines: Iterable[str], lexicon: Lexicon) -> bool:
    """A family site's standard holds everywhere, so that a number deals one board on all sites.

    An author's own words are not censored in the lexicon that her puzzle is made with.
    """
    return any(lexicon.status(run) in FAMILY.censored for run in runs(lines))
