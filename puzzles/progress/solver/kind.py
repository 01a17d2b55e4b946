from django.http import HttpRequest
from django.utils.translation import gettext as _

from puzzles.accounts.visitors import Visitor
from puzzles.core.kinds import Kind
from puzzles.core.models import Puzzle
from puzzles.limits.rates import SOLVER_CALLS
from puzzles.progress.solver.spoilers import custom_gate


class CustomKind(Kind):
    """A board that someone typed into the solver."""

    name = "custom"
    counts_in_stats = False
    can_be_replayed = True
    prints_before_start = True
    slow_to_solve = True

    def title(self, puzzle: Puzzle) -> str:
        return _("Your own board")

    def may_start(self, puzzle: Puzzle, visitor: Visitor) -> bool:
        return custom_gate(puzzle, visitor)

    def before_listing_answers(self, request: HttpRequest) -> None:
        """It costs as much as asking the solver."""
        SOLVER_CALLS.count(request)


CUSTOM = CustomKind()
