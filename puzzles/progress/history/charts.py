"""Lays out the charts, which templates/history/charts.html draws.

Widths are percentages and heights are pixels, so a chart fits any screen without scaling its text.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from django.utils.translation import gettext as _

from puzzles.kit import Result
from puzzles.progress.history.records import Outing

PLOT_HEIGHT = 120
# A round beyond this share of its goal sits on the top line, or it would flatten all the others.
HIGHEST_PERCENT = 400
ROW_HEIGHT = 22
USUAL_LENGTHS = range(4, 8)
LONGEST_COLUMN = 10


def _percent(share: float) -> str:
    return f"{100 * share:.1f}%"


class Point(NamedTuple):
    x: str
    y: int
    outing: Outing


@dataclass(frozen=True)
class Trend:
    """Each round's progress, as a percentage of what it needed to win."""

    outings: Sequence[Outing]
    points: list[Point]
    # The height of each grid line, by its percentage.
    levels: dict[int, int]
    height = PLOT_HEIGHT

    @property
    def goal_y(self) -> int:
        return self.levels[100]

    @property
    def course(self) -> str:
        """The line through the points, on a scale of one unit a round."""
        return " ".join(f"{place}.5,{point.y}" for place, point in enumerate(self.points))

    @property
    def wins(self) -> int:
        return sum(outing.won for outing in self.outings)

    @property
    def median(self) -> int:
        return int(median(outing.percent for outing in self.outings))


def trend(outings: Sequence[Outing]) -> Trend:
    highest = min(max(100, *(outing.percent for outing in outings)), HIGHEST_PERCENT)
    step = 50 if highest <= 200 else 100
    top = -(-highest // step) * step

    def y(percent: int) -> int:
        return PLOT_HEIGHT - PLOT_HEIGHT * min(percent, top) // top

    points = [
        Point(_percent((place + 0.5) / len(outings)), y(outing.percent), outing)
        for place, outing in enumerate(outings)
    ]
    return Trend(outings, points, {level: y(level) for level in range(0, top + 1, step)})


class Column(NamedTuple):
    label: str
    words: int
    left: str
    middle: str
    width: str
    top: int
    height: int


def length_columns(lengths: Counter[int]) -> list[Column]:
    counts: Counter[int] = Counter()
    for length, words in lengths.items():
        counts[min(length, LONGEST_COLUMN)] += words
    if not counts:
        return []
    shown = range(min(*counts, *USUAL_LENGTHS), max(*counts, *USUAL_LENGTHS) + 1)
    columns = []
    for place, length in enumerate(shown):
        # Rounded up, so that a single word still shows.
        height = -(-PLOT_HEIGHT * counts[length] // max(counts.values()))
        columns.append(
            Column(
                label=f"{length}+" if length == LONGEST_COLUMN else str(length),
                words=counts[length],
                left=_percent((place + 0.14) / len(shown)),
                middle=_percent((place + 0.5) / len(shown)),
                width=_percent(0.72 / len(shown)),
                top=PLOT_HEIGHT - height,
                height=height,
            )
        )
    return columns


class Bar(NamedTuple):
    label: str
    rounds: int
    wins: bool
    top: int
    width: str


@dataclass(frozen=True)
class Ladder:
    bars: list[Bar]

    @property
    def height(self) -> int:
        return ROW_HEIGHT * len(self.bars)


def ladder(reached: Counter[str], rules: Result, *other_modes: Result) -> Ladder | None:
    """The highest rank first. A game with one target has no ranks to draw."""
    if len(rules.targets) < 2:
        return None
    # Modes share their lower ranks. The one with the most ranks sets the order.
    wins: dict[str, bool] = {}
    for mode in sorted([rules, *other_modes], key=lambda mode: -len(mode.targets)):
        for place, target in enumerate(mode.targets):
            wins[target.name] = mode.goal in mode.targets[: place + 1]
    names = list(reversed(wins))
    if reached[""]:
        names.append("")
    return Ladder(
        [
            Bar(
                label=name or _("No rank"),
                rounds=reached[name],
                wins=wins.get(name, False),
                top=ROW_HEIGHT * place,
                width=_percent(reached[name] / max(reached.values())),
            )
            for place, name in enumerate(names)
        ]
    )
