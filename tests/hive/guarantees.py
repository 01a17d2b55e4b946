"""What the rules promise of every dealt hive, worked out afresh."""

from puzzles.games.hive import dealer as hive
from tests.guarantees import NUMBERS, familiar_within, half_up


def check(mode, lexicon, numbers=NUMBERS):
    for number in numbers:
        board = hive.deal(mode, number, lexicon)
        assert len(set(board.letters)) == len(board.letters) == 7
        assert "s" not in board.letters
        candidates = familiar_within(board.letters, board.centre, lexicon)
        assert list(board.pool) == [word for word in candidates if len(word) >= 4]
        assert 25 <= len(board.pool) <= 70
        pangrams = sum(len(set(word)) == 7 for word in board.pool)
        assert pangrams
        points = sum(1 if len(word) == 4 else len(word) for word in board.pool) + 7 * pangrams
        shares = [half_up(points, percent) for percent in (0, 2, 5, 8, 15, 25, 40, 50, 70, 100)]
        assert list(board.targets.values()) == shares
