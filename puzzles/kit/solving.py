"""What a game tells the solver page, and how it keeps that page from giving its puzzles away."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from lexicon.language import Language
from lexicon.languages import ENGLISH
from puzzles.kit.results import Answer


class LetterUse(Enum):
    """How a solver makes words from the letters that it is given."""

    ALONG_TRAILS = auto()
    ALL_AT_ONCE = auto()
    AT_MOST_ONCE = auto()
    ANY_NUMBER_OF_TIMES = auto()


@dataclass(frozen=True)
class Query:
    """What someone has asked of a solver, in terms that any game can judge."""

    letters: str
    use: LetterUse
    language: Language = ENGLISH


@dataclass(frozen=True)
class Solved:
    mode: str
    # None if there is no board to draw.
    board: Any
    answers: Sequence[Answer]
    playable: bool
    # Why it cannot be played, if that is for another reason than a lack of words.
    note: str = ""

    @property
    def points(self) -> int:
        return sum(answer.points for answer in self.answers)


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    # Takes the text, and by name the earlier fields' values and `language`. Raises BadBoard.
    read: Callable[..., str]
    help_text: str = ""
    rows: int = 1


@dataclass(frozen=True)
class SolverForm:
    # The first is named "letters".
    fields: Sequence[Field]
    # Takes the fields' values by name, and `lexicon`.
    solve: Callable[..., Solved]
    use: LetterUse
    # One letter for each tile.
    tiles: Callable[[str], str] = str
