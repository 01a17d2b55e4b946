import pytest

from lexicon.index import Lexicon
from puzzles.games.chute.goal import tiles_to_win
from puzzles.games.chute.rules import Board, Step

BOTTOM_ROW = (12, 13, 14)
BOARD = Board(("cd", "ao", "tg", ""), ((Step("cat", BOTTOM_ROW), Step("dog", BOTTOM_ROW)),))


@pytest.mark.parametrize(
    ("words", "tiles"),
    [
        ({"familiar": ["cat", "dog"]}, 6),
        ({"familiar": ["cat", "god"], "blocked": ["dog"]}, 6),
        ({"familiar": ["cat"], "blocked": ["dog"]}, 3),
        ({"familiar": ["cat"], "quiet": ["dog"]}, 3),
    ],
)
def test_a_win_never_needs_a_withdrawn_word(words, tiles):
    assert tiles_to_win(BOARD, Lexicon.of(**words)) == tiles
