"""Where a grid's points lay, and where a player looked for them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import isqrt

from django.utils.translation import gettext as _

from puzzles.kit import Answer, Trail, percent_of

SHADES = 4


@dataclass(frozen=True)
class HeatMapCell:
    letter: str
    # From 1, as people count them.
    row: int
    column: int
    percent: int
    # From 0 for a tile that nothing runs through, to SHADES for the hottest.
    shade: int

    def __str__(self) -> str:
        return _("%(letter)s in row %(row)s, column %(column)s") % {
            "letter": self.letter.upper(),
            "row": self.row,
            "column": self.column,
        }


@dataclass(frozen=True)
class HeatMap:
    cells: Sequence[HeatMapCell]

    @property
    def rows(self) -> list[Sequence[HeatMapCell]]:
        side = isqrt(len(self.cells))
        return [self.cells[first : first + side] for first in range(0, len(self.cells), side)]

    @property
    def hottest(self) -> HeatMapCell:
        return max(self.cells, key=lambda spot: spot.percent)


def points_map(grid: str, answers: Iterable[Answer]) -> HeatMap:
    """The share of the grid's points that runs through each tile."""
    return _heat_map(grid, [(answer.trail, answer.points) for answer in answers])


def search_map(grid: str, trails: Iterable[Trail]) -> HeatMap:
    """The share of a player's words that ran through each tile."""
    return _heat_map(grid, [(trail, 1) for trail in trails])


def most_overlooked(points: HeatMap, search: HeatMap) -> tuple[HeatMapCell, HeatMapCell] | None:
    """The tile, on both maps, where the search fell furthest short of the points."""
    pairs = zip(points.cells, search.cells, strict=True)
    rich, tried = max(pairs, key=lambda pair: pair[0].percent - pair[1].percent)
    return (rich, tried) if rich.percent > tried.percent else None


def _heat_map(grid: str, weighted: Sequence[tuple[Trail, int]]) -> HeatMap:
    heat = [0] * len(grid)
    for trail, weight in weighted:
        for cell in trail:
            heat[cell] += weight
    total, peak = sum(weight for _, weight in weighted), max(heat, default=0) or 1
    side = isqrt(len(grid))
    return HeatMap(
        [
            HeatMapCell(
                letter,
                row=cell // side + 1,
                column=cell % side + 1,
                percent=percent_of(heat[cell], total),
                shade=-(-SHADES * heat[cell] // peak),
            )
            for cell, letter in enumerate(grid)
        ]
    )
