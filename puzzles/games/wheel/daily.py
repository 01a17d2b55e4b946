"""What makes a wheel fit to be the daily, and how hard it is."""

from typing import Any

from lexicon.index import Lexicon
from puzzles.games.wheel.rules import TILES, WINNING_TARGET, Board
from puzzles.kit import Bands, estimate_difficulty

# Adding an S to a word already found is a chore, not a find.
MAX_SHARE_OF_PLURALS = 1 / 4
BANDS = Bands(medium=-0.5, hard=-0.15)


def featured(board: Board) -> list[str]:
    return [word for word in board.pool if len(word) == TILES]


def misfit(board: Board, lexicon: Lexicon) -> float:
    plurals = sum(word[-1] == lexicon.language.plural_letter for word in board.pool)
    return max(0, plurals / len(board.pool) - MAX_SHARE_OF_PLURALS)


def estimate(board: Board, lexicon: Lexicon) -> dict[str, Any]:
    worth = dict.fromkeys(board.pool, 1)
    bands = BANDS.for_short_words(lexicon.language)
    return estimate_difficulty(worth, board.targets[WINNING_TARGET], bands, lexicon)


def difficulty(board: Board, lexicon: Lexicon) -> float:
    return BANDS.for_short_words(lexicon.language).scale(estimate(board, lexicon)["obscurity"])
