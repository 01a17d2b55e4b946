"""Hives that people type into the solver."""

from lexicon.index import Lexicon
from puzzles.games.hive import solver
from puzzles.games.hive.rules import Board, targets_for
from puzzles.kit import LetterUse, Solved, SolverForm, custom_layout, familiar_pool, rack_fields


def solve(letters: str, centre: str, lexicon: Lexicon) -> Solved:
    answers = solver.solve(letters, centre, lexicon)
    pool = familiar_pool(answers)
    board = Board(custom_layout(letters, centre), pool, targets_for(pool))
    return Solved("standard", board, answers, playable=bool(pool))


FORM = SolverForm(rack_fields(solver.read_hive), solve, LetterUse.ANY_NUMBER_OF_TIMES)
