"""Keeps each day's figures, whatever becomes of its rounds.

A day is open until its totals are stored. Until then its figures are counted from its rounds, and
adjusted for those that a deletion or a login has taken away. So neither has to wait while a site
that has never stored a total adds up its years.
"""

from collections import defaultdict
from datetime import date, timedelta

from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from puzzles.accounts.models import Player
from puzzles.core.models import DAILY_OVER_EVERYWHERE
from puzzles.core.streaks import ONE_DAY
from puzzles.editing.readership.counting import Tally, counted_rounds, tally
from puzzles.editing.readership.models import Adjustment, DayTotal, Figures

BEFORE_ANY_SITE = date(2000, 1, 1)
# A query reads no more than this, since a long read holds up SQLite's checkpoints.
STORED_AT_ONCE = timedelta(days=7)


def first_open_day() -> date:
    latest: date = DayTotal.objects.aggregate(day=Max("date", default=BEFORE_ANY_SITE))["day"]
    return latest + ONE_DAY


def last_day_over() -> date:
    """The latest date whose dailies nobody, anywhere, can still win in time."""
    return (timezone.now() - DAILY_OVER_EVERYWHERE).date() - ONE_DAY


def figures_between(first: date, last: date) -> Tally:
    store_totals()
    opens = first_open_day()
    stored = DayTotal.objects.filter(date__range=(first, min(last, opens - ONE_DAY)))
    rows = stored.values_list("date", "series", *Figures._fields)
    closed = {(day, series): Figures(*counts) for day, series, *counts in rows}
    return closed | _count_open(max(first, opens), last)


def store_totals() -> None:
    """Closes every day that is over. It counts under no lock, so that play goes on meanwhile."""
    over = last_day_over()
    while first := _first_day_played(first_open_day(), over):
        last = min(first + STORED_AT_ONCE - ONE_DAY, over)
        adjustments = Adjustment.objects.filter(date__lte=last)
        known = adjustments.count()
        totals = [
            DayTotal(date=day, series=series, **figures._asdict())
            for (day, series), figures in _count_open(first, last).items()
        ]
        with transaction.atomic():
            # If a reader has left meanwhile, they may be counted twice, so count again.
            if adjustments.count() == known:
                # Another process may have stored the same days.
                DayTotal.objects.bulk_create(totals, ignore_conflicts=True)
                adjustments.delete()


def figures_for(*players: Player) -> Tally:
    """What these players add to the days that are still open."""
    rounds = counted_rounds().filter(player__in=players, started_on__gte=first_open_day())
    return tally(rounds) if rounds.exists() else {}


def add_back(figures: Tally) -> None:
    days: defaultdict[date, dict[str, Figures]] = defaultdict(dict)
    for (day, series), each in figures.items():
        if any(each):
            days[day][series] = each
    Adjustment.objects.bulk_create(Adjustment(date=day, figures=each) for day, each in days.items())


def add_back_after_moving(before: Tally, *players: Player) -> None:
    """Keeps past days as they were before rounds moved between these players.

    Today is left to change, since the players have turned out to be one reader.
    """
    today = timezone.localdate()
    if any(day < today for day, _series in before):
        after = figures_for(*players)
        past = (key for key in before.keys() | after.keys() if key[0] < today)
        add_back({k: before.get(k, Figures()).minus(after.get(k, Figures())) for k in past})


def _first_day_played(first: date, last: date) -> date | None:
    rounds = counted_rounds().filter(started_on__range=(first, last)).order_by("started_on")
    adjusted = Adjustment.objects.filter(date__range=(first, last)).order_by("date")
    days = [
        *rounds.values_list("started_on", flat=True)[:1],
        *adjusted.values_list("date", flat=True)[:1],
    ]
    return min(days, default=None)


def _count_open(first: date, last: date) -> Tally:
    counted = tally(counted_rounds().filter(started_on__range=(first, last)))
    for adjustment in Adjustment.objects.filter(date__range=(first, last)):
        for series, counts in adjustment.figures.items():
            key = adjustment.date, series
            counted[key] = counted.get(key, Figures()).plus(Figures(*counts))
    return counted
