"""What the rules promise of every dealt wheel, worked out afresh."""

from collections import Counter
from fractions import Fraction
from math import ceil

from puzzles.games.wheel import dealer as wheel
from tests.guarantees import NUMBERS, familiar_within, near

WHEEL_MODES = {"small": (20, 34), "standard": (35, 75), "large": (76, 130)}
WHEEL_POINTS = dict(zip(range(3, 10), (1, 2, 4, 6, 10, 15, 25), strict=True))


def check(mode, lexicon, numbers=NUMBERS):
    fewest, most = WHEEL_MODES[mode]
    boards = [wheel.deal(mode, number, lexicon) for number in numbers]
    for board in boards:
        tiles = Counter(board.letters)
        assert tiles == Counter(board.source)
        assert len(tiles) >= 7
        assert len(board.source) == 9
        candidates = familiar_within(board.letters, board.centre, lexicon)
        assert list(board.pool) == [w for w in candidates if len(w) >= 3 and Counter(w) <= tiles]
        assert board.source in board.pool
        assert fewest <= len(board.pool) <= most
        shares = [ceil(Fraction(percent, 100) * len(board.pool)) for percent in (20, 35, 55, 80)]
        assert list(board.targets.values()) == shares
        ring = "".join(board.letters[place] for place in (0, 1, 2, 5, 8, 7, 6, 3))
        assert board.source.replace(board.centre, "", 1) not in f"{ring * 2} {ring[::-1] * 2}"
    # What holds of the whole run of English deals.
    if mode == "standard" and numbers is NUMBERS:
        assert near([len(board.pool) for board in boards], 52)
        assert near([sum(WHEEL_POINTS[len(w)] for w in board.pool) for board in boards], 167)
        assert len({"".join(sorted(board.letters)) for board in boards}) >= 584
