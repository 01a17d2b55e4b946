"""How many tiles win a round: all of them, unless withdrawn words have put that out of reach."""

from itertools import takewhile

from lexicon.index import Lexicon, lru_per_lexicon
from puzzles.games.chute.rules import Board, Columns, Route, tile_count
from puzzles.games.chute.solver import RouteSearch

SEARCH_POSITIONS = 1000


def tiles_to_win(board: Board, lexicon: Lexicon) -> int:
    """If the board can no longer be cleared, as many as its best stored route still takes."""
    every_tile = tile_count(board.columns)
    furthest = max((_tiles_cleared(route, lexicon) for route in board.routes), default=0)
    if furthest == every_tile or _has_another_clear(board.columns, lexicon):
        return every_tile
    return max(furthest, 1)


def _tiles_cleared(route: Route, lexicon: Lexicon) -> int:
    steps = takewhile(lambda step: lexicon.is_askable(step.word), route)
    return sum(len(step.trail) for step in steps)


@lru_per_lexicon
def _has_another_clear(columns: Columns, lexicon: Lexicon) -> bool:
    """Every move asks, so each board is searched once."""
    return RouteSearch.askable(lexicon).try_clear(columns, SEARCH_POSITIONS) is not None
