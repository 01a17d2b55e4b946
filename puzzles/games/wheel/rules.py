"""The rules of Word Wheel."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from lexicon.index import Lexicon
from puzzles.kit import (
    WORD,
    MoveRequest,
    Play,
    Rank,
    Reason,
    Refusal,
    Result,
    Target,
    centre_of,
    judge_word,
)

TILES = 9
SHORTEST_WORD = 3
FEWEST_DIFFERENT_LETTERS = 7
POINTS = {3: 1, 4: 2, 5: 4, 6: 6, 7: 10, 8: 15, 9: 25}
POOL_SIZES = {"small": range(20, 35), "standard": range(35, 76), "large": range(76, 131)}
TARGET_PERCENTS = {
    Rank("Good"): 20,
    Rank("Very good"): 35,
    Rank("Excellent"): 55,
    Rank("Outstanding"): 80,
}
WINNING_TARGET = Rank("Very good")
HINT_COST = 2
MAX_HINTS = 4

HINT = "hint"


@dataclass(frozen=True)
class Board:
    # In reading order, three by three, so the centre is the fifth.
    letters: str
    # The nine-letter word that the wheel was made from.
    source: str
    pool: tuple[str, ...]
    targets: dict[str, int]

    @property
    def centre(self) -> str:
        return centre_of(self.letters)


@dataclass(frozen=True)
class Hints:
    uncovered: str
    on_offer: bool
    cost: int = HINT_COST

    @property
    def next_number(self) -> int:
        return len(self.uncovered) + 1

    @property
    def blanks(self) -> str:
        return "·" * (TILES - len(self.uncovered))


def points(word: str) -> int:
    return POINTS[len(word)]


def targets_for(pool: Sequence[str]) -> dict[str, int]:
    return {name: -(-len(pool) * percent // 100) for name, percent in TARGET_PERCENTS.items()}


def hints(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> Hints:
    nines = (word for word in (board.source, *board.pool) if len(word) == TILES)
    word = next(filter(lexicon.is_askable, nines), "")
    bought = sum(play.kind == HINT for play in plays)
    solved = any(len(play.word) == TILES for play in plays)
    return Hints(word[:bought], on_offer=bool(word) and bought < MAX_HINTS and not solved)


def judge(board: Board, plays: Sequence[Play], move: MoveRequest, lexicon: Lexicon) -> Play | None:
    if move.kind == HINT:
        return _judge_hint(hints(board, plays, lexicon), move.at)
    if move.kind != WORD:
        raise Refusal(Reason.UNKNOWN_MOVE)
    judge_word(move.word, Counter(board.letters), board.centre, SHORTEST_WORD, plays, lexicon)
    return Play(WORD, move.word, points(move.word))


def _judge_hint(so_far: Hints, asked_for: str) -> Play | None:
    """A hint is asked for by its number, so a double click buys one."""
    if asked_for in map(str, range(1, so_far.next_number)):
        return None
    if not so_far.on_offer:
        raise Refusal(Reason.NO_HINT_LEFT)
    if asked_for != str(so_far.next_number):
        raise Refusal(Reason.STALE_POSITION)
    return Play(HINT, points=-HINT_COST)


def result(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> Result:
    words = [play for play in plays if play.kind == WORD]
    reachable = max(1, sum(map(lexicon.is_askable, board.pool)))
    targets = {name: Target(name, min(board.targets[name], reachable)) for name in TARGET_PERCENTS}
    return Result(
        score=max(0, sum(play.points for play in plays)),
        words=words,
        unit="word",
        progress=len(words),
        targets=list(targets.values()),
        goal=targets[WINNING_TARGET],
    )
