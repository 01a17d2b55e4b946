"""Works out what giving many words one status would do, and stages that for a second look."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from lexicon.index import Lexicon
from lexicon.live import settled_lexicon
from lexicon.models import Change
from lexicon.snapshots import words_of
from lexicon.words import ACCEPTED, LISTABLE, Status
from lexicon.workbench import decisions
from lexicon.workbench.decisions import DecisionError, Reviewer
from lexicon.workbench.uploads.reader import Reading

SAMPLE_SIZE = 100

# Someone else's list knows nothing of these statuses, so it must not wipe them out in passing.
PROTECTED_FROM = {
    Status.BLOCKED: {*ACCEPTED, Status.REMOVED},
    Status.QUIET: {*LISTABLE},
    Status.SENSITIVE: {Status.FAMILIAR, Status.VALID},
    Status.FAMILIAR: {Status.VALID},
}


@dataclass(frozen=True)
class Group:
    """Words with the same status now, and so the same fate."""

    action: str
    label: str
    words: list[str]


@dataclass(frozen=True)
class Plan:
    status: Status
    overrule: bool
    groups: list[Group]

    def words(self, *actions: str) -> list[str]:
        return [word for group in self.groups if group.action in actions for word in group.words]

    @property
    def affected(self) -> list[str]:
        return self.words("add", "change")


def plan(words: Iterable[str], status: Status, lexicon: Lexicon, *, overrule: bool = False) -> Plan:
    by_status = defaultdict(list)
    for word in words:
        by_status[lexicon.status(word)].append(word)
    groups = [Group(*_fate(now, status, overrule), found) for now, found in by_status.items()]
    return Plan(status, overrule, sorted(groups, key=lambda group: (group.action, group.label)))


def preview(planned: Plan, reading: Reading, **extra: object) -> dict[str, Any]:
    """A summary that is small enough to store."""
    return {
        "overrule": planned.overrule,
        "groups": [
            {"label": group.label, "count": len(group.words), "sample": group.words[:SAMPLE_SIZE]}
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
    reading: Reading,
    *,
    by: Reviewer,
    reason: str,
    file_name: str = "",
    **extra: object,
) -> Change:
    """`extra` is kept in the preview."""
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
    if change.applied_in is None and not change.preview.get("overrule"):
        now = plan(words_of(change), Status(change.status), settled_lexicon())
        if protected := now.words("protect"):
            raise DecisionError(
                f"Nothing was applied: “{protected[0]}” has been decided since this preview "
                "was made. Discard the preview and start again."
            )
    return decisions.apply(change)


def _fate(now: Status | None, status: Status, overrule: bool) -> tuple[str, str]:
    if now is None:
        return "add", f"Add as {status}"
    if now is status:
        return "keep", f"Skip, as already {status}"
    if status in PROTECTED_FROM.get(now, ()) and not overrule:
        return "protect", f"Skip, so as to stay {now}"
    return "change", f"Change from {now} to {status}"
