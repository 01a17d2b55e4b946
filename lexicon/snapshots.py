"""Builds the lexicon as it stood at a revision: from nothing, or from an earlier revision."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from django.db import DatabaseError, connection
from django.db.models import Aggregate, Sum, TextField

from lexicon.index import Lexicon
from lexicon.models import Change, Decision, Revision
from lexicon.words import Status

# The most changed words to apply during a request. More are applied in a thread.
FEW_WORDS = 2_000


@dataclass(frozen=True)
class Snapshot:
    lexicon: Lexicon
    revision: int
    # False if changes were left out as too large, so that a rebuild is due.
    complete: bool = True


class JoinedText(Aggregate):
    """Texts joined by spaces. SQLite's driver gives up the GIL at each row, so fetch few rows."""

    function = "STRING_AGG"
    template = "%(function)s(%(expressions)s, ' ')"
    output_field = TextField()

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        return self.as_sql(compiler, connection, function="GROUP_CONCAT", **context)


def latest_revision() -> int:
    try:
        return Revision.current()
    except DatabaseError:
        if Revision._meta.db_table in connection.introspection.table_names():
            raise
        return 0  # A command is running on an empty data folder.


def words_of(change: Change) -> list[str]:
    words: str | None = change.decisions.aggregate(words=JoinedText("word"))["words"]
    return (words or "").split()


def rebuild(listed: Lexicon, revision: int, old: Lexicon | None = None) -> Snapshot:
    """Given the lexicon in use, it shares what it can of its graph, to need no room for two."""
    decided: dict[str, Status] = {}
    spellings: dict[str, str] = {}
    if revision:
        changes = Change.objects.live_in(revision).order_by("applied_in")
        rows = changes.values_list("status", "applied_in").annotate(
            words=JoinedText("decisions__word"), spelt=JoinedText("decisions__spelling")
        )
        for status, _, words, spelt in rows:
            decided.update(dict.fromkeys(words.split(), Status(status)))
            spellings.update(listed.language.spellings_of((spelt or "").split()))
    new = listed.with_decisions(decided, spellings)
    if old is None or len(new.statuses.unpacked) - len(old.statuses.unpacked) >= len(decided):
        # The lexicon in use has none of the decided words, and so nothing to share.
        return Snapshot(new, revision)
    if len(changed := _differences(old, new)) < len(decided):
        respelt = {word: new.spelt(word) for word in changed if new.spelt(word) != old.spelt(word)}
        new = old.with_decisions({word: new.status(word) for word in changed}, respelt)
    return Snapshot(new, revision)


def _differences(old: Lexicon, new: Lexicon) -> set[str]:
    """The words whose status or spelling may differ. Both lexicons are from the same lists."""
    return {
        *_differing_keys(old.statuses.unpacked, new.statuses.unpacked),
        *_differing_keys(old.spellings.unpacked, new.spellings.unpacked),
    }


def _differing_keys(before: Mapping[str, object], after: Mapping[str, object]) -> list[str]:
    # Set operations would be shorter, but would keep the GIL from requests until they were done.
    changed = [word for word, value in after.items() if before.get(word) != value]
    return changed + [word for word in before if word not in after]


def catch_up(listed: Lexicon, old: Snapshot, revision: int) -> Snapshot:
    """Applies the changes since `old`, smallest first, up to FEW_WORDS words in all."""
    if revision == old.revision:
        return old
    switched = Change.objects.switched_between(old.revision, revision)
    if old.revision and not switched.switched_between(old.revision, old.revision).exists():
        return _after_rollback(listed, old, revision)

    room, chosen, complete = FEW_WORDS, [], old.complete
    newer = switched.switched_between(old.revision + 1, revision)
    for pk, size in newer.order_by("size").values_list("pk", "size"):
        room -= size or 0
        if room < 0:
            complete = False
            break
        chosen.append(pk)
    statuses, spellings = _statuses_at(listed, chosen, revision)
    respelt = {word: now for word, now in spellings.items() if now != old.lexicon.spelt(word)}
    lexicon = old.lexicon.with_decisions(statuses, respelt)
    return Snapshot(with_graph_built(lexicon), revision, complete)


def with_graph_built(lexicon: Lexicon) -> Lexicon:
    """Build the graph now, which also lets go of the lexicon that this one was made from."""
    lexicon.graph  # noqa: B018
    return lexicon


def _statuses_at(
    listed: Lexicon, change_ids: list[int], revision: int
) -> tuple[dict[str, Status | None], dict[str, str]]:
    """The statuses and spellings that the words of these changes have at the revision."""
    words = Decision.objects.filter(change__in=change_ids).values_list("word", flat=True)
    statuses = {word: listed.status(word) for word in words}
    spellings = {word: listed.spelt(word) for word in statuses}
    decisions = Decision.objects.filter(word__in=words, change__applied_in__lte=revision)
    rows = decisions.values_list(
        "change__applied_in", "change__undone_in", "word", "change__status", "spelling"
    )
    # Sorted and sifted here, so that the database starts from the words and not from the changes.
    for _, undone_in, word, status, spelling in sorted(rows):
        if undone_in is None or undone_in > revision:
            statuses[word] = Status(status)
            spellings[word] = spelling or spellings[word]
    return statuses, spellings


def _after_rollback(listed: Lexicon, old: Snapshot, revision: int) -> Snapshot:
    """The old revision is gone from the database: it was rolled back, or a backup was restored."""
    size = Change.objects.live_in(revision).aggregate(size=Sum("size", default=0))["size"]
    if size <= FEW_WORDS:
        return rebuild(listed, revision)
    return replace(old, revision=revision, complete=False)
