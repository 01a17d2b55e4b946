"""Trails through a square grid, as Word Hunt and Letter Chute play them.

A grid is a string of its letters in row-major order, with HOLE for an empty cell.
A trail is a sequence of cell numbers.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import isqrt

from lexicon.index import Lexicon
from puzzles.kit.refusals import Reason, Refusal

Trail = tuple[int, ...]

HOLE = "."
SHORTEST_WORD = 3
LOOK_AHEAD = 2
MAX_DEAD_ENDS = 5000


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


def trails_spelling(grid: str, letters: str) -> Iterator[Trail]:
    touching = grid_neighbours(grid)
    # Remembered and counted, or a grid of one repeated letter has billions of ways to fail.
    dead_ends: set[tuple[int, frozenset[int]]] = set()

    def extend(trail: Trail) -> Iterator[Trail]:
        if len(trail) == len(letters):
            yield trail
            return
        for cell in touching[trail[-1]] if trail else range(len(grid)):
            if grid[cell] == letters[len(trail)] and cell not in trail:
                place = cell, frozenset(trail)
                if place not in dead_ends and len(dead_ends) < MAX_DEAD_ENDS:
                    dead_ends.add(place)
                    for whole in extend((*trail, cell)):
                        dead_ends.discard(place)
                        yield whole

    return extend(())


def trace(grid: str, letters: str) -> Trail:
    """A trail that spells typed letters, or a refusal that says why none does."""
    if HOLE in letters or not set(letters) <= set(grid):
        raise Refusal(Reason.NOT_ON_BOARD, letters)
    if any(letters.count(letter) > grid.count(letter) for letter in set(letters)):
        raise Refusal(Reason.LETTER_OVERUSED, letters)
    for trail in trails_spelling(grid, letters):
        return trail
    raise Refusal(Reason.NOT_TOUCHING, letters)


def requested_trail(grid: str, trail: Trail, typed: str) -> Trail:
    """The trail that a move gives, or else one for its letters."""
    if trail:
        return trail
    if len(typed) < SHORTEST_WORD:
        raise Refusal(Reason.TOO_SHORT, typed)
    return trace(grid, typed)


def judge_trail(grid: str, trail: Sequence[int], lexicon: Lexicon) -> str:
    """The accepted word that a trail spells, or a refusal."""
    word = spell(grid, trail)
    if len(word) < SHORTEST_WORD:
        raise Refusal(Reason.TOO_SHORT, word)
    if not lexicon.accepts(word):
        raise Refusal(Reason.NOT_A_WORD, word)
    return word


def words_ahead(grid: str, trail: Trail, lexicon: Lexicon) -> Iterator[tuple[Trail, str]]:
    """The words that at most LOOK_AHEAD more cells would make, each with those cells."""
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
            is_word = len(letters) >= SHORTEST_WORD and lexicon.accepts(letters)
            if is_word and not lexicon.is_censored(letters):
                yield cells[len(trail) :], letters
