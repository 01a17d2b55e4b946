"""Works out what giving many words one status would do, and stages that for a preview."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import Any

from django.utils.translation import gettext as _

from lexicon.graph import END
from lexicon.index import Lexicon
from lexicon.live import settled_lexicon
from lexicon.models import Change
from lexicon.snapshots import words_of
from lexicon.wording import interpolate, status_name
from lexicon.words import ACCEPTED, LISTABLE, Status
from lexicon.workbench import decisions
from lexicon.workbench.decisions import DecisionError, Reviewer
from lexicon.workbench.uploads.reader import ParsedFile

SAMPLE_SIZE = 100
# The most words that one import may give each status. Games keep indexes of the familiar words,
# and the filter of the censored ones, so each of those costs a worker far more memory.
MAX_CHANGED = {
    Status.VALID: 400_000,
    Status.REMOVED: 400_000,
    Status.FAMILIAR: 50_000,
    Status.SENSITIVE: 20_000,
    Status.QUIET: 20_000,
    Status.BLOCKED: 20_000,
}
# A changed word, an accented spelling and a new node of the word graph each take a worker about a
# third of a kilobyte. Real words share most of their nodes, and random letters do not.
MAX_ITEMS = 560_000
MAX_NEW_NODES = 250_000

# Someone else's list knows nothing of these statuses, so it must not wipe them out in passing.
PROTECTED_FROM = {
    Status.BLOCKED: {*ACCEPTED, Status.REMOVED},
    Status.QUIET: {*LISTABLE},
    Status.SENSITIVE: {Status.FAMILIAR, Status.VALID},
    Status.FAMILIAR: {Status.VALID},
}


@dataclass(frozen=True)
class PlanGroup:
    """Words with the same status now, which an import therefore treats alike."""

    action: str
    now: Status | None
    words: list[str]


@dataclass(frozen=True)
class Plan:
    status: Status
    # The statuses that have lost their protection.
    overruled: Collection[Status]
    groups: list[PlanGroup]

    def words(self, *actions: str) -> list[str]:
        return [word for group in self.groups if group.action in actions for word in group.words]

    @property
    def affected(self) -> list[str]:
        return self.words("add", "change")


def plan(
    words: Iterable[str], status: Status, lexicon: Lexicon, *, overruled: Collection[Status] = ()
) -> Plan:
    by_status = defaultdict(list)
    for word in words:
        by_status[lexicon.status(word)].append(word)
    groups = [
        PlanGroup(_action(now, status, overruled), now, found) for now, found in by_status.items()
    ]
    return Plan(
        status, overruled, sorted(groups, key=lambda group: (group.action, group.now or ""))
    )


def preview(planned: Plan, reading: ParsedFile, **extra: object) -> dict[str, Any]:
    """A summary that is small enough to store."""
    return {
        "status": planned.status,
        "overruled": list(planned.overruled),
        "protected": any(group.action == "protect" for group in planned.groups),
        "groups": [
            {
                "action": group.action,
                "now": group.now,
                "count": len(group.words),
                "sample": group.words[:SAMPLE_SIZE],
            }
            for group in planned.groups
        ],
        "titles": reading.titles,
        "skipped_count": len(reading.skipped),
        "skipped": [entry._asdict() for entry in reading.skipped[:SAMPLE_SIZE]],
        "folded_count": len(reading.folded),
        "folded": [entry._asdict() for entry in reading.folded[:SAMPLE_SIZE]],
        "comments_count": len(reading.comments),
        "comments": reading.comments[:SAMPLE_SIZE],
        "columns": [column._asdict() for column in reading.columns],
        "encoding": reading.encoding,
        **extra,
    }


def stage(
    planned: Plan,
    reading: ParsedFile,
    *,
    by: Reviewer,
    reason: str,
    file_name: str = "",
    **extra: object,
) -> Change:
    """`extra` is kept in the preview."""
    check_memory(planned, reading)
    decisions.discard_abandoned()
    change = decisions.stage(
        planned.affected,
        planned.status,
        by=by,
        reason=reason,
        file_name=file_name,
        spellings=reading.spellings,
    )
    with decisions.all_or_nothing(change):
        change.preview = preview(planned, reading, **extra)
        change.save(update_fields=["preview"])
    return change


def apply(change: Change) -> Change:
    """Apply a staged import, unless one of its words has become protected since the preview."""
    if change.applied_in is None:
        overruled = change.preview.get("overruled", ())
        now = plan(words_of(change), Status(change.status), settled_lexicon(), overruled=overruled)
        if protected := now.words("protect"):
            raise DecisionError(
                _(
                    "Nothing was applied: “%(word)s” has been decided since this preview "
                    "was made. Discard the preview and start again."
                )
                % {"word": protected[0]}
            )
    return decisions.apply(change)


def check_memory(planned: Plan, reading: ParsedFile) -> None:
    """Refuse a change that would take too much of a worker's memory once it was applied."""
    size, most = len(planned.affected), MAX_CHANGED[planned.status]
    if size > most:
        message = _(
            "This would make %(size)s words %(status)s, and the most at one time is "
            "%(most)s. Check the status, or choose fewer words."
        )
        raise DecisionError(
            interpolate(message, size=size, status=status_name(planned.status), most=most)
        )
    room = MAX_ITEMS - size - sum(word in reading.spellings for word in planned.affected)
    _check_graph(planned.words("add"), min(room, MAX_NEW_NODES))


def _check_graph(words: list[str], most: int) -> None:
    """The nodes that new words would need are counted, not built."""
    nodes: set[int] = set()

    def count(group: list[str], depth: int) -> int:
        """A number for the node that these words reach, which equal nodes share."""
        if len(group) == 1:
            ending = group[0][depth:]
            node = hash(ending)
            while ending and hash(ending) not in nodes:
                nodes.add(hash(ending))
                ending = ending[1:]
        else:
            branches = groupby(group, itemgetter(depth))
            node = hash(
                tuple((letter, count(list(alike), depth + 1)) for letter, alike in branches)
            )
            nodes.add(node)
        if len(nodes) > most:
            message = _(
                "These %(size)s new words would take too much "
                "of the server's memory. Check that they are words, or import fewer."
            )
            raise DecisionError(interpolate(message, size=len(words)))
        return node

    try:
        if sum(len(word + END) for word in words) > most:
            count(sorted(word + END for word in words), 0)
    finally:
        # `count` refers to itself, so the set would wait for a full collection.
        nodes.clear()


def _action(now: Status | None, status: Status, overruled: Collection[Status]) -> str:
    if now is None:
        return "add"
    if now is status:
        return "keep"
    if status in PROTECTED_FROM.get(now, ()) and now not in overruled:
        return "protect"
    return "change"


def describe_action(action: str, now: str | None, status: str) -> str:
    message = {
        "add": _("Add as %(status)s"),
        "keep": _("Skip, as already %(status)s"),
        "protect": _("Skip, so as to stay %(now)s"),
        "change": _("Change from %(now)s to %(status)s"),
    }[action]
    return message % {"now": status_name(now), "status": status_name(status)}
