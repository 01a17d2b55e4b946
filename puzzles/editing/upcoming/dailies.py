"""Looking at a daily ahead of its date, and dealing it again."""

import secrets
from dataclasses import dataclass, field
from datetime import date, timedelta

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import transaction
from django.db.models import Exists, OuterRef

from lexicon.index import Lexicon
from lexicon.overlay import with_own_words
from lexicon.words import Status
from puzzles.core.dealing import store_daily
from puzzles.core.models import Puzzle, Round
from puzzles.core.registry import Series
from puzzles.core.scheduling import choose_board

DAYS_AHEAD = 14


class CannotRedeal(Exception):
    """The message says why."""


@dataclass(frozen=True)
class Preview:
    """A date's daily. All but the date is empty until the reviewer has asked to see it."""

    date: date
    puzzle: Puzzle | None = None
    started: bool = False
    # Rarest first, since those are the ones to doubt.
    words: list[str] = field(default_factory=list)
    facts: dict[str, str | int] = field(default_factory=dict)
    # The same words, each with its status now.
    statuses: list[tuple[str, Status | None]] = field(default_factory=list)


def coming_dates(today: date) -> list[date]:
    return [today + timedelta(days=ahead) for ahead in range(DAYS_AHEAD + 1)]


def previews(
    series: Series, dates: list[date], reviewer: AbstractBaseUser, lexicon: Lexicon
) -> list[Preview]:
    """Deals nothing, so a page of them is quick."""
    seen = Puzzle.objects.filter(**series.lookup, date__in=dates, previewed_by=reviewer.pk)
    rounds = Round.objects.filter(puzzle=OuterRef("pk"))
    shown = {
        puzzle.date: _preview(puzzle, puzzle.date, lexicon, started=puzzle.started)
        for puzzle in seen.annotate(started=Exists(rounds))
        if puzzle.date
    }
    return [shown.get(day) or Preview(day) for day in dates]


def _preview(puzzle: Puzzle, day: date, lexicon: Lexicon, *, started: bool) -> Preview:
    counted = puzzle.game.counted_words(puzzle.board, with_own_words(lexicon, puzzle.own_words))
    words = sorted(counted, key=lexicon.frequency)
    statuses = [(word, lexicon.status(word)) for word in words]
    return Preview(day, puzzle, started, words, _facts(puzzle, lexicon), statuses)


def _facts(puzzle: Puzzle, lexicon: Lexicon) -> dict[str, str | int]:
    """The short entries of the board's description, one of which may be a word."""
    return {
        name.replace("_", " "): value
        for name, value in puzzle.game.describe(puzzle.board).items()
        if isinstance(value, str | int) and lexicon.status(str(value)) is not Status.BLOCKED
    }


@transaction.atomic
def mark_previewed(puzzle: Puzzle, reviewer: AbstractBaseUser) -> None:
    """The leaderboards hear of it, and unrank a round that the reviewer could still win."""
    # Waits for a redeal that is under way, which leaves nothing to mark.
    if Puzzle.objects.select_for_update().filter(pk=puzzle.pk).first():
        puzzle.previewed_by.add(reviewer.pk)


def redeal(puzzle: Puzzle, lexicon: Lexicon) -> Puzzle:
    """Store a new daily in its place. It has a new key, since pages cache puzzles by key."""
    game, day = puzzle.game, puzzle.date
    assert day, "only a daily can be redealt"
    board = choose_board(game, day, lexicon, puzzle.series_name, salt=secrets.token_hex(8))
    with transaction.atomic():
        # A round that is starting either commits before this lock is given, and is seen below,
        # or fails on its foreign key, and its player is told that the puzzle was replaced.
        if not Puzzle.objects.select_for_update().filter(pk=puzzle.pk).first():
            raise CannotRedeal("That daily has been redealt already.")
        if puzzle.rounds.exists():
            raise CannotRedeal("Someone has started that daily, so it cannot be redealt.")
        puzzle.delete()
        return store_daily(game, day, board, puzzle.series_name)
