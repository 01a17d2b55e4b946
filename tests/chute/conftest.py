from functools import cache

import pytest

from puzzles.games.chute.dealer import deal
from puzzles.kit import Dice


@pytest.fixture(scope="session")
def dealt_board(shipped):
    """A board by its number. Dealing is slow, and most tests need only one."""
    return cache(lambda number: deal(shipped, Dice("chute", number)))


@pytest.fixture(scope="session")
def dealt_boards(dealt_board):
    return [dealt_board(number) for number in range(200)]


@pytest.fixture(scope="session")
def small_positions():
    """Up to twelve tiles of common letters, some in tall columns, some split by a gap."""
    dice = Dice("small positions")
    positions = []
    while len(positions) < 150:
        heights = [dice.pick([0, 1, 2, 2, 3, 3, 4, 6]) for _ in range(4)]
        if 3 <= sum(heights) <= 12:
            columns = ("".join(dice.pick("aaeeeiodlnprsstt") for _ in range(h)) for h in heights)
            positions.append(tuple(columns))
    return positions
