"""What makes a hive fit to be the daily, and how hard it is."""

from typing import Any

from lexicon.index import Lexicon
from puzzles.games.hive.rules import WINNING_RANK, Board, is_pangram, points
from puzzles.kit import Bands, estimate_difficulty

# A hive full of stock endings is one trick, played over and over.
MAX_SHARE_OF_STOCK_ENDINGS = 1 / 3
LOWEST_WIN = 60
HIGHEST_WIN = 140
BANDS = Bands(medium=2.35, hard=2.8)


def featured(board: Board) -> list[str]:
    return [word for word in board.pool if is_pangram(word)]


def misfit(board: Board, lexicon: Lexicon) -> float:
    stock = sum(word.endswith(lexicon.language.stock_endings) for word in board.pool)
    win = board.targets[WINNING_RANK]
    return max(
        0,
        stock / len(board.pool) - MAX_SHARE_OF_STOCK_ENDINGS,
        1 - win / LOWEST_WIN,
        win / HIGHEST_WIN - 1,
    )


def estimate(board: Board, lexicon: Lexicon) -> dict[str, Any]:
    worth = {word: points(word) for word in board.pool}
    return estimate_difficulty(worth, board.targets[WINNING_RANK], BANDS, lexicon)


def difficulty(board: Board, lexicon: Lexicon) -> float:
    return BANDS.scale(estimate(board, lexicon)["obscurity"])
