"""The rules of Letter Hive."""

from collections.abc import Sequence
from dataclasses import dataclass

from lexicon.index import Lexicon
from lexicon.lists import LONGEST_WORD
from puzzles.kit import (
    STEPS,
    WORD,
    ClueWord,
    HelpUsed,
    MoveRequest,
    Play,
    Rack,
    Rank,
    Reason,
    Refusal,
    Result,
    Target,
    centre_of,
    clues,
    judge_word,
    share,
)
from puzzles.kit.moves import new_words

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


def _steps(board: Board, plays: Sequence[Play]) -> list[ClueWord]:
    return clues.follow_steps(clues.in_secret_order(board.pool), plays)


def clue_words(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> list[ClueWord]:
    return [each for each in _steps(board, plays) if lexicon.is_askable(each.word)]


def judge(board: Board, plays: Sequence[Play], move: MoveRequest, lexicon: Lexicon) -> Play | None:
    if move.kind in STEPS:
        return clues.judge_step(clue_words(board, plays, lexicon), move)
    if move.kind != WORD:
        raise Refusal(Reason.UNKNOWN_MOVE)
    words = clues.words_played(plays)
    judge_word(move.word, rack(board.letters), board.centre, SHORTEST_WORD, words, lexicon)
    return clues.unless_revealed(_steps(board, plays), Play(WORD, move.word, points(move.word)))


def join(
    board: Board, plays: Sequence[Play], others: Sequence[Play], lexicon: Lexicon
) -> list[Play]:
    return new_words(plays, others) + clues.further_steps(plays, others)


def result(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> Result:
    score = sum(play.points for play in plays)
    steps = _steps(board, plays)
    # Revealed words are among these, so that revealing lowers no target.
    unfound = [each for each in steps if not each.is_found and lexicon.is_askable(each.word)]
    # Bonus words raise this along with the score, so they cannot stand in for a familiar word.
    everything = max(1, score + sum(points(each.word) for each in unfound))
    ranks = {name: Target(name, min(board.targets[name], everything)) for name in RANK_PERCENTS}
    ranks[TOP_RANK] = Target(TOP_RANK, everything, out_of_reach=bool(clues.forfeited(unfound)))
    return Result(
        score,
        words=clues.words_played(plays),
        unit="point",
        progress=score,
        targets=list(ranks.values()),
        goal=ranks[WINNING_RANK],
        help_used=HelpUsed.of(steps),
    )
