from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext as _

from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.access import NotServed
from puzzles.core.kinds import Kind
from puzzles.core.models import Puzzle
from puzzles.core.registry import register_kind
from puzzles.kit import Phrase
from puzzles.screening.spoilers import spoiled_puzzle
from puzzles.web.rates import SOLVER_CALLS


class CustomKind(Kind):
    """A board that someone typed into the solver."""

    name = "custom"
    label = Phrase.in_context("kind of puzzle", "Custom")
    counts_in_stats = False
    can_be_replayed = True
    prints_before_start = True
    slow_to_solve = True

    def title(self, puzzle: Puzzle) -> str:
        return _("Your own board")

    def may_start(self, puzzle: Puzzle, visitor: Visitor) -> bool:
        """Anyone may hold the link to a copy of a daily, and ending it would show the answers."""
        if spoiled_puzzle(puzzle.game, puzzle.fingerprint, visitor):
            raise NotServed(
                _(
                    "This board would give away a current daily, or a round that you have open. "
                    "End that round first."
                )
            )
        return True

    def known_boards(self, player: Player) -> Q:
        """All of them."""
        return Q()

    def before_listing_answers(self, request: HttpRequest) -> None:
        """It costs as much as asking the solver."""
        SOLVER_CALLS.count(request)


CUSTOM = register_kind(CustomKind())
