"""Which dailies have gone to layout, by being downloaded or printed."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from puzzles.core.models import Puzzle
from puzzles.core.registry import Series
from puzzles.editing.upcoming.models import LayoutCopy


class LayoutStatus(NamedTuple):
    """A day's copy, beside what the day has now."""

    copy: LayoutCopy
    daily: Puzzle | None

    @property
    def has_same_board(self) -> bool:
        return self.daily is not None and self.daily.stored_board == self.copy.stored_board

    @property
    def is_up_to_date(self) -> bool:
        return self.daily is not None and self.has_same_board and self.daily.note == self.copy.note


@transaction.atomic
def record_copy(daily: Puzzle, editor: User, today: date) -> None:
    """From now on, only an editor replaces this daily."""
    if daily.date and daily.date >= today:
        Puzzle.objects.filter(pk=daily.pk).update(is_chosen=True)
        sent = {"stored_board": daily.stored_board, "note": daily.note}
        LayoutCopy.objects.update_or_create(
            **daily.series.lookup,
            date=daily.date,
            defaults=sent | {"by": editor, "at": timezone.now()},
        )


def copies_of(
    shown: Collection[Series], dates: Collection[date]
) -> dict[tuple[Series, date], LayoutCopy]:
    copies = LayoutCopy.objects.filter(date__in=dates, slug__in={each.game.slug for each in shown})
    return {(copy.series, copy.date): copy for copy in copies.select_related("by")}


def in_layout(series: Series, day: date, daily: Puzzle | None) -> LayoutStatus | None:
    copy = copies_of([series], [day]).get((series, day))
    return LayoutStatus(copy, daily) if copy else None
