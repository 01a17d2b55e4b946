"""Answers appeals as their words are decided, by whatever means, and follows an undo."""

from collections import defaultdict
from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import transaction

from lexicon.models import Change, Decision, SenseEdit
from puzzles.editing.appeals.claims import Claim
from puzzles.editing.appeals.models import Appeal, Denial

# Appeals to a transaction, so that a large import never holds the write lock for long.
BATCH_SIZE = 200


def decline(word: str, claim: Claim, *, by: AbstractBaseUser, reason: str) -> None:
    with transaction.atomic():
        denial = Denial.objects.create(word=word, claim=claim, by_id=by.pk, reason=reason)
        Appeal.objects.waiting().filter(word=word, claim=claim).update(denial=denial, unread=True)


def reopen(denial: Denial) -> None:
    with transaction.atomic():
        denial.appeals.filter(change=None, edit=None).update(unread=True)
        denial.delete()


def follow_change(change: Change, **kwargs: Any) -> None:
    touched = Appeal.objects.filter(word__in=change.decisions.values("word"))
    ids = list(touched.order_by("pk").values_list("pk", flat=True))
    for start in range(0, len(ids), BATCH_SIZE):
        _reconsider(ids[start : start + BATCH_SIZE])


def follow_edit(word: str, **kwargs: Any) -> None:
    """A report of a definition is upheld for as long as an edit made since then stands."""
    appeals = Appeal.objects.select_for_update().filter(word=word, claim=Claim.DEFINITION)
    edits = SenseEdit.objects.live().filter(word=word, is_clue=False)
    for appeal in appeals.order_by("pk"):
        outcome = appeal.outcome
        appeal.edit = edits.filter(made_at__gte=appeal.made_at).last()
        appeal.unread |= appeal.outcome != outcome
        appeal.save(update_fields=["edit", "unread"])


@transaction.atomic
def _reconsider(ids: list[int]) -> None:
    # Locked first, so that of two reviewers on one word, the second sees both changes.
    locked = Appeal.objects.select_for_update().filter(pk__in=ids).order_by("pk")
    appeals = list(locked.prefetch_related("change", "denial"))
    changes = _live_changes({appeal.word for appeal in appeals})
    for appeal in appeals:
        outcome, answer = appeal.outcome, _answer(appeal, changes[appeal.word])
        if answer != appeal.change:
            appeal.change = answer
            appeal.unread |= appeal.outcome != outcome
            appeal.save(update_fields=["change", "unread"])


def _live_changes(words: set[str]) -> defaultdict[str, list[Change]]:
    """Each word's changes, oldest first."""
    changes = defaultdict(list)
    decisions = Decision.objects.filter(word__in=words).prefetch_related("change")
    for decision in decisions:
        if decision.change.is_live:
            changes[decision.word].append(decision.change)
    for history in changes.values():
        history.sort(key=lambda change: change.applied_in or 0)
    return changes


def _answer(appeal: Appeal, changes: list[Change]) -> Change | None:
    """The change that gives the word its status now, if any since the appeal spoke to it."""
    since = [each for each in changes if each.applied_at and each.applied_at >= appeal.made_at]
    answered = any(Claim(appeal.claim).is_answered_by(change.status) for change in since)
    return since[-1] if answered else None
