"""The rules of Word Hunt."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import isqrt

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
    judge_trail,
    ranks_below,
    requested_trail,
    share,
    trail_points,
)


@dataclass(frozen=True)
class Setup:
    side: int
    seconds: int | None
    fewest_words: int
    par_percent: int
    lowest_par: int
    highest_par: int


SETUPS = {
    "sprint": Setup(4, 60, fewest_words=60, par_percent=4, lowest_par=15, highest_par=70),
    "classic": Setup(4, 120, fewest_words=60, par_percent=8, lowest_par=30, highest_par=140),
    "big": Setup(5, 240, fewest_words=140, par_percent=7, lowest_par=70, highest_par=300),
    "duel": Setup(4, 90, fewest_words=60, par_percent=6, lowest_par=20, highest_par=105),
    "untimed": Setup(4, None, fewest_words=60, par_percent=25, lowest_par=80, highest_par=450),
}
PERCENTS_ABOVE_PAR = {Rank("Great"): 150, Rank("Brilliant"): 200, Rank("Genius"): 300}
PLANTED_LENGTHS = range(5, 8)
BAG_WORD_LENGTHS = range(3, 10)
FEWEST_VOWELS_IN_TEN = 3
MAX_VOWELS_IN_TEN = 5


@dataclass(frozen=True)
class Board:
    letters: str
    planted: str
    par: int
    # The words that counted towards par when the board was dealt.
    words: tuple[str, ...]

    @property
    def side(self) -> int:
        return isqrt(len(self.letters))


def par_for(words: Iterable[str], setup: Setup) -> int:
    par = share(sum(map(trail_points, words)), setup.par_percent)
    return min(max(par, setup.lowest_par), setup.highest_par)


def judge(board: Board, plays: Sequence[Play], move: MoveRequest, lexicon: Lexicon) -> Play:
    if move.kind != WORD:
        raise Refusal(Reason.UNKNOWN_MOVE)
    trail = requested_trail(board.letters, move.trail, move.word)
    word = judge_trail(board.letters, trail, lexicon)
    if any(play.word == word for play in plays):
        raise Refusal(Reason.ALREADY_FOUND, word)
    return Play(WORD, word, trail_points(word), trail)


def result(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> Result:
    score = sum(play.points for play in plays)
    # Reviewers may have withdrawn so many words that a target is out of reach.
    on_offer = max(1, sum(map(trail_points, filter(lexicon.is_askable, board.words))))
    par = Target(Rank("Par"), min(board.par, on_offer))
    above = [
        Target(name, min(share(board.par, percent), on_offer))
        for name, percent in PERCENTS_ABOVE_PAR.items()
    ]
    targets = [*ranks_below(par), par, *above]
    return Result(score, words=plays, unit="point", progress=score, targets=targets, goal=par)
