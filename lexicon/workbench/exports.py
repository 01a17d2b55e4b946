"""Writes out the words of one status."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from lexicon.index import Lexicon
from lexicon.models import Change
from lexicon.snapshots import words_of
from lexicon.spreadsheets import csv_text
from lexicon.wording import status_name
from lexicon.words import Status


def as_list(lexicon: Lexicon, status: Status) -> str:
    """As they are spelt, so that nothing is lost if the list is imported again."""
    return "".join(f"{lexicon.spelt(word)}\n" for word in _in_order(lexicon, status))


def as_csv(lexicon: Lexicon, status: Status) -> str:
    """Each word, with the decision that gave it this status if there was one."""
    decided: dict[str, list[str]] = {}
    changes = Change.objects.live().filter(status=status).select_related("by")
    for change in changes.order_by("applied_in"):
        details = [change.who, f"{change.applied_at:%Y-%m-%d}", change.reason]
        decided.update(dict.fromkeys(words_of(change), details))

    # uploads/columns.py must know these in each language, or the file would not import again.
    heading = [
        _("Word"),
        pgettext("of a word", "Status"),
        _("Frequency"),
        _("Decided by"),
        _("Decided on"),
        _("Reason"),
    ]
    name = status_name(status)
    rows = [
        [
            lexicon.spelt(word),
            name,
            lexicon.frequency(word) or "",
            *decided.get(word, ["", "", ""]),
        ]
        for word in _in_order(lexicon, status)
    ]
    return csv_text([heading, *rows])


def _in_order(lexicon: Lexicon, status: Status) -> list[str]:
    return lexicon.language.in_order(lexicon.words(status))
