"""A round of Letter Chute: words, undos, restarts and questions to the coach."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from lexicon.index import Lexicon
from puzzles.chute import rules
from puzzles.chute.goal import tiles_to_win
from puzzles.chute.rules import EMPTY_CHUTE, Board, Columns, format_columns, playable_grid
from puzzles.chute.solver import has_word
from puzzles.core.moves import WORD, MoveRequest, Play
from puzzles.core.refusals import Reason, Refusal
from puzzles.core.results import Result, Target
from puzzles.core.trails import judge_trail, requested_trail, trail_points

UNDO = "undo"
RESTART = "restart"
COACH = "coach"
# The first question gets yes or no, and the second a word.
QUESTIONS_FOR_A_WORD = 2


@dataclass(frozen=True)
class Course:
    """Where a round's moves have led, once the undone ones are taken out."""

    positions: list[Columns]
    words: list[Play]
    plays: Sequence[Play]
    lexicon: Lexicon

    @property
    def position(self) -> Columns:
        return self.positions[-1]

    @property
    def position_names(self) -> list[str]:
        return [format_columns(position) for position in self.positions]

    @property
    def tiles_left(self) -> int:
        return rules.tile_count(self.position)

    @cached_property
    def stuck(self) -> bool:
        return self.position != EMPTY_CHUTE and not has_word(self.position, self.lexicon)

    @property
    def questions(self) -> int:
        """How often the coach has been asked since the board last changed."""
        return len(list(takewhile(lambda play: play.kind == COACH, reversed(self.plays))))

    @property
    def uses(self) -> dict[str, int]:
        return {
            kind: sum(play.kind == kind for play in self.plays) for kind in (UNDO, RESTART, COACH)
        }


def follow(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> Course:
    positions, words = [board.columns], []
    for play in plays:
        if play.kind == WORD:
            positions.append(rules.drop(positions[-1], play.trail))
            words.append(play)
        elif play.kind == UNDO:
            del positions[-1], words[-1]
        elif play.kind == RESTART:
            del positions[1:], words[:]
    return Course(positions, words, plays, lexicon)


def judge(board: Board, plays: Sequence[Play], move: MoveRequest, lexicon: Lexicon) -> Play | None:
    course = follow(board, plays, lexicon)
    if move.kind not in (WORD, UNDO, RESTART, COACH):
        raise Refusal(Reason.UNKNOWN_MOVE)
    if move.at != format_columns(course.position):
        raise Refusal(Reason.STALE_POSITION, move.word)
    if move.kind == WORD:
        return _judge_word(course.position, move, lexicon)
    if move.kind == COACH:
        return Play(COACH) if course.questions < QUESTIONS_FOR_A_WORD else None
    if not course.words:
        raise Refusal(Reason.NOTHING_TO_UNDO)
    taken_back = course.words[-1:] if move.kind == UNDO else course.words
    return Play(move.kind, points=-sum(play.points for play in taken_back))


def _judge_word(position: Columns, move: MoveRequest, lexicon: Lexicon) -> Play:
    grid = playable_grid(position)
    trail = requested_trail(grid, move.trail, move.word)
    word = judge_trail(grid, trail, lexicon)
    bonus = rules.CLEAR_BONUS if rules.drop(position, trail) == EMPTY_CHUTE else 0
    return Play(WORD, word, trail_points(word) + bonus, trail)


def result(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> Result:
    course = follow(board, plays, lexicon)
    clear = Target("Clear", tiles_to_win(board, lexicon))
    return Result(
        score=sum(play.points for play in plays),
        words=course.words,
        unit="tile",
        progress=rules.tile_count(board.columns) - course.tiles_left,
        targets=[clear],
        goal=clear,
        finished=not course.tiles_left,
        penalty=course.uses[UNDO] + course.uses[RESTART],
        assisted=course.uses[COACH] > 0,
    )
