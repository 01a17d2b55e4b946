"""What the rules promise of a dealt chute. Dealing is slow, so callers deal once and pass it in."""

from lexicon.index import Lexicon
from lexicon.lines import runs
from lexicon.words import FAMILY
from puzzles.games.chute.dealer import grouping, lines
from puzzles.games.chute.rules import EMPTY_CHUTE, Board, replay


def check_chute(board: Board, lexicon: Lexicon) -> None:
    assert [len(column) for column in board.columns] == [8, 8, 8, 8]
    assert len({grouping(route) for route in board.routes}) >= 3
    for route in board.routes:
        assert replay(board.columns, route, lexicon) == EMPTY_CHUTE
        assert all(lexicon.is_familiar(step.word) for step in route)
    assert not {*map(lexicon.status, runs(lines(board.columns)))} & FAMILY.censored
