"""Trails through a square grid, as Word Hunt and Letter Chute play them.

A grid is a string of its letters in row-major order, with HOLE for an empty cell.
A trail is a sequence of cell numbers.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import isqrt

from lexicon.index import Lexicon
from puzzles.core.refusals import Reason, Refusal

Trail = tuple[int, ...]

HOLE = "."
SHORTEST_WORD = 3
LOOK_AHEAD = 2


def trail_points(word: str) -> int:
    return (len(word) - 2) ** 2


@cache
def neighbours(side: int) -> tuple[tuple[int, ...], ...]:
    """For each cell, the cells that touch it."""
    cells = [divmod(cell, side) for cell in range(side * side)]
    return tuple(
        tuple(n for n, (r, c) in enumerate(cells) if max(abs(r - row), abs(c - column)) == 1)
        for row, column in cells
    )


def grid_neighbours(grid: str) -> tuple[tuple[int, ...], ...]:
    return neighbours(isqrt(len(grid)))


def spell(grid: str, trail: Sequence[int]) -> str:
    """The letters along a trail, or a refusal if no finger could draw it."""
    if any(not 0 <= cell < len(grid) or grid[cell] == HOLE for cell in trail):
        raise Refusal(Reason.NO_SUCH_TILE)
    if len(set(trail)) < len(trail):
        raise Refusal(Reason.TILE_USED_TWICE)
    touching = grid_neighbours(grid)
    if any(after not in touching[before] for before, after in pairwise(trail)):
        raise Refusal(Reason.NOT_TOUCHING)
    return "".join(grid[cell] for cell in trail)


def extensions(grid: str, trail: Trail) -> Iterator[Trail]:
    """Every trail that is one cell longer."""
    for cell in grid_neighbours(grid)[trail[-1]] if trail else range(len(grid)):
        if cell not in trail and grid[cell] != HOLE:
            yield (*trail, cell)


def trails_spelling(grid: str, letters: str, start: Trail = ()) -> Iterator[Trail]:
    if len(start) == len(letters):
        yield start
        return
    for trail in extensions(grid, start):
        if grid[trail[-1]] == letters[len(start)]:
            yield from trails_spelling(grid, letters, trail)


def trace(grid: str, letters: str) -> Trail:
    """A trail that spells typed letters, or a refusal that says why none does."""
    if HOLE in letters or not set(letters) <= set(grid):
        raise Refusal(Reason.NOT_ON_BOARD, letters)
    if any(letters.count(letter) > grid.count(letter) for letter in set(letters)):
        raise Refusal(Reason.LETTER_OVERUSED, letters)
    for trail in trails_spelling(grid, letters):
        return trail
    raise Refusal(Reason.NOT_TOUCHING, letters)


def judge_trail(grid: str, trail: Sequence[int], lexicon: Lexicon) -> str:
    """The accepted word that a trail spells, or a refusal."""
    word = spell(grid, trail)
    if len(word) < SHORTEST_WORD:
        raise Refusal(Reason.TOO_SHORT, word)
    if not lexicon.accepts(word):
        raise Refusal(Reason.NOT_A_WORD, word)
    return word


def words_ahead(grid: str, trail: Trail, lexicon: Lexicon) -> Iterator[Trail]:
    """The ways to reach a word by adding at most LOOK_AHEAD cells, as those cells."""
    touching = grid_neighbours(grid)
    frontier: list[tuple[Trail, str]] = [(trail, spell(grid, trail))]
    for _ in range(LOOK_AHEAD):
        frontier = [
            ((*cells, cell), letters + grid[cell])
            for cells, letters in frontier
            for cell in touching[cells[-1]]
            if cell not in cells
        ]
        for cells, letters in frontier:
            if len(letters) >= SHORTEST_WORD and lexicon.accepts(letters):
                yield cells[len(trail) :]
