"""What the rules promise of every dealt puzzle, worked out afresh."""

from collections import Counter
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import cache
from math import ceil
from statistics import median

from puzzles.games.hive import dealer as hive
from puzzles.games.hunt import dealer as hunt
from puzzles.games.hunt.solver import find_words
from puzzles.games.wheel import dealer as wheel
from puzzles.kit import trails_spelling

NUMBERS = range(1, 601)

# Cells, fewest words, par's percentage, and its lowest and highest value.
HUNT_MODES = {
    "sprint": (16, 60, 4, 15, 70),
    "classic": (16, 60, 8, 30, 140),
    "big": (25, 140, 7, 70, 300),
    "duel": (16, 60, 6, 20, 105),
    "untimed": (16, 60, 25, 80, 450),
}
WHEEL_MODES = {"small": (20, 34), "standard": (35, 75), "large": (76, 130)}
WHEEL_POINTS = dict(zip(range(3, 10), (1, 2, 4, 6, 10, 15, 25), strict=True))


def half_up(total, percent):
    return int((Decimal(total) * percent / 100).quantize(1, ROUND_HALF_UP))


def near(values, expected):
    return abs(median(values) - expected) <= 0.15 * expected


@cache
def familiar_by_letters(lexicon):
    groups = {}
    for word in lexicon.familiar:
        groups.setdefault(frozenset(word), []).append(word)
    return groups


def familiar_within(letters, centre, lexicon):
    subsets = [frozenset(centre)]
    for letter in set(letters) - {centre}:
        subsets += [subset | {letter} for subset in subsets]
    return sorted(w for subset in subsets for w in familiar_by_letters(lexicon).get(subset, ()))


def every_cell_is_used(board):
    unused = set(range(len(board.letters)))
    for word in sorted(board.words, key=len, reverse=True):
        if any(board.letters[cell] in word for cell in unused):
            unused.difference_update(*trails_spelling(board.letters, word))
    return not unused


def check_hunt(mode, lexicon):
    cells, fewest, percent, lowest, highest = HUNT_MODES[mode]
    boards = [hunt.deal(mode, number, lexicon) for number in NUMBERS]
    for board in boards:
        assert len(board.letters) == cells
        assert "q" not in board.letters
        assert lexicon.is_familiar(board.planted)
        assert 5 <= len(board.planted) <= 7
        assert board.planted in board.words
        vowels = sum(letter in "aeiou" for letter in board.letters)
        assert vowels in (range(5, 9) if cells == 16 else range(8, 13))
        assert set(board.words) == set(find_words(board.letters, lexicon))
        assert all(map(lexicon.is_listable, board.words))
        assert len(board.words) >= fewest
        assert every_cell_is_used(board)
        points = sum((len(word) - 2) ** 2 for word in board.words)
        assert board.par == min(max(half_up(points, percent), lowest), highest) <= points
    return boards


def check_wheel(mode, lexicon):
    fewest, most = WHEEL_MODES[mode]
    boards = [wheel.deal(mode, number, lexicon) for number in NUMBERS]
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
    if mode == "standard":
        assert near([len(board.pool) for board in boards], 52)
        assert near([sum(WHEEL_POINTS[len(w)] for w in board.pool) for board in boards], 167)
        assert len({"".join(sorted(board.letters)) for board in boards}) >= 584


def check_hive(lexicon):
    for number in NUMBERS:
        board = hive.deal("standard", number, lexicon)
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
