"""Who changed what, and which of it can still be undone."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from puzzles.core.models import Puzzle
from puzzles.core.registry import Series, series_key
from puzzles.editing.upcoming.models import Edit


class Entry(NamedTuple):
    edit: Edit
    dates: list[date]
    # Why it has no Undo, if it has none.
    obstacle: str

    @property
    def can_undo(self) -> bool:
        return not (self.edit.undone_at or self.obstacle)


def history(series: Collection[Series], first: date, last: date, today: date) -> list[Entry]:
    """The edits to these dates, newest first."""
    keys = set(map(str, series))
    # A swap reaches a day outside these dates, where a later edit may stand in the way of its undo.
    edits = Edit.objects.filter(days__date__gte=min(first, today)).distinct().order_by("-pk")
    edits = edits.filter(slug__in={each.game.slug for each in series})
    dailies = Puzzle.objects.filter(date__gte=today, rounds__isnull=False).distinct()
    started = {
        (series_key(slug, name), day)
        for slug, name, day in dailies.values_list("slug", "series_name", "date")
    }
    entries: list[Entry] = []
    changed_later: set[tuple[str, date]] = set()
    for edit in edits.select_related("by", "undone_by").prefetch_related("days"):
        key, dates = str(edit.series), [each.date for each in edit.days.all()]
        places = {(key, day) for day in dates}
        if dates[0] < today:
            obstacle = _("The day is past")
        elif places & started and edit.action != Edit.Action.NOTE:
            obstacle = _("Someone has started it")
        else:
            obstacle = _("Undo the later change first") if places & changed_later else ""
        if not edit.undone_at:
            changed_later |= places
        if key in keys and any(first <= day <= last for day in dates):
            entries.append(Entry(edit, dates, obstacle))
    return entries
