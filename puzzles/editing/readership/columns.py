"""The readership's columns, as the page and the spreadsheet name and explain them."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from puzzles.editing.readership.models import Figures


class ColumnLabel(NamedTuple):
    heading: Promise | str
    meaning: Promise | str


COLUMNS = {
    "players": ColumnLabel(_("Players"), _("Started the daily on its own date.")),
    "new": ColumnLabel(
        pgettext_lazy("readers", "New"),
        _("Were players for the first time. In a game’s own figures, new to that game."),
    ),
    "returning": ColumnLabel(
        pgettext_lazy("readers", "Returning"), _("Were players on an earlier day too.")
    ),
    "finishers": ColumnLabel(
        _("Won, gave up or timed out"),
        _("Their round ended by the end of the next day, however few words they had found."),
    ),
    "winners": ColumnLabel(_("Winners"), _("Won by the end of the next day.")),
    "helped": ColumnLabel(
        _("Used help"), _("Took a clue, a letter, a revealed word or the coach.")
    ),
    "archive": ColumnLabel(
        _("Archive players"),
        _("Started an older daily. That counts on the day they played it, and only here."),
    ),
}


def cells(figures: Figures) -> list[int]:
    return [getattr(figures, name) for name in COLUMNS]
