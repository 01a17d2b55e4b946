"""The rules of Letter Hive."""

from collections.abc import Sequence
from dataclasses import dataclass

from lexicon.index import Lexicon
from lexicon.lists import LONGEST_WORD
from puzzles.kit import (
    WORD,
    MoveRequest,
    Play,
    Rack,
    Rank,
    Reason,
    Refusal,
    Result,
    Target,
    centre_of,
    judge_word,
    share,
)

LETTERS = 7
SHORTEST_WORD = 4
PANGRAM_BONUS = 7
POOL_SIZES = range(25, 71)
RANK_PERCENTS = {
    Rank("Beginner"): 0,
    Rank("Started"): 2,
    Rank("Rising"): 5,
    Rank("Good"): 8,
    Rank("Solid"): 15,
    Rank("Nice"): 25,
    Rank("Great"): 40,
    Rank("Amazing"): 50,
    Rank("Genius"): 70,
    Rank("Full hive"): 100,
}
WINNING_RANK = Rank("Amazing")
TOP_RANK = Rank("Full hive")


@dataclass(frozen=True)
class Board:
    # In reading order, so the centre is the fourth.
    letters: str
    pool: tuple[str, ...]
    targets: dict[str, int]

    @property
    def centre(self) -> str:
        return centre_of(self.letters)


def rack(letters: str) -> Rack:
    return dict.fromkeys(letters, LONGEST_WORD)


def is_pangram(word: str) -> bool:
    return len(set(word)) == LETTERS


def points(word: str) -> int:
    if len(word) == SHORTEST_WORD:
        return 1
    return len(word) + (PANGRAM_BONUS if is_pangram(word) else 0)


def targets_for(pool: Sequence[str]) -> dict[str, int]:
    total = sum(map(points, pool))
    return {name: share(total, percent) for name, percent in RANK_PERCENTS.items()}


def unfound(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> list[str]:
    """The words that Full hive still needs."""
    found = {play.word for play in plays}
    return [word for word in board.pool if word not in found and lexicon.is_askable(word)]


def judge(board: Board, plays: Sequence[Play], move: MoveRequest, lexicon: Lexicon) -> Play:
    if move.kind != WORD:
        raise Refusal(Reason.UNKNOWN_MOVE)
    judge_word(move.word, rack(board.letters), board.centre, SHORTEST_WORD, plays, lexicon)
    return Play(WORD, move.word, points(move.word))


def result(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> Result:
    score = sum(play.points for play in plays)
    # Bonus words raise this along with the score, so they cannot stand in for a familiar word.
    everything = max(1, score + sum(map(points, unfound(board, plays, lexicon))))
    ranks = {name: Target(name, min(board.targets[name], everything)) for name in RANK_PERCENTS}
    ranks[TOP_RANK] = Target(TOP_RANK, everything)
    return Result(
        score,
        words=plays,
        unit="point",
        progress=score,
        targets=list(ranks.values()),
        goal=ranks[WINNING_RANK],
    )
