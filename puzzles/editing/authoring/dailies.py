"""Setting an authored puzzle as a daily."""

from datetime import date

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import IntegrityError, transaction
from django.db.models import Q

from puzzles.accounts.models import Player
from puzzles.core.kinds import DAILY
from puzzles.core.models import Puzzle
from puzzles.core.registry import Series
from puzzles.editing.authoring.models import AuthoredPuzzle


class CannotSet(Exception):
    """The message is for the reviewer."""


def set_as_daily(authored: AuthoredPuzzle, day: date, reviewer: AbstractBaseUser) -> None:
    """Its link closes until the date has passed, and nobody who has seen it is ranked."""
    try:
        with transaction.atomic():
            _set(authored, day, reviewer)
    except IntegrityError:
        raise CannotSet("That date’s daily was dealt just now. Try again.") from None


@transaction.atomic
def withdraw(authored: AuthoredPuzzle) -> None:
    """The date gets a dealt daily instead, and the puzzle's link opens again."""
    if daily := Puzzle.objects.select_for_update().filter(pk=authored.daily_id or 0).first():
        _delete_unstarted(daily)


def _set(authored: AuthoredPuzzle, day: date, reviewer: AbstractBaseUser) -> None:
    # The lock waits for an edit that is under way.
    Puzzle.objects.select_for_update().filter(pk=authored.puzzle_id).first()
    unset = AuthoredPuzzle.objects.filter(
        pk=authored.pk, puzzle=authored.puzzle_id, daily=None, taken_down=False
    )
    if not unset.exists():
        raise CannotSet("That puzzle is a daily already, or has been changed or taken down.")
    mode = authored.puzzle.mode
    series = Series(authored.game, mode if mode in authored.game.extra_daily_modes else "")
    if dealt := Puzzle.objects.select_for_update().filter(**series.lookup, date=day).first():
        if other := AuthoredPuzzle.objects.filter(daily=dealt).first():
            raise CannotSet(f"“{other.shown_title}” is set for that date. Withdraw it first.")
        _delete_unstarted(dealt)
    daily = authored.puzzle.copy_as(DAILY.name, date=day, series_name=series.name)
    daily.save()
    unset.update(daily=daily)
    have_seen = Player.objects.filter(
        Q(pk=authored.author_id) | Q(puzzle_entries__authored=authored)
    )
    daily.previewed_by.add(
        reviewer.pk, *have_seen.exclude(user=None).values_list("user", flat=True)
    )


def _delete_unstarted(daily: Puzzle) -> None:
    if daily.rounds.exists():
        raise CannotSet("Someone has started that date’s daily, so it stays.")
    daily.delete()
