"""Who changed what, and which of it can still be undone."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from puzzles.core.models import Puzzle
from puzzles.core.registry import Series, series_key
from puzzles.editing.upcoming.dailies import dailies_for
from puzzles.editing.upcoming.models import Edit, EditedDay


class HistoryRow(NamedTuple):
    edit: Edit
    # Why it has no Undo, if it has none.
    obstacle: str
    # Whether this editor has seen the boards that it left, so that they can be named.
    is_seen: bool

    @property
    def can_undo(self) -> bool:
        return not (self.edit.undone_at or self.obstacle)


def history(
    series: Collection[Series], first: date, last: date, editor: User, today: date
) -> list[HistoryRow]:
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
    seen = _seen_boards(editor, first, last)
    entries: list[HistoryRow] = []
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
            is_seen = all((edit.slug, each.fingerprint) in seen for each in edit.days.all())
            entries.append(HistoryRow(edit, obstacle, is_seen))
    return entries


def _seen_boards(editor: User, first: date, last: date) -> set[tuple[str, str]]:
    """Of those that edits to these dates left, the ones she has seen as a daily or a draft."""
    left = EditedDay.objects.filter(edit__days__date__range=(first, last)).values("fingerprint")
    seen = (Puzzle.objects.filter(previewed_by=editor), dailies_for(editor).filter(is_seen=True))
    return {
        board
        for puzzles in seen
        for board in puzzles.filter(fingerprint__in=left).values_list("slug", "fingerprint")
    }
