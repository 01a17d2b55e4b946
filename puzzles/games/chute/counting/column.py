"""All that can happen to one column, whatever its letters are.

A tile is named by the row it starts in. A *state* is the tiles that are left, bottom first.
A *take* is one column's part of a move: some tiles, each with the row it is taken from.
"""

from collections.abc import Iterator
from itertools import combinations

from puzzles.games.chute.rules import PLAYABLE_ROWS

State = tuple[int, ...]
Take = tuple[tuple[int, int], ...]  # (row, tile), lowest first.


def takes_from(state: State) -> Iterator[tuple[Take, State]]:
    """Each take that a state allows, the empty one included, and the state that it leaves."""
    playable = list(enumerate(state[:PLAYABLE_ROWS]))
    for size in range(len(playable) + 1):
        for take in combinations(playable, size):
            yield take, tuple(tile for row, tile in enumerate(state) if (row, tile) not in take)


def column_states(height: int) -> list[State]:
    """The states that a column can reach, fullest first, so that a take only leads onwards."""
    states = {tuple(range(height))}
    for size in range(height, 0, -1):
        states |= {left for state in states if len(state) == size for _, left in takes_from(state)}
    return sorted(states, key=lambda state: (-len(state), state))
