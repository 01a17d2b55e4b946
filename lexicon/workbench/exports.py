"""Writes out the words of one status."""

import csv
from io import StringIO

from lexicon.index import Lexicon
from lexicon.models import Change
from lexicon.snapshots import words_of
from lexicon.words import Status

FORMULA_STARTS = ("=", "+", "-", "@")


def as_list(lexicon: Lexicon, status: Status) -> str:
    return "".join(f"{word}\n" for word in lexicon.words(status))


def as_csv(lexicon: Lexicon, status: Status) -> str:
    """Each word, with the decision that gave it this status if there was one."""
    decided: dict[str, list[str]] = {}
    changes = Change.objects.live().filter(status=status).select_related("by")
    for change in changes.order_by("applied_in"):
        details = [as_text(change.who), f"{change.applied_at:%Y-%m-%d}", as_text(change.reason)]
        decided.update(dict.fromkeys(words_of(change), details))

    output = StringIO()
    writer = csv.writer(output)
    writer.writerow(["Word", "Status", "Frequency", "Decided by", "Decided on", "Reason"])
    writer.writerows(
        [word, status, lexicon.frequency(word) or "", *decided.get(word, ["", "", ""])]
        for word in lexicon.words(status)
    )
    return output.getvalue()


def as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula, unless a quote comes first."""
    return f"'{cell}" if cell.lstrip().startswith(FORMULA_STARTS) else cell
