"""Lays out the streak calendar: a square for each day, and a column for each week."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from django.utils.formats import date_format

from puzzles.core.streaks import ONE_DAY
from puzzles.progress.history.days import UNPLAYED, DailyHistory, DayMark

WEEKS = 15
PITCH = 19
# A rounded square of 16 units, drawn from its corner.
SQUARE = "m4 0h8a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4h-8a4 4 0 0 1-4-4v-8a4 4 0 0 1 4-4z"


class CalendarLayer(NamedTuple):
    """All the days with one mark, as two paths: far less to render than an element a day."""

    mark: DayMark
    days: int
    # The first and last of each run of days, for those who cannot see the squares.
    runs: list[tuple[date, date]]
    squares: str
    glyphs: str


@dataclass(frozen=True)
class StreakCalendar:
    layers: list[CalendarLayer]
    # The name of each month, by where it begins.
    months: dict[int, str]
    weeks = WEEKS


def first_monday(today: date) -> date:
    return today - timedelta(days=today.weekday(), weeks=WEEKS - 1)


def streak_calendar(history: DailyHistory, today: date) -> StreakCalendar:
    start = first_monday(today)
    corners, days, months = defaultdict(list), defaultdict(list), {}
    for offset in range((today - start).days + 1):
        day = start + timedelta(days=offset)
        week, weekday = divmod(offset, 7)
        mark = next(iter(history.marks(day)), UNPLAYED)
        corners[mark].append(f"M{week * PITCH} {weekday * PITCH}")
        days[mark].append(day)
        if day.day == 1:
            months[week * PITCH] = date_format(day, "M")
    layers = [
        CalendarLayer(
            mark, len(places), _runs(days[mark]), _stamp(SQUARE, places), _stamp(mark.glyph, places)
        )
        for mark, places in corners.items()
    ]
    return StreakCalendar(layers, months)


def _runs(days: list[date]) -> list[tuple[date, date]]:
    firsts = [day for day in days if day - ONE_DAY not in days]
    lasts = [day for day in days if day + ONE_DAY not in days]
    return list(zip(firsts, lasts, strict=True))


def _stamp(shape: str, corners: list[str]) -> str:
    return "".join(corner + shape for corner in corners) if shape else ""
