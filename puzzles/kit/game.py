"""What a game supplies. Core does the rest: it starts, locks, stores, closes and counts rounds."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import date
from functools import cached_property
from itertools import islice
from typing import Any, Generic, TypeVar

from lexicon.index import Lexicon
from lexicon.lines import grid_lines
from puzzles.kit.clues import CLUE, ClueWord
from puzzles.kit.dailies import DailyRequest
from puzzles.kit.dice import Dice
from puzzles.kit.drawing import Drawing
from puzzles.kit.making import Maker
from puzzles.kit.moves import MoveRequest, Play
from puzzles.kit.readouts import Reading
from puzzles.kit.results import Answer, Result, WordHistory
from puzzles.kit.solving import Field, Query, SolverForm
from puzzles.kit.text import Phrase

BoardT = TypeVar("BoardT")

# The partials that templates/<slug>/game.html defines.
PARTIALS = ("board", "controls", "ending", "help", "notes", "tip")


@dataclass(frozen=True)
class Emblem:
    full: str = "🟩"
    empty: str = "⬜"
    # How many marks each row holds.
    rows: tuple[int, ...] = (5, 5)

    def filled(self, percent: int) -> str:
        """Filled in reading order, so that it says how far a player got but never where."""
        size = sum(self.rows)
        count = size * percent // 100
        marks = iter([self.full] * count + [self.empty] * (size - count))
        # Two spaces are about as wide as half an emoji.
        return "\n".join(
            "  " * (max(self.rows) - width) + "".join(islice(marks, width)) for width in self.rows
        )


@dataclass(frozen=True)
class Mode:
    title: str
    blurb: str
    seconds: int | None = None
    # Its title promises no clock, so a room offers it only for a round that has none.
    never_timed: bool = False


class Game(ABC, Generic[BoardT]):
    """A board is a frozen dataclass of the game's own, made of values that JSON can hold."""

    slug: str
    title: str
    tagline: str
    modes: Mapping[str, Mode]
    daily_mode: str
    # Other modes that have a daily of their own. Each needs a static/SLUG/MODE/icon.svg.
    extra_daily_modes: tuple[str, ...] = ()
    # The heading over the answers that a player did not find.
    missed_title = Phrase("Missed")
    # What a result's penalty counts, if the game has one.
    penalty_unit = ""
    emblem = Emblem()
    # Whether a move can change the board's markup. If so, each reply to one holds the board again.
    resends_board = False
    # The kinds of move that give away some of an answer. A kind of puzzle may bar them.
    hint_moves: frozenset[str] = frozenset()
    # Whether the clue panel also counts the words left by their first two letters.
    counts_first_two = False
    # With one, the game has a page at /SLUG/solver/.
    solver_form: SolverForm | None = None
    # With one, people can make a puzzle of the game from their own words.
    maker: Maker[BoardT] | None = None
    # Its folder in templates/ and static/, if that holds a print.html and a print.css.
    print_folder = ""
    # Shows a past daily's answers, if a list of words would not make sense of them.
    answers_template = ""
    # What an editor fills in to give a daily her own letters. They go to `from_letters`.
    letter_fields: Sequence[Field] = ()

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

    def as_authored(self, board: BoardT) -> BoardT:
        """The board to play when it was made from someone's words, if its rules then differ."""
        return board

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

    def word_histories(
        self, board: BoardT, plays: Sequence[Play], lexicon: Lexicon
    ) -> Mapping[str, WordHistory]:
        """By answer, for an author's results: what a round did other than find it."""
        return {
            each.word: WordHistory(each.is_clued, each.hints, each.is_revealed)
            for each in self.clue_words(board, plays, lexicon)
        }

    def grid(self, board: BoardT) -> str:
        """The square grid that every word's trail runs through, if the game has a fixed one."""
        return ""

    def lines(self, board: BoardT) -> list[str]:
        """The straight lines of tiles that a player sees at the start. None may be rude."""
        return grid_lines(grid) if (grid := self.grid(board)) else []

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

    def can_be_won(self, board: BoardT, plays: Sequence[Play], lexicon: Lexicon) -> bool:
        """False once letters and revealed words have left too little to reach the goal."""
        return not self.result(board, plays, lexicon).goal.out_of_reach

    def has_clues(self, board: BoardT) -> bool:
        """Whether its page has the clue panel."""
        return CLUE in self.hint_moves

    def clue_words(self, board: BoardT, plays: Sequence[Play], lexicon: Lexicon) -> list[ClueWord]:
        """The words that the clue panel may offer now, and those of them that are done."""
        return []

    def join(
        self, board: BoardT, plays: Sequence[Play], others: Sequence[Play], lexicon: Lexicon
    ) -> list[Play] | None:
        """What to add to `plays` from another round, when a login finds two with no clock.

        It must not lower the score. None if the game's rounds cannot be joined.
        """
        return None

    def referee(self, board: BoardT, plays: Sequence[Play], lexicon: Lexicon) -> "Referee[BoardT]":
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

    # Dailies. A player may be waiting for these.

    def daily_boards(self, request: DailyRequest, lexicon: Lexicon) -> Iterator[BoardT]:
        """Candidates for a daily. Core takes the first that passes the checks below."""
        return (self.deal(request.mode, number, lexicon) for number in request.numbers)

    def featured(self, board: BoardT) -> list[str]:
        """The words that a board is built round. A daily's are neither recent nor inflections."""
        return []

    def are_alike(self, fingerprint: str, other: str) -> bool:
        """Whether two boards are too alike to be dailies within a month of each other."""
        return False

    def difficulty(self, board: BoardT, lexicon: Lexicon) -> float | None:
        """Below 0 if it is easy, and from 1 if it is hard. With None, it suits any weekday."""
        return None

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

    # The editor's desk

    def from_letters(self, mode: str, lexicon: Lexicon, **typed: str) -> BoardT:
        """A daily's board, from the values of `letter_fields`. Raises BadBoard."""
        raise NotImplementedError

    def without(self, mode: str, board: BoardT, words: Collection[str], lexicon: Lexicon) -> BoardT:
        """The board with its targets set as if it lacked these counted words. They still score."""
        return board

    @property
    def can_untick(self) -> bool:
        return type(self).without is not Game.without

    def draw(self, board: BoardT, lexicon: Lexicon, *, solved: bool) -> Drawing | None:
        """For page layout. The solution of one grid or one rack gets its words listed under it."""
        return None

    @property
    def has_drawing(self) -> bool:
        return type(self).draw is not Game.draw


class Referee(Generic[BoardT]):
    """Judges one request's moves in turn. A game whose history is slow to read has a subclass."""

    def __init__(
        self, game: Game[BoardT], board: BoardT, plays: Iterable[Play], lexicon: Lexicon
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
