"""Who may open which puzzle."""

from datetime import date
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.accounts.visitors import Visitor
from puzzles.core.models import Puzzle, Round
from puzzles.core.registry import all_games, games
from puzzles.core.state import RoundState, history_at
from puzzles.kit import Game, Reason
from puzzles.web.formats import date_as


class NotServed(Http404):
    """A 404 whose message is meant for the player."""


class Paused(NotServed):
    """A refusal that will pass. Its status is 423, so a page keeps its moves and resends them."""

    def __init__(self, message: str, puzzle: Puzzle) -> None:
        super().__init__(message)
        self.retry_url = puzzle.get_absolute_url()


def before_the_archive(first: date) -> NotServed:
    return NotServed(_("The archive begins on %(date)s.") % {"date": date_as(first, "full")})


def served_game(slug: str) -> Game[Any]:
    """For a view whose address does not go through the `game` converter."""
    if slug not in games():
        raise NotServed(switched_off(slug))
    return games()[slug]


def switched_off(slug: str) -> str:
    """What to tell a player who asks for a game that is off. Empty for any other slug."""
    if slug in games() or slug not in all_games():
        return ""
    return _("%(game)s is switched off on this site.") % {"game": all_games()[slug].title}


def find_puzzle(game: Game[Any], key: UUID) -> Puzzle:
    """A puzzle by its key, kept in memory for its moves, since a board never changes.

    Its rating and note may be old, and it may have been replaced. A page uses `stored_puzzle`.
    """
    puzzle = cached_puzzle(game, key)
    if puzzle.policy.can_be_respelt:
        spellings = Puzzle.objects.filter(key=key).values_list("own_spellings", flat=True)
        puzzle.own_spellings = spellings.first() or puzzle.own_spellings
    return puzzle


@lru_cache(maxsize=128)
def cached_puzzle(game: Game[Any], key: UUID) -> Puzzle:
    return stored_puzzle(game, key)


def stored_puzzle(game: Game[Any], key: UUID) -> Puzzle:
    try:
        return Puzzle.objects.get(slug=game.slug, key=key)
    except Puzzle.DoesNotExist:
        raise NotServed(
            _("There is no such puzzle. It may have been replaced by a new one.")
        ) from None


def check_open_to(puzzle: Puzzle, visitor: Visitor) -> None:
    if visitor.is_pupil and not puzzle.policy.open_to_pupils:
        raise PermissionDenied
    puzzle.policy.check_served(puzzle)


def check_may_start(puzzle: Puzzle, visitor: Visitor, attempt: int) -> None:
    if not puzzle.policy.may_start(puzzle, visitor):
        raise NotServed(
            _("That daily is not out yet.") if puzzle.date else _("This puzzle is not open to you.")
        )
    if attempt > 1:
        previous = find_round(puzzle, visitor, attempt - 1)
        if not (puzzle.policy.can_be_replayed and previous and previous.is_over(timezone.now())):
            raise NotServed(_("There is no such round."))


def check_allows_hints(puzzle: Puzzle) -> None:
    if not puzzle.policy.allows_hints:
        raise NotServed(str(Reason.NO_HINTS.value))


def find_round(puzzle: Puzzle, visitor: Visitor, attempt: int | None = None) -> Round | None:
    """The visitor's own round, and by default their latest. No URL can ask for another player's."""
    player = visitor.player
    own = player.rounds.filter(puzzle=puzzle) if player else []
    rounds = {round_.attempt: round_ for round_ in own}
    # Logging in can leave a replay of a daily, or of a first try that is still open.
    is_replaying = (
        puzzle.policy.can_be_replayed and 1 in rounds and rounds[1].is_over(timezone.now())
    )
    return rounds.get(attempt or (max(rounds) if is_replaying else 1))


def open_round(puzzle: Puzzle, visitor: Visitor, attempt: int | None = None) -> RoundState:
    """The state of the visitor's round at a puzzle, if they may see it. Stores nothing."""
    check_open_to(puzzle, visitor)
    round_ = find_round(puzzle, visitor, attempt)
    attempt = round_.attempt if round_ else attempt or 1
    if round_ is None:
        check_may_start(puzzle, visitor, attempt)
    history = history_at(puzzle, round_)
    return RoundState(puzzle, attempt, round_, history, puzzle.lexicon, timezone.now())
