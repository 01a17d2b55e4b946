"""What makes a grid fit to be the daily, and how hard it is."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from lexicon.index import Lexicon, per_lexicon
from puzzles.games.hunt import dealer
from puzzles.games.hunt.complete import CompleteBoard
from puzzles.games.hunt.rules import Board
from puzzles.kit import Bands, DailyRequest, estimate_difficulty, is_inflection, trail_points

# Par counts rare words too, so it can ask for few of the familiar points, or for half of them.
LOWEST_PAR_SHARE = 0.22
HIGHEST_PAR_SHARE = 0.28
# Narrower than the mode's own range, so that one day's par is not several times the last.
# Other languages put far more words in a grid, and keep the mode's range.
PARS = {"en": (50, 110)}
MAX_OF_ONE_LETTER = 4
BANDS = Bands(medium=0.05, hard=0.35)

# Every word is as hard as its list of words is long, and plurals only pad that out.
COMPLETE_BANDS = Bands(medium=38, hard=50)
MAX_SHARE_OF_PLURALS = 1 / 4


def boards(request: DailyRequest, lexicon: Lexicon) -> Iterator[Board]:
    plantable = [word for word in _base_words(lexicon) if word not in request.featured]
    return (dealer.deal(request.mode, number, lexicon, plantable) for number in request.numbers)


@per_lexicon
def _base_words(lexicon: Lexicon) -> list[str]:
    return [word for word in dealer.plantable_words(lexicon) if not is_inflection(word, lexicon)]


def featured(board: Board) -> list[str]:
    return [board.planted] if board.planted else []


def _familiar_points(board: Board, lexicon: Lexicon) -> dict[str, int]:
    return {word: trail_points(word) for word in board.words if lexicon.is_familiar(word)}


def misfit(board: Board, lexicon: Lexicon) -> float:
    surplus = (max(Counter(board.letters).values()) - MAX_OF_ONE_LETTER) / len(board.letters)
    if isinstance(board, CompleteBoard):
        plurals = sum(word[-1] == lexicon.language.plural_letter for word in board.pool)
        return max(0, surplus, plurals / len(board.pool) - MAX_SHARE_OF_PLURALS)
    par_share = board.par / max(1, sum(_familiar_points(board, lexicon).values()))
    lowest_par, highest_par = PARS.get(lexicon.language.base, (board.par, board.par))
    return max(
        0,
        surplus,
        LOWEST_PAR_SHARE - par_share,
        par_share - HIGHEST_PAR_SHARE,
        1 - board.par / lowest_par,
        board.par / highest_par - 1,
    )


def estimate(board: Board, lexicon: Lexicon) -> dict[str, Any]:
    if isinstance(board, CompleteBoard):
        return {"label": COMPLETE_BANDS.label(len(board.pool)), "words": len(board.pool)}
    bands = BANDS.for_short_words(lexicon.language)
    return estimate_difficulty(_familiar_points(board, lexicon), board.par, bands, lexicon)


def difficulty(board: Board, lexicon: Lexicon) -> float:
    if isinstance(board, CompleteBoard):
        return COMPLETE_BANDS.scale(len(board.pool))
    return BANDS.for_short_words(lexicon.language).scale(estimate(board, lexicon)["obscurity"])
