"""What a game tells the solver page, and how it keeps that page from giving its puzzles away."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from lexicon.language import Language
from lexicon.languages import ENGLISH
from puzzles.kit.refusals import BadBoard
from puzzles.kit.results import Answer
from puzzles.kit.text import gettext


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


def read_letters(text: str, language: Language = ENGLISH) -> str:
    """The letters alone, in any case and with any separators."""
    letters = "".join(char for char in language.fold(text) if char.isalnum())
    if stray := next((char for char in letters if not language.is_word(char)), None):
        raise BadBoard(
            gettext("A board holds only the letters A to Z, not %(stray)s.")
            % {"stray": repr(stray)}
        )
    return letters


def read_centre(text: str, letters: str, language: Language = ENGLISH) -> str:
    centre = read_letters(text, language)
    if len(centre) != 1 or centre not in letters:
        raise BadBoard(
            gettext("The centre must be one of the letters %(letters)s.")
            % {"letters": letters.upper()}
        )
    return centre
