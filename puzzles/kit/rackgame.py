"""What games that are played on a rack of tiles around a centre have in common."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, Protocol, TypeVar

from lexicon.index import Lexicon
from lexicon.language import Language
from lexicon.languages import ENGLISH
from puzzles.kit.clues import ClueWord, forfeited
from puzzles.kit.dice import Dice
from puzzles.kit.game import Game
from puzzles.kit.moves import MoveRequest, Play
from puzzles.kit.racks import Rack, centre_of, lay_out
from puzzles.kit.readouts import Reading, read_rack
from puzzles.kit.results import Answer
from puzzles.kit.solving import Field, read_centre
from puzzles.kit.text import Phrase

CUSTOM_LAYOUTS = 20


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
    def read_letters(self, text: str, language: Language = ENGLISH) -> str:
        """A board's letters as someone typed them. Raises BadBoard."""

    @abstractmethod
    def solve(self, letters: str, centre: str, lexicon: Lexicon) -> list[Answer]: ...

    @property
    def has_fixed_letters(self) -> bool:
        return True

    def fingerprint(self, board: RackBoardT) -> str:
        return "".join(sorted(board.letters))

    def are_alike(self, fingerprint: str, other: str) -> bool:
        return (Counter(fingerprint) - Counter(other)).total() <= 1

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

    def can_be_won(self, board: RackBoardT, plays: Sequence[Play], lexicon: Lexicon) -> bool:
        result, common = self.result(board, plays, lexicon), self.clue_words(board, plays, lexicon)
        spent = forfeited(common) | {play.word for play in result.words}

        def are_enough(words: Iterable[ClueWord | Answer]) -> bool:
            left = [each.word for each in words if each.word not in spent]
            gain = len(left) if result.unit == "word" else sum(map(self.points, left))
            return result.progress + gain >= result.goal.needs

        # Rare words count too, but it takes a search to list them.
        return are_enough(common) or are_enough(self.answers(board, lexicon))

    def read(self, tiles: str, entry: MoveRequest, lexicon: Lexicon) -> Reading:
        return read_rack(self.rack(tiles), centre_of(tiles), entry)


def rack_fields(read_letters: Callable[[str, Language], str]) -> list[Field]:
    """What the solver asks of a rack."""
    return [
        Field("letters", Phrase("Letters"), read_letters, Phrase("All of them, the centre too.")),
        Field("centre", Phrase("Centre"), read_centre),
    ]


def familiar_pool(answers: Iterable[Answer]) -> tuple[str, ...]:
    return tuple(sorted(answer.word for answer in answers if answer.familiar))


def custom_layout(
    letters: str, centre: str, is_rude: Callable[[str], bool] = lambda layout: False
) -> str:
    """Shuffled, since people type the word that a rack spells, but the same way every time."""
    tiles = "".join(sorted(letters))
    dice = Dice("custom", tiles, centre)
    return min((lay_out(tiles, centre, dice) for _ in range(CUSTOM_LAYOUTS)), key=is_rude)
