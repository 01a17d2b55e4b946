"""What the rules promise of every dealt grid, worked out afresh."""

from puzzles.games.hunt import dealer as hunt
from puzzles.games.hunt.solver import find_words
from puzzles.kit import trails_spelling
from tests.guarantees import NUMBERS, half_up

# Cells, fewest words, par's percentage, and its lowest and highest value.
HUNT_MODES = {
    "sprint": (16, 60, 4, 15, 70),
    "classic": (16, 60, 8, 30, 140),
    "big": (25, 140, 7, 70, 300),
    "duel": (16, 60, 6, 20, 105),
    "untimed": (16, 60, 25, 80, 450),
}


def every_cell_is_used(board, words):
    unused = set(range(len(board.letters)))
    for word in sorted(words, key=len, reverse=True):
        if any(board.letters[cell] in word for cell in unused):
            unused.difference_update(*trails_spelling(board.letters, word))
    return not unused


def check_complete(lexicon, numbers):
    boards = [hunt.deal("complete", number, lexicon) for number in numbers]
    for board in boards:
        assert len(board.letters) == 16
        words = find_words(board.letters, lexicon)
        assert set(board.pool) == {w for w in words if len(w) >= 4 and lexicon.is_familiar(w)}
        assert 25 <= len(board.pool) <= 60
        assert every_cell_is_used(board, board.pool)
    return boards


def check(mode, lexicon, numbers=NUMBERS):
    if mode == "complete":
        return check_complete(lexicon, numbers)
    cells, fewest, percent, lowest, highest = HUNT_MODES[mode]
    boards = [hunt.deal(mode, number, lexicon) for number in numbers]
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
        assert every_cell_is_used(board, board.words)
        points = sum((len(word) - 2) ** 2 for word in board.words)
        assert board.par == min(max(half_up(points, percent), lowest), highest) <= points
    return boards
