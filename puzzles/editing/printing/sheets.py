"""What goes on a puzzle's sheet and in its key, and who may have each."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.accounts.visitors import Visitor
from puzzles.core.access import NotServed
from puzzles.core.models import Puzzle
from puzzles.core.state import READY, RoundState
from puzzles.core.today import still_counts
from puzzles.kit import BONUS, Answer, Target

# What a key has room for on one page of A4 or Letter, with the sizes in paper.css.
PATHS_IN_A_ROW = 6
SMALL_PATHS_IN_A_ROW = 8
LETTERS_IN_LARGE_PRINT = 3200
LETTERS_ON_A_PAGE = 7400
LETTERS_IN_A_ROW_OF_PATHS = 1150
# The room that a rare word's letter takes, beside a familiar word's.
SMALL_PRINT = 0.8


@dataclass(frozen=True)
class Sheet:
    puzzle: Puzzle
    # How many letters of answers it can list.
    room: float = LETTERS_ON_A_PAGE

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
        """Without sensitive words, since paper is passed round. Empty if the letters change."""
        puzzle, lexicon = self.puzzle, self.state.lexicon
        if not puzzle.game.has_fixed_letters:
            return []
        answers = puzzle.game.answers(puzzle.board, lexicon)
        return [answer for answer in answers if lexicon.is_askable(answer.word)]

    @property
    def starred(self) -> list[Answer]:
        return _by_points(filter(self._is_starred, self._answers))

    @property
    def familiar(self) -> list[Answer]:
        return _by_points(answer for answer in self._listed if answer.familiar)

    @property
    def others(self) -> list[Answer]:
        return _by_points(answer for answer in self._listed if not answer.familiar)

    @cached_property
    def grid(self) -> str:
        return self.puzzle.game.grid(self.puzzle.board)

    @cached_property
    def drawn(self) -> list[Answer]:
        """The words whose paths a key shows: the author's, or else the longest familiar ones."""
        longest = [answer for answer in self._answers if answer.familiar][:PATHS_IN_A_ROW]
        return (self.starred or longest) if self.grid else []

    @property
    def has_many_paths(self) -> bool:
        return len(self.drawn) > 2 * PATHS_IN_A_ROW

    @property
    def _room_for_paths(self) -> int:
        in_a_row = SMALL_PATHS_IN_A_ROW if self.has_many_paths else PATHS_IN_A_ROW
        return ceil(len(self.drawn) / in_a_row) * LETTERS_IN_A_ROW_OF_PATHS

    @cached_property
    def _listed(self) -> list[Answer]:
        """As many as fit on the page. Players find short and familiar words, so those stay."""
        room = self.room - self._room_for_paths
        rest = [answer for answer in self._answers if not self._is_starred(answer)]
        kept = set()
        for answer in sorted(rest, key=lambda answer: (not answer.familiar, len(answer.word))):
            room -= len(f"{answer.word}, ") * (1 if answer.familiar else SMALL_PRINT)
            if room < 0:
                break
            kept.add(answer)
        return [answer for answer in rest if answer in kept]

    @property
    def unlisted(self) -> int:
        return len(self._answers) - len(self.starred) - len(self._listed)

    @property
    def is_crowded(self) -> bool:
        letters = sum(len(f"{answer.word}, ") for answer in self._answers)
        return letters + self._room_for_paths > LETTERS_IN_LARGE_PRINT

    def _is_starred(self, answer: Answer) -> bool:
        has_flair = self.state.flair(answer.word) not in ("", BONUS)
        return answer.familiar and (has_flair or answer.word in self.puzzle.own_words)


def _by_points(answers: Iterable[Answer]) -> list[Answer]:
    """A key has a line for each score, and a bonus can put a short word above a longer one."""
    return sorted(answers, key=lambda answer: -answer.points)


def may_see_key(state: RoundState, visitor: Visitor) -> bool:
    return state.answers_are_open or state.puzzle.policy.shows_key_to(state.puzzle, visitor)


def may_see_board(state: RoundState, visitor: Visitor) -> bool:
    """A board that is hidden until Start is not printed while the round could still be ranked."""
    puzzle = state.puzzle
    if state.phase != READY or may_see_key(state, visitor):
        return True
    if puzzle.date:
        return not still_counts(visitor, puzzle.date, None, state.now)
    return puzzle.policy.prints_before_start
