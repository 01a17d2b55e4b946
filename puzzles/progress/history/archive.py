"""The archive, a month at a time."""

from calendar import Calendar, monthrange
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from puzzles.core.access import NotServed, before_the_archive
from puzzles.core.dealing import first_date
from puzzles.core.streaks import ONE_DAY
from puzzles.progress.history.days import DailyHistory, DayMark


class CalendarDay(NamedTuple):
    date: date
    served: bool
    marks: list[DayMark]
    score: int | None


@dataclass(frozen=True)
class Month:
    start: date
    # The ends of the whole archive.
    first: date
    today: date

    @property
    def end(self) -> date:
        return self.start.replace(day=monthrange(self.start.year, self.start.month)[1])

    @property
    def earlier(self) -> date | None:
        return self.start - ONE_DAY if self.first < self.start else None

    @property
    def later(self) -> date | None:
        return self.end + ONE_DAY if self.end < self.today else None

    @property
    def dailies(self) -> int:
        return (min(self.end, self.today) - max(self.start, self.first)).days + 1

    def weeks(self, history: DailyHistory) -> list[list[CalendarDay | None]]:
        """Monday to Sunday, with None for the days of other months."""
        return [
            [self._cell(self.start.replace(day=day), history) if day else None for day in week]
            for week in Calendar().monthdayscalendar(self.start.year, self.start.month)
        ]

    def _cell(self, day: date, history: DailyHistory) -> CalendarDay:
        return CalendarDay(
            day, self.first <= day <= self.today, history.marks(day), history.scores.get(day)
        )


def requested_month(text: str, today: date) -> Month:
    """The month written like 2027-01, and by default this one."""
    try:
        start = date.fromisoformat(f"{text.strip()}-01") if text else today.replace(day=1)
    except ValueError:
        raise NotServed(_("A month is written like 2027-01.")) from None
    month = Month(start, min(first_date(), today), today)
    if month.start > today:
        raise NotServed(_("That month’s dailies are not out yet."))
    if month.end < month.first:
        raise before_the_archive(month.first)
    return month
