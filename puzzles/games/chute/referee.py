from collections.abc import Iterable

from lexicon.index import Lexicon
from puzzles.games.chute.play import play_state_after
from puzzles.games.chute.rules import Board
from puzzles.kit import Game, MoveRequest, Play, Referee


class ChuteReferee(Referee[Board]):
    """Undos make a history long, so this follows it once and then takes one step for each move."""

    def __init__(
        self, game: Game[Board], board: Board, plays: Iterable[Play], lexicon: Lexicon
    ) -> None:
        super().__init__(game, board, plays, lexicon)
        self._state = play_state_after(board, self.plays, lexicon)

    def judge(self, move: MoveRequest) -> Play | None:
        return self._state.judge(move)

    def record(self, play: Play) -> None:
        super().record(play)
        self._state.record(play)

    @property
    def finished(self) -> bool:
        return not self._state.tiles_left
