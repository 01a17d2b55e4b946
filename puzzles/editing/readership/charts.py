"""Lays out the charts, which templates/readership/charts.html draws.

Widths are percentages and heights are pixels, so a chart fits any screen without scaling its text.
"""

from collections.abc import Sequence
from datetime import date
from itertools import count
from typing import NamedTuple

from puzzles.editing.readership.columns import COLUMNS
from puzzles.editing.readership.models import Figures

PLOT_HEIGHT = 140
MOST_GRID_LINES = 4
# Past this many days, gaps between the columns would only blur them.
MOST_SPACED = 100


class ChartLayer(NamedTuple):
    label: str
    # One unit is a day across, and a pixel down.
    path: str


class ColumnChart(NamedTuple):
    """A column a day. Each layer is a part of the one before, and is drawn over it."""

    title: str
    dates: Sequence[date]
    layers: list[ChartLayer]
    # The height of each grid line, by its value.
    levels: dict[int, int]
    height: int = PLOT_HEIGHT


def column_chart(title: str, days: dict[date, Figures], layers: dict[str, str]) -> ColumnChart:
    """`layers` has the figure that sets each one's height, and the column that its colour means."""
    highest = max(figures.players for figures in days.values())
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * MOST_GRID_LINES >= highest)
    top = max(-(-highest // step) * step, 1)
    gap = 0.1 if len(days) <= MOST_SPACED else 0

    def path(figure: str) -> str:
        values = (getattr(figures, figure) for figures in days.values())
        return "".join(
            f"M{place + gap:g} {PLOT_HEIGHT}v-{PLOT_HEIGHT * value / top:.1f}"
            f"h{1 - 2 * gap:g}V{PLOT_HEIGHT}z"
            for place, value in enumerate(values)
            if value > 0
        )

    return ColumnChart(
        title,
        list(days),
        [ChartLayer(str(COLUMNS[means].heading), path(figure)) for figure, means in layers.items()],
        {level: PLOT_HEIGHT - PLOT_HEIGHT * level // top for level in range(0, top + 1, step)},
    )
