"""Gives words a status, and takes it back."""

import time
from collections.abc import Iterable
from datetime import timedelta
from typing import TYPE_CHECKING, TypeAlias

from django.db import connection, transaction
from django.dispatch import Signal
from django.utils import timezone

from lexicon import live
from lexicon.lists import LONGEST_WORD
from lexicon.models import LONGEST_REASON, Change, Decision, Revision, Upload
from lexicon.words import Status, is_word, normalise

if TYPE_CHECKING:
    from django.contrib.auth.base_user import AbstractBaseUser

# None stands for the command line.
Reviewer: TypeAlias = "AbstractBaseUser | None"

# Each is sent with `change`, whose words are `change.decisions`. There may be a million.
change_applied = Signal()
change_undone = Signal()

# Older versions of SQLite take 999 parameters.
BATCH_SIZE = 900
# Between batches. SQLite keeps no queue for its write lock, so a player's move needs a gap.
PAUSE_SECONDS = 0.01
ABANDONED_AFTER = timedelta(days=1)


class DecisionError(Exception):
    """A change cannot be made or undone. The message says why."""


def decide(words: Iterable[str], status: Status, *, by: Reviewer, reason: str) -> Change:
    return apply(stage(map(normalise, words), status, by=by, reason=reason))


def stage(
    words: Iterable[str], status: Status, *, by: Reviewer, reason: str, file_name: str = ""
) -> Change:
    """Store a change that counts for nothing until it is applied."""
    ordered = sorted(dict.fromkeys(words))
    _check(ordered, reason.strip())
    change = Change.objects.create(
        status=Status(status),
        reason=reason.strip(),
        file_name=file_name,
        by_id=by.pk if by else None,
        by_command=by is None,
    )
    for start in range(0, len(ordered), BATCH_SIZE):
        if start:
            time.sleep(PAUSE_SECONDS)
        _store(change, ordered[start : start + BATCH_SIZE])
    change.size = len(ordered)
    change.save(update_fields=["size"])
    return change


def apply(change: Change) -> Change:
    ready = Change.objects.staged().filter(pk=change.pk, size__gt=0)
    with transaction.atomic():
        if not ready.update(applied_in=Revision.advance(), applied_at=timezone.now()):
            raise DecisionError(f"{change} has already been applied or discarded.")
    return _announce(change_applied, change)


def undo(change: Change, *, by: Reviewer) -> Change:
    """Each word falls back on its last other live change, or on the word lists."""
    with transaction.atomic():
        if (
            not Change.objects.live()
            .filter(pk=change.pk)
            .update(
                undone_in=Revision.advance(),
                undone_at=timezone.now(),
                undone_by=by.pk if by else None,
                undone_by_command=by is None,
            )
        ):
            raise DecisionError(f"{change} is not in force, so it cannot be undone.")
    return _announce(change_undone, change)


def discard(change: Change) -> bool:
    """Delete a change, unless it has been applied. Returns whether it did."""
    # Clearing the size first stops anyone from applying half of it.
    if not Change.objects.staged().filter(pk=change.pk).update(size=None):
        return False
    while batch := list(change.decisions.values_list("pk", flat=True)[:BATCH_SIZE]):
        Decision.objects.filter(pk__in=batch).delete()
        time.sleep(PAUSE_SECONDS)
    Change.objects.filter(pk=change.pk).delete()
    return True


def discard_abandoned() -> None:
    cutoff = timezone.now() - ABANDONED_AFTER
    Upload.objects.filter(staged_at__lt=cutoff).delete()
    for change in Change.objects.staged().filter(staged_at__lt=cutoff):
        discard(change)


def _store(change: Change, words: list[str]) -> None:
    # bulk_create is several times slower, and builds its SQL while it holds the write lock.
    rows = ", ".join(["(%s)"] * len(words))
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO lexicon_decision (change_id, word) "
            f"SELECT %s, column1 FROM (VALUES {rows}) AS batch",
            [change.pk, *words],
        )


def _check(words: list[str], reason: str) -> None:
    if not words:
        raise DecisionError("Choose at least one word.")
    if not 0 < len(reason) <= LONGEST_REASON:
        raise DecisionError(f"Give a reason, in at most {LONGEST_REASON} characters.")
    for word in words:
        if not is_word(word) or len(word) > LONGEST_WORD:
            raise DecisionError(f"“{word[:80]}” is not 1 to {LONGEST_WORD} letters from a to z.")


def _announce(signal: Signal, change: Change) -> Change:
    change.refresh_from_db()
    live.expire()
    # Inside a caller's transaction, other threads cannot see the change until that commits.
    transaction.on_commit(live.expire)
    signal.send(Change, change=change)
    return change
