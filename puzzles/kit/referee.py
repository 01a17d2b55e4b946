"""Judges the moves of one request in turn."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Generic, TypeVar

from lexicon.index import Lexicon
from puzzles.kit.moves import MoveRequest, Play

if TYPE_CHECKING:
    from puzzles.kit.game import Game

BoardT = TypeVar("BoardT")


class Referee(Generic[BoardT]):
    """Asks the game afresh at each move. A game whose history is slow to read has a subclass."""

    def __init__(
        self, game: "Game[BoardT]", board: BoardT, plays: Iterable[Play], lexicon: Lexicon
    ) -> None:
        self.game = game
        self.board = board
        self.plays = list(plays)
        self.lexicon = lexicon

    def judge(self, move: MoveRequest) -> Play | None:
        return self.game.judge(self.board, self.plays, move, self.lexicon)

    def record(self, play: Play) -> None:
        self.plays.append(play)

    @property
    def finished(self) -> bool:
        return self.game.result(self.board, self.plays, self.lexicon).finished
