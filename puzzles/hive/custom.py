"""Hives that people type into the solver."""

from lexicon.index import Lexicon
from puzzles.core.rackgame import custom_layout, familiar_pool, rack_fields
from puzzles.core.solving import LetterUse, Solved, SolverForm
from puzzles.hive import solver
from puzzles.hive.rules import Board, targets_for


def solve(letters: str, centre: str, lexicon: Lexicon) -> Solved:
    answers = solver.solve(letters, centre, lexicon)
    pool = familiar_pool(answers)
    board = Board(custom_layout(letters, centre), pool, targets_for(pool))
    return Solved("standard", board, answers, playable=bool(pool))


FORM = SolverForm(rack_fields(solver.read_hive), solve, LetterUse.ANY_NUMBER_OF_TIMES)
