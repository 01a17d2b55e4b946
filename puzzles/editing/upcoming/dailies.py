"""Looking at a daily ahead of its date, and what that costs whoever looks."""

from datetime import date, timedelta
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from lexicon.live import fresh_snapshot
from puzzles.core.dealing import daily_puzzle, first_date
from puzzles.core.models import Puzzle, Round
from puzzles.core.registry import Series
from puzzles.core.scheduling import schedule_daily
from puzzles.editing.upcoming.kind import DRAFT, PROOF
from puzzles.editing.upcoming.models import Proof

PLANNING_HORIZON = timedelta(days=366)


def desk_dates(today: date) -> tuple[date, date]:
    """The first and the last date that the desk shows."""
    return min(first_date(), today), today + PLANNING_HORIZON


def dailies_for(editor: User) -> QuerySet[Any]:
    """Each has `is_started`, and `is_seen` if showing it to this editor would cost her nothing."""
    rounds = Round.objects.filter(puzzle=OuterRef("pk"))
    ended = rounds.filter(player__user=editor, attempt=1, closes_at__lte=timezone.now())
    previews = Puzzle.previewed_by.through.objects.filter(puzzle=OuterRef("pk"), user=editor)
    return Puzzle.objects.filter(date__isnull=False).annotate(
        is_started=Exists(rounds), is_seen=Exists(previews) | Exists(ended)
    )


def show(series: Series, day: date, editor: User, today: date) -> Puzzle:
    """The day's daily, dealt if need be. From now on the editor is not ranked in it."""
    if day < today:
        puzzle = daily_puzzle(series.game, day, series.name)
    else:
        # Fresh, so that a daily dealt now leaves out a word that was withdrawn a moment ago.
        puzzle, _dealt = schedule_daily(series.game, day, fresh_snapshot().lexicon, series.name)
    with transaction.atomic():
        # Waits for an edit that is under way, which leaves nothing to mark.
        locked = Puzzle.objects.select_for_update().filter(pk=puzzle.pk).first()
        if locked and dailies_for(editor).filter(pk=puzzle.pk, is_seen=False).exists():
            # The leaderboards hear of it, and unrank a round that she could still win.
            puzzle.previewed_by.add(editor)
    return puzzle


def copy_of(puzzle: Puzzle, kind: str, **fields: Any) -> Puzzle:
    """An unsaved copy, with all that an editor has done to it."""
    kept = ("series_name", "rating", "is_chosen", "note", "full_board", "from_practice_id")
    return puzzle.copy_as(kind, **{name: getattr(puzzle, name) for name in kept} | fields)


def viewers_of_drafts(daily: Puzzle) -> set[int]:
    """The users who have seen this daily's board as a candidate, or on another day."""
    game = daily.game
    featured = game.featured(daily.board)
    previews = Puzzle.previewed_by.through.objects.filter(
        puzzle__kind=DRAFT.name, puzzle__slug=daily.slug
    )
    return {
        user
        for user, fingerprint, stored in previews.values_list(
            "user", "puzzle__fingerprint", "puzzle__stored_board"
        )
        # A scramble's theme is the same puzzle, however it is jumbled.
        if fingerprint == daily.fingerprint
        or (len(featured) > 1 and game.featured(game.load(stored)) == featured)
    }


@transaction.atomic
def new_proof(daily: Puzzle, editor: User) -> Puzzle | None:
    """A fresh copy for her to play. None if the daily has just been replaced."""
    if not Puzzle.objects.select_for_update().filter(pk=daily.pk).first():
        return None
    puzzle = copy_of(daily, PROOF.name, from_practice_id=None)
    puzzle.save()
    Proof.objects.create(puzzle=puzzle, daily=daily, editor=editor)
    return puzzle
