"""Counts readers from the rounds themselves."""

from datetime import date

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from puzzles.core.models import CLOCK_GRACE, Round, ended_at_once
from puzzles.core.registry import series_key
from puzzles.core.streaks import ONE_DAY
from puzzles.editing.readership.models import ALL_GAMES, Figures

ON_ITS_DAY = Q(puzzle__date=F("started_on"))

# By date, and by a series' key or ALL_GAMES.
Tally = dict[tuple[date, str], Figures]


def counted_rounds() -> QuerySet[Round]:
    """First tries at dailies. A proof is a copy that has no date."""
    return Round.objects.filter(attempt=1, puzzle__date__isnull=False).exclude(ended_at_once())


def tally(rounds: QuerySet[Round]) -> Tally:
    """The figures of some counted rounds, by the reader's date as each began."""
    earlier = counted_rounds().filter(
        ON_ITS_DAY, player=OuterRef("player"), started_on__lt=OuterRef("started_on")
    )
    earlier_in_series = earlier.filter(
        puzzle__slug=OuterRef("puzzle__slug"), puzzle__series_name=OuterRef("puzzle__series_name")
    )
    days = rounds.values_list("started_on").annotate(**_counts(earlier))
    series = rounds.values_list("started_on", "puzzle__slug", "puzzle__series_name").annotate(
        **_counts(earlier_in_series)
    )
    return {(day, ALL_GAMES): Figures(*counts) for day, *counts in days} | {
        (day, series_key(slug, name)): Figures(*counts) for day, slug, name, *counts in series
    }


def _counts(earlier: QuerySet[Round]) -> dict[str, Count]:
    """One count for each of `Figures`.

    A result counts until the end of the next day, so it does not matter how late a day is added up.
    """
    now, day = timezone.now(), F("started_on")
    won = Q(won_on__isnull=False) & (Q(won_on=day) | Q(won_on__lte=day + ONE_DAY))
    timed_out = Q(deadline__lte=now - CLOCK_GRACE)
    ended = Q(closes_at__lte=now) & Q(closes_at__lt=day + 2 * ONE_DAY)
    helped = (
        Q(assisted=True) | Q(clues_used__gt=0) | Q(letters_shown__gt=0) | Q(words_revealed__gt=0)
    )
    conditions = {
        "players": ON_ITS_DAY,
        "new": ON_ITS_DAY & ~Exists(earlier),
        "finishers": ON_ITS_DAY & (won | timed_out | ended),
        "winners": ON_ITS_DAY & won,
        "helped": ON_ITS_DAY & helped,
        "archive": Q(puzzle__date__lt=day),
    }
    return {
        name: Count("player", distinct=True, filter=conditions[name]) for name in Figures._fields
    }
