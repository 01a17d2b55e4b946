"""What makes a grid fit to be the daily, and how hard it is."""

from collections import Counter
from typing import Any

from lexicon.index import Lexicon
from puzzles.games.hunt.rules import Board
from puzzles.kit import Bands, estimate_difficulty, trail_points

# Par counts rare words too, so it can ask for few of the familiar points, or for half of them.
LOWEST_PAR_SHARE = 0.22
HIGHEST_PAR_SHARE = 0.28
MAX_OF_ONE_LETTER = 4
BANDS = Bands(medium=0.05, hard=0.35)


def _familiar_points(board: Board, lexicon: Lexicon) -> dict[str, int]:
    return {word: trail_points(word) for word in board.words if lexicon.is_familiar(word)}


def misfit(board: Board, lexicon: Lexicon) -> float:
    par_share = board.par / max(1, sum(_familiar_points(board, lexicon).values()))
    surplus_tiles = max(Counter(board.letters).values()) - MAX_OF_ONE_LETTER
    return max(
        0,
        LOWEST_PAR_SHARE - par_share,
        par_share - HIGHEST_PAR_SHARE,
        surplus_tiles / len(board.letters),
    )


def estimate(board: Board, lexicon: Lexicon) -> dict[str, Any]:
    bands = BANDS.for_short_words(lexicon.language)
    return estimate_difficulty(_familiar_points(board, lexicon), board.par, bands, lexicon)
