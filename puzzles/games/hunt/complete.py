"""Every word: the mode that is won by finding all of a grid's familiar words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from lexicon.index import Lexicon
from puzzles.games.hunt import rules
from puzzles.games.hunt.rules import Board
from puzzles.kit import (
    STEPS,
    ClueWord,
    HelpUsed,
    MoveRequest,
    Phrase,
    Play,
    Result,
    Target,
    clues,
    ranks_below,
    trails_spelling,
)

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
    # The words that the player has been shown.
    revealed: list[str]


def pool_of(words: Iterable[str], lexicon: Lexicon) -> tuple[str, ...]:
    return tuple(sorted(w for w in words if len(w) >= SHORTEST_NEEDED and lexicon.is_familiar(w)))


def _steps(board: CompleteBoard, plays: Sequence[Play]) -> list[ClueWord]:
    return clues.follow_steps(clues.in_secret_order(board.pool), plays)


def clue_words(board: CompleteBoard, plays: Sequence[Play], lexicon: Lexicon) -> list[ClueWord]:
    """The words needed. One that is found counts, even if it has been withdrawn since."""
    return [w for w in _steps(board, plays) if w.is_found or lexicon.is_askable(w.word)]


def judge(
    board: CompleteBoard, plays: Sequence[Play], move: MoveRequest, lexicon: Lexicon
) -> Play | None:
    if move.kind in STEPS:
        return clues.judge_step(clue_words(board, plays, lexicon), move)
    made = rules.judge(board, clues.words_played(plays), move, lexicon)
    return clues.unless_revealed(_steps(board, plays), made)


def result(board: CompleteBoard, plays: Sequence[Play], lexicon: Lexicon) -> Result:
    needed = clue_words(board, plays, lexicon)
    goal = Target(TITLE, len(needed))
    most = len(needed) - len(clues.forfeited(needed))
    targets = [replace(t, out_of_reach=t.needs > most) for t in (*ranks_below(goal), goal)]
    return Result(
        score=sum(play.points for play in plays),
        words=clues.words_played(plays),
        unit="word",
        progress=sum(each.is_found for each in needed),
        targets=targets,
        goal=targets[-1],
        help_used=HelpUsed.of(_steps(board, plays)),
    )


def remaining(board: CompleteBoard, plays: Sequence[Play], lexicon: Lexicon) -> Remaining:
    needed = clue_words(board, plays, lexicon)
    unfound = [each.word for each in needed if each.is_open]
    used = {cell for word in unfound for cell in _cells_of(board.letters, word)}
    return Remaining(
        by_length=sorted(Counter(map(len, unfound)).items()),
        spent_cells=[cell for cell in range(len(board.letters)) if cell not in used],
        revealed=[each.word for each in needed if each.is_shown and not each.is_found],
    )


@lru_cache(maxsize=2048)
def _cells_of(grid: str, word: str) -> frozenset[int]:
    """The cells that a word can use. Every move asks of every word."""
    return frozenset().union(*trails_spelling(grid, word))
