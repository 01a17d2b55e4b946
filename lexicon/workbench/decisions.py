"""Gives words a status, and takes it back."""

import logging
import shutil
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

from django import db
from django.contrib.auth.base_user import AbstractBaseUser
from django.db import connection, transaction
from django.db.models import Q
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from lexicon import live
from lexicon.lists import LONGEST_WORD
from lexicon.models import LONGEST_REASON, Change, Decision, Revision, Upload
from lexicon.snapshots import JoinedText
from lexicon.wording import interpolate, quoted, status_name
from lexicon.words import Status

# None stands for the command line.
Reviewer = AbstractBaseUser | None

# Each is sent with `change`, whose words are `change.decisions`. There may be a million.
change_applied = Signal()
change_undone = Signal()

# Older versions of SQLite take 999 parameters.
BATCH_SIZE = 900
# Between batches. SQLite keeps no queue for its write lock, so a player's move needs a gap.
# A move that finds the lock taken tries again after 1, 3 and 8 ms, so it meets a gap this long.
PAUSE_SECONDS = 0.008
ABANDONED_AFTER = timedelta(days=1)
# A change that is still half stored by then was cut off, and could not clear itself away.
CUT_OFF_AFTER = timedelta(minutes=30)
# SQLite needs room even to delete rows, so a large change stops before the disk is quite full.
MIN_FREE_BYTES = 16 * 1024 * 1024

logger = logging.getLogger(__name__)


class DecisionError(Exception):
    """A change cannot be made or undone. The message says why."""


class OverriddenWords(NamedTuple):
    """Words that another change keeps from going back."""

    change: Change
    words: list[str]

    def __str__(self) -> str:
        if (more := len(self.words) - 5) > 0:
            message = ngettext(
                "Change %(number)s still keeps %(words)s and %(count)s more %(status)s.",
                "Change %(number)s still keeps %(words)s and %(count)s more %(status)s.",
                more,
            )
        else:
            message = _("Change %(number)s still keeps %(words)s %(status)s.")
        return interpolate(
            message,
            number=str(self.change.pk),
            words=quoted(self.words[:5]),
            count=more,
            status=status_name(self.change.status),
        )


def decide(words: Iterable[str], status: Status, *, by: Reviewer, reason: str) -> Change:
    """A word that is typed with accents keeps that spelling. One without keeps the one it has."""
    language, typed = live.site_language(), list(words)
    played, spellings = map(language.fold, typed), language.spellings_of(typed)
    return apply(stage(played, status, by=by, reason=reason, spellings=spellings))


def stage(
    words: Iterable[str],
    status: Status,
    *,
    by: Reviewer,
    reason: str,
    file_name: str = "",
    spellings: Mapping[str, str] | None = None,
) -> Change:
    """Store a change that counts for nothing until it is applied."""
    ordered, spelt = live.site_language().in_order(dict.fromkeys(words)), spellings or {}
    _check(ordered, reason.strip())
    change = Change(
        status=Status(status),
        reason=reason.strip(),
        file_name=file_name,
        by_id=by.pk if by else None,
        by_command=by is None,
    )
    with all_or_nothing(change):
        change.save()
        for start in range(0, len(ordered), BATCH_SIZE):
            if start:
                _check_room()
                time.sleep(PAUSE_SECONDS)
            _store(change, ordered[start : start + BATCH_SIZE], spelt)
        change.size = len(ordered)
        change.save(update_fields=["size"])
    return change


def apply(change: Change) -> Change:
    ready = Change.objects.staged().filter(pk=change.pk, size__gt=0)
    with all_or_nothing(change), transaction.atomic():
        applied = ready.update(applied_in=Revision.advance(), applied_at=timezone.now())
        transaction.set_rollback(not applied)
    if not applied:
        raise DecisionError(
            _("Change %(number)s has already been applied or discarded.") % {"number": change.pk}
        )
    return _announce(change_applied, change)


@contextmanager
def all_or_nothing(change: Change | None = None) -> Iterator[None]:
    """If storing fails, discard the staged change, and raise a DecisionError with the cause."""
    try:
        yield
    except BaseException as error:
        # If this fails too, `discard_abandoned` finishes it.
        with suppress(db.Error):
            if change and change.pk:
                discard(change)
        if not isinstance(error, Exception):
            raise
        if not isinstance(error, db.Error | OSError):
            logger.exception("Storing a change failed")
        cause = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
        raise DecisionError(
            _("No word has changed, since saving failed: %(cause)s.") % {"cause": cause}
        ) from error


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
            raise DecisionError(
                _("Change %(number)s is not in force, so it cannot be undone.")
                % {"number": change.pk}
            )
    return _announce(change_undone, change)


def still_overridden(undone: Change) -> list[OverriddenWords]:
    """The words that an undo left as they were, by the change that holds them.

    That is a later change, or an earlier one that gave them the same status.
    """
    sharing = Decision.objects.filter(
        word__in=undone.decisions.values("word"), change__in=Change.objects.live()
    )
    words_by_change = dict(sharing.values_list("change").annotate(words=JoinedText("word")))
    holds = []
    settled: set[str] = set()
    for change in Change.objects.filter(pk__in=words_by_change).order_by("-applied_in"):
        words = set(words_by_change[change.pk].split()) - settled
        settled |= words
        is_later = (change.applied_in or 0) > (undone.applied_in or 0)
        if words and (is_later or change.status == undone.status):
            holds.append(OverriddenWords(change, sorted(words)))
    return holds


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
    cut_off = Q(size=None, staged_at__lt=timezone.now() - CUT_OFF_AFTER)
    for change in Change.objects.staged().filter(Q(staged_at__lt=cutoff) | cut_off):
        discard(change)


def _check_room() -> None:
    file = Path(connection.settings_dict["NAME"])
    is_local = connection.vendor == "sqlite" and file.exists()
    if is_local and shutil.disk_usage(file.parent).free < MIN_FREE_BYTES:
        raise OSError(_("the disk is full"))


def _store(change: Change, words: list[str], spellings: Mapping[str, str]) -> None:
    rows = [Decision(change_id=change.pk, word=w, spelling=spellings.get(w)) for w in words]
    Decision.objects.bulk_create(rows)


def _check(words: list[str], reason: str) -> None:
    if not words:
        raise DecisionError(_("Choose at least one word."))
    if not 0 < len(reason) <= LONGEST_REASON:
        raise DecisionError(
            _("Give a reason, in at most %(most)s characters.") % {"most": LONGEST_REASON}
        )
    language = live.site_language()
    for word in words:
        if not language.is_word(word) or len(word) > LONGEST_WORD:
            message = _("“%(word)s” is not 1 to %(most)s letters from %(first)s to %(last)s.")
            first, last = language.alphabet[0], language.alphabet[-1]
            raise DecisionError(
                interpolate(message, word=word[:80], most=LONGEST_WORD, first=first, last=last)
            )


def _announce(signal: Signal, change: Change) -> Change:
    change.refresh_from_db()
    live.expire()
    # Inside a caller's transaction, other threads cannot see the change until that commits.
    transaction.on_commit(live.expire)
    signal.send(Change, change=change)
    return change
