"""The rules of Word Wheel."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from lexicon.index import Lexicon
from puzzles.kit import (
    STEPS,
    WORD,
    ClueWord,
    HelpUsed,
    MoveRequest,
    Play,
    Rank,
    Reason,
    Refusal,
    Result,
    Target,
    centre_of,
    clues,
    judge_word,
)
from puzzles.kit.moves import new_words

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


def points(word: str) -> int:
    return POINTS[len(word)]


def targets_for(pool: Sequence[str]) -> dict[str, int]:
    return {name: -(-len(pool) * percent // 100) for name, percent in TARGET_PERCENTS.items()}


def _steps(board: Board, plays: Sequence[Play]) -> list[ClueWord]:
    """The wheel's own word comes first. Even the first letter of a nine-letter word is sold."""
    others = clues.in_secret_order(tuple(word for word in board.pool if word != board.source))
    return [
        each._replace(free_letters=0) if len(each.word) == TILES else each
        for each in clues.follow_steps((board.source, *others), plays)
        if each.word
    ]


def clue_words(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> list[ClueWord]:
    # Never more than the player has, so that the next word adds all of its points.
    price = min(HINT_COST, score(plays))
    askable = (each for each in _steps(board, plays) if lexicon.is_askable(each.word))
    return [each._replace(price=price) for each in askable]


def score(plays: Sequence[Play]) -> int:
    # A stored round may hold hints that cost more than it had.
    return max(0, sum(play.points for play in plays))


def judge(board: Board, plays: Sequence[Play], move: MoveRequest, lexicon: Lexicon) -> Play | None:
    if move.kind in STEPS:
        return clues.judge_step(clue_words(board, plays, lexicon), move)
    if move.kind != WORD:
        raise Refusal(Reason.UNKNOWN_MOVE)
    words = clues.words_played(plays)
    judge_word(move.word, Counter(board.letters), board.centre, SHORTEST_WORD, words, lexicon)
    return clues.unless_revealed(_steps(board, plays), Play(WORD, move.word, points(move.word)))


def join(
    board: Board, plays: Sequence[Play], others: Sequence[Play], lexicon: Lexicon
) -> list[Play]:
    """The other round's words, and its further letters, which only those words pay for."""
    added = new_words(plays, others)
    for step in clues.further_steps(plays, others):
        added.append(step._replace(points=max(step.points, -score(added))))
    return added


def result(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> Result:
    words = clues.words_played(plays)
    reachable = max(1, sum(map(lexicon.is_askable, board.pool)))
    targets = {name: Target(name, min(board.targets[name], reachable)) for name in TARGET_PERCENTS}
    return Result(
        score=score(plays),
        words=words,
        unit="word",
        progress=len(words),
        targets=list(targets.values()),
        goal=targets[WINNING_TARGET],
        help_used=HelpUsed.of(_steps(board, plays)),
    )
