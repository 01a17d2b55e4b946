"""What a game supplies. Core does the rest: it starts, locks, stores, closes and counts rounds."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import date
from functools import cached_property
from typing import Any, Generic, TypeVar

from lexicon.index import Lexicon
from puzzles.kit.dice import Dice
from puzzles.kit.emblems import Emblem
from puzzles.kit.making import Maker
from puzzles.kit.moves import MoveRequest, Play
from puzzles.kit.readouts import Reading
from puzzles.kit.referee import Referee
from puzzles.kit.results import Answer, Result
from puzzles.kit.solving import Query, SolverForm
from puzzles.kit.text import Phrase

BoardT = TypeVar("BoardT")

# The partials that templates/<slug>/game.html defines.
PARTIALS = ("board", "controls", "ending", "help", "notes", "tip")


@dataclass(frozen=True)
class Mode:
    title: str
    blurb: str
    seconds: int | None = None


class Game(ABC, Generic[BoardT]):
    """A board is a frozen dataclass of the game's own, made of values that JSON can hold."""

    slug: str
    title: str
    tagline: str
    modes: Mapping[str, Mode]
    daily_mode: str
    # The heading over the answers that a player did not find.
    missed_title = Phrase("Missed")
    # What a result's penalty counts, if the game has one.
    penalty_unit = ""
    emblem = Emblem()
    # Whether a move can change the board's markup. If so, each reply to one holds the board again.
    resends_board = False
    # The kinds of move that give away some of an answer. A kind of puzzle may bar them.
    hint_moves: frozenset[str] = frozenset()
    # With one, the game has a page at /SLUG/solver/.
    solver_form: SolverForm | None = None
    # With one, people can make a puzzle of the game from their own words.
    maker: Maker[BoardT] | None = None
    # Its folder in templates/ and static/, if that holds a print.html and a print.css.
    print_folder = ""

    def __str__(self) -> str:
        return self.slug

    @cached_property
    def partials(self) -> dict[str, str]:
        return {name: f"{self.slug}/game.html#{name}" for name in PARTIALS}

    # Boards

    @abstractmethod
    def deal(self, mode: str, number: int, lexicon: Lexicon) -> BoardT:
        """The same arguments deal the same board. A daily's number is huge, and secret."""

    def dump(self, board: Any) -> dict[str, Any]:
        return asdict(board)

    @abstractmethod
    def load(self, stored: Mapping[str, Any]) -> BoardT:
        """The reverse of `dump`. It must read what every earlier release stored."""

    @abstractmethod
    def fingerprint(self, board: BoardT) -> str:
        """The board's letters, written so that a player would call equal ones the same puzzle."""

    def visible_letters(self, fingerprint: str) -> str:
        """What a player may know of a fingerprint during a round. It is in their download."""
        return fingerprint

    @abstractmethod
    def describe(self, board: BoardT) -> dict[str, Any]:
        """What the `deal` command prints."""

    @abstractmethod
    def answers(self, board: BoardT, lexicon: Lexicon) -> list[Answer]:
        """The words to list after a round, longest first."""

    def missed(self, board: BoardT, plays: Sequence[Play], answers: list[Answer]) -> list[Answer]:
        """The answers less any that another word stood in for. Core takes out those found."""
        return answers

    def grid(self, board: BoardT) -> str:
        """The square grid that every word's trail runs through, if the game has a fixed one."""
        return ""

    @property
    def has_fixed_letters(self) -> bool:
        """Whether every answer is there to be found all along, as on one grid or one rack."""
        return type(self).grid is not Game.grid

    def blurb(self, mode: str, board: BoardT) -> str:
        """What the start screen says of a board that it does not show yet."""
        return self.modes[mode].blurb

    def counted_words(self, board: BoardT, lexicon: Lexicon) -> list[str]:
        """The words that the board's targets were set from, less any withdrawn since."""
        return [answer.word for answer in self.answers(board, lexicon) if answer.familiar]

    # Play

    @abstractmethod
    def judge(
        self, board: BoardT, plays: Sequence[Play], move: MoveRequest, lexicon: Lexicon
    ) -> Play | None:
        """The play to store, or None for a move that is already made. Raises Refusal."""

    @abstractmethod
    def result(self, board: BoardT, plays: Sequence[Play], lexicon: Lexicon) -> Result: ...

    def referee(self, board: BoardT, plays: Sequence[Play], lexicon: Lexicon) -> Referee[BoardT]:
        return Referee(self, board, plays, lexicon)

    def points(self, word: str) -> int:
        """What a word is worth by itself. Pages show only the points that `judge` gave it."""
        return len(word)

    def read(self, tiles: str, entry: MoveRequest, lexicon: Lexicon) -> Reading | None:
        """The read-out for an entry on the tiles that the player sees, if the game has one."""
        return None

    @property
    def has_readout(self) -> bool:
        return type(self).read is not Game.read

    def flair(self, board: BoardT, word: str) -> str:
        """What is special about a word, if anything: "pangram", say."""
        return ""

    def details(self, board: BoardT, plays: Sequence[Play], lexicon: Lexicon) -> object:
        """Whatever else the game's template needs. It arrives as `state.details`."""
        return None

    def is_spoiled_by(self, fingerprint: str, query: Query) -> bool:
        """Whether the answers to a query of any game's solver would give this board away."""
        return False

    # Dailies. A player may be waiting for these two.

    def misfit(self, board: BoardT, lexicon: Lexicon) -> float:
        """How far a board is from what the game asks of a daily, or 0 if it is fit to be one."""
        return 0

    def estimate(self, board: BoardT, lexicon: Lexicon) -> dict[str, Any] | None:
        """A quick rating of a daily's difficulty, with a "label", if the game has one."""
        return None

    # Scheduling, which has time to spare

    def choose_daily(self, candidates: Iterator[BoardT], day: date, lexicon: Lexicon) -> BoardT:
        return next(candidates)

    def rate(self, board: BoardT, lexicon: Lexicon, dice: Dice) -> dict[str, Any] | None:
        """An estimate of the board's difficulty, with a "label", if the game has a model of it."""
        return self.estimate(board, lexicon)
