"""What goes on a puzzle's sheet and in its key, and who may have each."""

from dataclasses import dataclass
from functools import cached_property

from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.accounts.visitors import Visitor
from puzzles.core.access import NotServed
from puzzles.core.models import Puzzle
from puzzles.core.state import READY, RoundState
from puzzles.core.today import still_counts
from puzzles.kit import BONUS, Answer, Target


@dataclass(frozen=True)
class Sheet:
    puzzle: Puzzle

    def __post_init__(self) -> None:
        if not self.puzzle.game.print_folder:
            raise NotServed(_("%(game)s cannot be printed.") % {"game": self.puzzle.game.title})

    @cached_property
    def state(self) -> RoundState:
        """Before the first move, however far the visitor has got."""
        return RoundState(self.puzzle, 1, None, {}, self.puzzle.lexicon, timezone.now())

    @property
    def partials(self) -> dict[str, str]:
        folder = self.puzzle.game.print_folder
        return {name: f"{folder}/print.html#{name}" for name in ("board", "rules", "key")}

    @property
    def targets(self) -> list[Target]:
        """On paper nobody gets help, so a rank for doing without it means nothing."""
        return [each for each in self.state.result.targets if each.needs and not each.unaided]

    @cached_property
    def _answers(self) -> list[Answer]:
        """A game without fixed letters lists its own. Paper is passed round, so all are polite."""
        puzzle, lexicon = self.puzzle, self.state.lexicon
        if not self.state.has_fixed_letters:
            return []
        answers = puzzle.game.answers(puzzle.board, lexicon)
        return [answer for answer in answers if lexicon.is_askable(answer.word)]

    @property
    def starred(self) -> list[Answer]:
        return [answer for answer in self._answers if self._is_starred(answer)]

    @property
    def familiar(self) -> list[Answer]:
        return [a for a in self._answers if a.familiar and not self._is_starred(a)]

    @property
    def others(self) -> list[Answer]:
        return [answer for answer in self._answers if not answer.familiar]

    def _is_starred(self, answer: Answer) -> bool:
        has_flair = self.state.flair(answer.word) not in ("", BONUS)
        return answer.familiar and (has_flair or answer.word in self.puzzle.own_words)


def may_see_key(state: RoundState, visitor: Visitor) -> bool:
    return state.answers_are_open or state.puzzle.policy.shows_key_to(state.puzzle, visitor)


def may_see_board(state: RoundState, visitor: Visitor) -> bool:
    """A board that waits behind Start is kept there for as long as the round could be ranked."""
    puzzle = state.puzzle
    if state.phase != READY or may_see_key(state, visitor):
        return True
    if puzzle.date:
        return not still_counts(visitor, puzzle.date, None, state.now)
    return puzzle.policy.prints_before_start
