"""Joins two rounds of one Word Scramble."""

from collections.abc import Sequence

from lexicon.index import Lexicon
from puzzles.games.scramble.board import Board
from puzzles.games.scramble.rules import HINT_COST, scramble_states
from puzzles.kit import Play, clues


def join(
    board: Board, plays: Sequence[Play], others: Sequence[Play], lexicon: Lexicon
) -> list[Play]:
    """The other round's steps, and its words for scrambles that are still open here."""
    steps = clues.further_steps(plays, others)
    added: list[Play] = []
    for theirs in scramble_states(board, others, lexicon):
        # Read afresh, since the words added so far may have unlocked the final.
        ours = scramble_states(board, [*plays, *added], lexicon)[theirs.place]
        added += [step for step in steps if clues.number_of(step) == theirs.place]
        if theirs.solution and ours.is_open and not ours.steps.is_revealed:
            cost = HINT_COST * max(ours.steps.hints, theirs.steps.hints)
            added.append(theirs.solution._replace(points=ours.scramble.points - cost))
    return added
