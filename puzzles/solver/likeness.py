"""When the words of one board give away those of another. Plain Python."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import isqrt


def turned(grid: str) -> str:
    side = isqrt(len(grid))
    return "".join(grid[column::side][::-1] for column in range(side))


def orientations(grid: str) -> Iterator[str]:
    """The four rotations of a grid, and their mirror images."""
    side = isqrt(len(grid))
    for _ in range(4):
        grid = turned(grid)
        yield grid
        yield "".join(grid[column::side] for column in range(side))


@lru_cache(maxsize=64)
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


def one_holds_the_other(grid: str, other: str) -> bool:
    small, large = (other, grid) if len(other) <= len(grid) else (grid, other)
    return small in squares(large, isqrt(len(small)))


def same_tiles(letters: str, other: str) -> bool:
    return sorted(letters) == sorted(other)


def has_every_letter(letters: str, other: str) -> bool:
    return set(letters) >= set(other)


# For the game that is asked about: the games that it can spoil, and how to tell.
SPOILS: dict[str, dict[str, Callable[[str, str], bool]]] = {
    "hunt": {"hunt": one_holds_the_other},
    "wheel": {"wheel": same_tiles},
    # A hive reuses its letters, so it also spells the words of a wheel that has no others.
    "hive": {"hive": has_every_letter, "wheel": has_every_letter},
}
