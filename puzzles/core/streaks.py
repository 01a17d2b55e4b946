"""Streaks, derived from the dates of wins. Plain Python."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta

ONE_DAY = timedelta(days=1)
WINS_PER_FORGIVEN_DAY = 7
MAX_FORGIVEN_DAYS = 2


@dataclass(frozen=True)
class Streak:
    current: int = 0
    best: int = 0
    # Forgiven days in hand, and the dates on which others were spent.
    spare_days: int = 0
    forgiven: frozenset[date] = frozenset()


def is_in_time(day: date, won_on: date) -> bool:
    """Whether a daily that was started on its own date was won soon enough for a streak."""
    return won_on <= day + ONE_DAY


def count_streak(won: Collection[date], undecided: Collection[date], today: date) -> Streak:
    """Walk the calendar from the first win. An undecided date can still be won, so it waits."""
    current = best = in_a_row = spare_days = 0
    forgiven = set()
    day, last = min(won, default=today), max([today, *won])
    while day <= last:
        if day in won:
            current += 1
            in_a_row += 1
            if in_a_row % WINS_PER_FORGIVEN_DAY == 0:
                spare_days = min(spare_days + 1, MAX_FORGIVEN_DAYS)
        elif day not in undecided:
            best, in_a_row = max(best, current), 0
            if spare_days:
                spare_days -= 1
                forgiven.add(day)
            else:
                current = 0
        day += ONE_DAY
    return Streak(current, max(best, current), spare_days, frozenset(forgiven))
