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
from puzzles.progress.history.records import RoundSummary

PLOT_HEIGHT = 120
# The top of the scale. One far higher round would squeeze the others into a flat line.
HIGHEST_PERCENT = 400
ROW_HEIGHT = 22
USUAL_LENGTHS = range(4, 8)
LONGEST_COLUMN = 10


def _percent(share: float) -> str:
    return f"{100 * share:.1f}%"


class Point(NamedTuple):
    x: str
    y: int
    summary: RoundSummary


@dataclass(frozen=True)
class Trend:
    """Each round's progress, as a percentage of what it needed to win."""

    recent: Sequence[RoundSummary]
    points: list[Point]
    # The height of each grid line, by its percentage.
    levels: dict[int, int]
    height = PLOT_HEIGHT

    @property
    def goal_y(self) -> int:
        return self.levels[100]

    @property
    def polyline(self) -> str:
        """The line through the points, on a scale of one unit a round."""
        return " ".join(f"{place}.5,{point.y}" for place, point in enumerate(self.points))

    @property
    def wins(self) -> int:
        return sum(summary.won for summary in self.recent)

    @property
    def median(self) -> int:
        return int(median(summary.percent for summary in self.recent))


def trend(recent: Sequence[RoundSummary]) -> Trend:
    highest = min(max(100, *(summary.percent for summary in recent)), HIGHEST_PERCENT)
    step = 50 if highest <= 200 else 100
    top = -(-highest // step) * step

    def y(percent: int) -> int:
        return PLOT_HEIGHT - PLOT_HEIGHT * min(percent, top) // top

    points = [
        Point(_percent((place + 0.5) / len(recent)), y(summary.percent), summary)
        for place, summary in enumerate(recent)
    ]
    return Trend(recent, points, {level: y(level) for level in range(0, top + 1, step)})


class LengthColumn(NamedTuple):
    label: str
    words: int
    left: str
    middle: str
    width: str
    top: int
    height: int


def length_columns(lengths: Counter[int]) -> list[LengthColumn]:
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
            LengthColumn(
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


class RankBar(NamedTuple):
    label: str
    rounds: int
    wins: bool
    top: int
    width: str


@dataclass(frozen=True)
class RankChart:
    bars: list[RankBar]

    @property
    def height(self) -> int:
        return ROW_HEIGHT * len(self.bars)


def rank_chart(reached: Counter[str], rules: Result, *other_modes: Result) -> RankChart | None:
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
    return RankChart(
        [
            RankBar(
                label=name or _("No rank"),
                rounds=reached[name],
                wins=wins.get(name, False),
                top=ROW_HEIGHT * place,
                width=_percent(reached[name] / max(reached.values())),
            )
            for place, name in enumerate(names)
        ]
    )
