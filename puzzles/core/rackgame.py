"""What games that are played on a rack of tiles around a centre have in common."""

from abc import abstractmethod
from dataclasses import replace
from typing import Any, Protocol, TypeVar

from lexicon.index import Lexicon
from puzzles.core.game import Game
from puzzles.core.moves import MoveRequest
from puzzles.core.racks import Rack, centre_of
from puzzles.core.readouts import Reading, read_rack
from puzzles.core.results import Answer


class RackBoard(Protocol):
    @property
    def letters(self) -> str: ...
    @property
    def pool(self) -> tuple[str, ...]: ...
    @property
    def targets(self) -> dict[str, int]: ...


RackBoardT = TypeVar("RackBoardT", bound=RackBoard)


class RackGame(Game[RackBoardT]):
    @abstractmethod
    def rack(self, letters: str) -> Rack: ...

    @abstractmethod
    def read_letters(self, text: str) -> str:
        """A board's letters as someone typed them. Raises BadBoard."""

    @abstractmethod
    def solve(self, letters: str, centre: str, lexicon: Lexicon) -> list[Answer]: ...

    def fingerprint(self, board: RackBoardT) -> str:
        return "".join(sorted(board.letters))

    def describe(self, board: RackBoardT) -> dict[str, Any]:
        return {
            "letters": board.letters,
            "centre": centre_of(board.letters),
            "pool": len(board.pool),
            "targets": board.targets,
        }

    def answers(self, board: RackBoardT, lexicon: Lexicon) -> list[Answer]:
        """A word is familiar here if the puzzle counted it, whatever the lexicon says now."""
        answers = self.solve(board.letters, centre_of(board.letters), lexicon)
        return [replace(answer, familiar=answer.word in board.pool) for answer in answers]

    def read(self, tiles: str, entry: MoveRequest, lexicon: Lexicon) -> Reading:
        return read_rack(self.rack(tiles), centre_of(tiles), entry)
