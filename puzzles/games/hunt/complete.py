"""Every word: the mode that is won by finding all of a grid's familiar words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from lexicon.index import Lexicon
from puzzles.games.hunt.rules import Board
from puzzles.kit import Phrase, Play, Result, Target, ranks_below, trails_spelling

MODE = "complete"
TITLE = Phrase("Every word")
SIDE = 4
SHORTEST_NEEDED = 4
POOL_SIZES = range(25, 61)


@dataclass(frozen=True)
class CompleteBoard(Board):
    """Its par counts words, not points."""

    # The words to find.
    pool: tuple[str, ...]


@dataclass(frozen=True)
class Remaining:
    """What a player is told of the words still to find. It holds none of them."""

    # A length, and how many words of it are left, shortest first.
    by_length: list[tuple[int, int]]
    # The cells that none of them can use.
    spent_cells: list[int]
    # How many of them can start at each cell. Empty until halfway.
    starts: list[int]
    words_to_halfway: int


def pool_of(words: Iterable[str], lexicon: Lexicon) -> tuple[str, ...]:
    return tuple(sorted(w for w in words if len(w) >= SHORTEST_NEEDED and lexicon.is_familiar(w)))


def _tally(board: CompleteBoard, plays: Sequence[Play], lexicon: Lexicon) -> tuple[int, list[str]]:
    """How many of the pool are found, withdrawn since or not, and the words still needed."""
    found = {play.word for play in plays}.intersection(board.pool)
    return len(found), [w for w in board.pool if w not in found and lexicon.is_askable(w)]


def result(board: CompleteBoard, plays: Sequence[Play], lexicon: Lexicon) -> Result:
    found, unfound = _tally(board, plays, lexicon)
    goal = Target(TITLE, found + len(unfound))
    return Result(
        score=sum(play.points for play in plays),
        words=plays,
        unit="word",
        progress=found,
        targets=[*ranks_below(goal), goal],
        goal=goal,
    )


def remaining(board: CompleteBoard, plays: Sequence[Play], lexicon: Lexicon) -> Remaining:
    found, unfound = _tally(board, plays, lexicon)
    places = [_places(board.letters, word) for word in unfound]
    starts = Counter(cell for first_cells, _ in places for cell in first_cells)
    used = {cell for _, all_cells in places for cell in all_cells}
    words_to_halfway = max(0, (len(unfound) - found + 1) // 2)
    cells = range(len(board.letters))
    return Remaining(
        by_length=sorted(Counter(map(len, unfound)).items()),
        spent_cells=[cell for cell in cells if cell not in used],
        starts=[] if words_to_halfway else [starts[cell] for cell in cells],
        words_to_halfway=words_to_halfway,
    )


@lru_cache(maxsize=2048)
def _places(grid: str, word: str) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The cells where a word can start, and those it can use. Every move asks of every word."""
    trails = list(trails_spelling(grid, word))
    return tuple({trail[0] for trail in trails}), tuple(set().union(*trails))
