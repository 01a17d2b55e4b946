"""Wheels that people type into the solver."""

from lexicon.index import Lexicon
from puzzles.games.wheel import solver
from puzzles.games.wheel.rules import TILES, Board, targets_for
from puzzles.kit import LetterUse, Solved, SolverForm, custom_layout, familiar_pool, rack_fields


def solve(letters: str, centre: str, lexicon: Lexicon) -> Solved:
    answers = solver.solve(letters, centre, lexicon)
    pool = familiar_pool(answers)
    source = next((word for word in pool if len(word) == TILES), "")
    board = Board(custom_layout(letters, centre), source, pool, targets_for(pool))
    return Solved("standard", board, answers, playable=bool(pool))


FORM = SolverForm(rack_fields(solver.read_wheel), solve, LetterUse.AT_MOST_ONCE)
