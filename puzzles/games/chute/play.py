"""A round of Letter Chute: words, undos, restarts and questions to the coach."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from lexicon.index import Lexicon
from puzzles.games.chute import rules
from puzzles.games.chute.goal import tiles_to_win
from puzzles.games.chute.rules import EMPTY_CHUTE, Board, Columns, format_columns, playable_grid
from puzzles.games.chute.solver import has_word
from puzzles.kit import (
    WORD,
    MoveRequest,
    Play,
    Rank,
    Reason,
    Refusal,
    Result,
    Target,
    judge_trail,
    ranks_below,
    requested_trail,
    trail_points,
)

UNDO = "undo"
RESTART = "restart"
COACH = "coach"
# The first question gets yes or no, and the second a word.
QUESTIONS_FOR_A_WORD = 2
# How many undos in a row a page can show without waiting for the server.
MAX_UNDOS_AHEAD = 50


@dataclass
class PlayState:
    """Where a round's moves have led. It judges the next one, and steps on with `record`."""

    # From the start to now, and the words between them. Undone moves are taken out.
    positions: list[Columns]
    words: list[Play]
    plays: list[Play]
    lexicon: Lexicon
    # The positions and words as they stood before each word or restart that Undo can take back.
    undo_stack: list[tuple[list[Columns], list[Play]]] = field(default_factory=list)

    @property
    def position(self) -> Columns:
        return self.positions[-1]

    @property
    def position_names(self) -> list[str]:
        return [format_columns(position) for position in self.positions]

    @property
    def undo_names(self) -> list[str]:
        """The positions that Undo would go back through, oldest first, and then this one."""
        earlier = [positions[-1] for positions, _ in self.undo_stack[-MAX_UNDOS_AHEAD:]]
        return [format_columns(position) for position in (*earlier, self.position)]

    @property
    def tiles_left(self) -> int:
        return rules.tile_count(self.position)

    @property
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

    def judge(self, move: MoveRequest) -> Play | None:
        if move.kind not in (WORD, UNDO, RESTART, COACH):
            raise Refusal(Reason.UNKNOWN_MOVE)
        if move.at != format_columns(self.position):
            raise Refusal(Reason.STALE_POSITION, move.word)
        if move.kind == WORD:
            return _judge_word(self.position, move, self.lexicon)
        if move.kind == COACH:
            has_more_to_say = self.questions < QUESTIONS_FOR_A_WORD and not self.stuck
            return Play(COACH) if has_more_to_say else None
        if move.kind == UNDO and self.undo_stack:
            _, words_before = self.undo_stack[-1]
            return Play(UNDO, points=_points(words_before) - _points(self.words))
        if move.kind == RESTART and self.words:
            return Play(RESTART, points=-_points(self.words))
        raise Refusal(Reason.NOTHING_TO_UNDO)

    def record(self, play: Play) -> None:
        self.plays.append(play)
        if play.kind in (WORD, RESTART):
            self.undo_stack.append((self.positions, self.words))
        if play.kind == WORD:
            self.positions = [*self.positions, rules.drop(self.position, play.trail)]
            self.words = [*self.words, play]
        elif play.kind == RESTART:
            self.positions, self.words = self.positions[:1], []
        elif play.kind == UNDO:
            self.positions, self.words = self.undo_stack.pop()


def play_state_after(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> PlayState:
    play_state = PlayState([board.columns], [], [], lexicon)
    for play in plays:
        play_state.record(play)
    return play_state


def judge(board: Board, plays: Sequence[Play], move: MoveRequest, lexicon: Lexicon) -> Play | None:
    return play_state_after(board, plays, lexicon).judge(move)


def _points(plays: Sequence[Play]) -> int:
    return sum(play.points for play in plays)


def _judge_word(position: Columns, move: MoveRequest, lexicon: Lexicon) -> Play:
    grid = playable_grid(position)
    trail = requested_trail(grid, move.trail, move.word)
    word = judge_trail(grid, trail, lexicon)
    bonus = rules.CLEAR_BONUS if rules.drop(position, trail) == EMPTY_CHUTE else 0
    return Play(WORD, word, trail_points(word) + bonus, trail)


def result(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> Result:
    play_state = play_state_after(board, plays, lexicon)
    clear = Target(Rank("Clear"), tiles_to_win(board, lexicon))
    return Result(
        score=_points(plays),
        words=play_state.words,
        unit="tile",
        progress=rules.tile_count(board.columns) - play_state.tiles_left,
        targets=[*ranks_below(clear), clear, Target(Rank("Flawless"), clear.needs, unaided=True)],
        goal=clear,
        finished=not play_state.tiles_left,
        penalty=play_state.uses[UNDO] + play_state.uses[RESTART],
        assisted=play_state.uses[COACH] > 0,
    )
