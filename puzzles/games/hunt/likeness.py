"""When the words of one grid give away those of another."""

from collections.abc import Iterator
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
