"""Which boards a visitor may not have the answers to yet."""

from collections.abc import Container, Iterator
from datetime import UTC, date, datetime
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from lexicon.live import site_language
from puzzles.accounts.visitors import Visitor
from puzzles.core.access import NotServed
from puzzles.core.models import Puzzle
from puzzles.core.registry import KINDS, games
from puzzles.core.streaks import ONE_DAY
from puzzles.core.zones import FURTHEST_AHEAD, FURTHEST_BEHIND
from puzzles.kit import Game, Query


def current_dates(now: datetime) -> tuple[date, date]:
    """From the earliest daily that can still extend a streak, to the latest that is out anywhere.

    A daily scheduled beyond these is treated like any other board. Nobody can tell that its
    answers are a daily's, whereas a refusal would tell them just that.
    """
    now = now.astimezone(UTC)
    return (now - FURTHEST_BEHIND).date() - ONE_DAY, (now + FURTHEST_AHEAD).date()


def spoiled_puzzle(
    game: Game[Any], letters: str, visitor: Visitor, besides: Container[int] = ()
) -> Puzzle | None:
    """An open round's puzzle, or a current daily not yet ended, that these letters give away."""
    if game.solver_form is None:
        return None
    query = Query(letters, game.solver_form.use, site_language())
    for puzzles in _at_stake(visitor, timezone.now()):
        for pk, slug, fingerprint in puzzles.values_list("pk", "slug", "fingerprint"):
            served = games().get(slug)
            if served and pk not in besides and served.is_spoiled_by(fingerprint, query):
                return Puzzle.objects.get(pk=pk)
    return None


def custom_gate(puzzle: Puzzle, visitor: Visitor) -> bool:
    """Anyone may hold the link to a copy of a daily, and ending the copy would show the answers."""
    if spoiled_puzzle(puzzle.game, puzzle.fingerprint, visitor):
        raise NotServed(
            _(
                "This board would give away a current daily, or a round that you have open. "
                "End that round first."
            )
        )
    return True


def _at_stake(visitor: Visitor, now: datetime) -> Iterator[QuerySet[Puzzle]]:
    dailies = Puzzle.objects.filter(date__range=current_dates(now))
    yield from (kind.secret_puzzles(now) for kind in KINDS.values())
    if (player := visitor.player) is None:
        yield dailies
        return
    yield Puzzle.objects.filter(
        Q(rounds__closes_at=None) | Q(rounds__closes_at__gt=now),
        # Logging in can leave a second round on a daily, which the player may never end.
        Q(rounds__attempt=1) | Q(date=None),
        rounds__player=player,
    )
    yield dailies.exclude(pk__in=player.rounds.filter(closes_at__lte=now).values("puzzle"))
