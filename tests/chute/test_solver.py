import pytest

from lexicon.index import Lexicon
from puzzles.games.chute.moves import find_moves, is_stranded, islands
from puzzles.games.chute.rules import EMPTY_CHUTE, parse_columns, playable_grid, replay
from puzzles.games.chute.solver import Budget, OutOfBudget, RouteSearch, has_word
from puzzles.kit import trails_spelling

LEXICON = Lexicon.of(familiar=["cat", "at"], quiet=["dog"], blocked=["eel"])


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ("c,a,t,", True),
        ("dog,,,", True),  # A quiet word is still a move.
        ("eel,,,", False),
        ("a,t,,", False),
        ("ca,,t,", False),
        ("xcat,,,", True),
        ("xxcat,,,", False),  # The T is waiting.
        (",,,", False),
    ],
)
def test_whether_a_word_is_left(columns, expected):
    assert has_word(parse_columns(columns), LEXICON) is expected


def test_moves_are_every_trail_of_every_word(shipped, small_positions):
    words = [word for word in shipped.familiar if len(word) in (3, 4)][::5]
    lexicon = Lexicon.of(familiar=words)
    total = 0
    for columns in small_positions:
        grid = playable_grid(columns)
        possible = [word for word in words if set(word) <= set(grid)]
        expected = [(word, trail) for word in possible for trail in trails_spelling(grid, word)]
        assert sorted(move[:2] for move in find_moves(columns, lexicon.graph)) == sorted(expected)
        assert has_word(columns, lexicon) is bool(expected)
        total += len(expected)
    assert total > 100


def test_an_empty_column_splits_the_chute():
    assert islands(("ab", "", "c", "de")) == [("ab", "", "", ""), ("", "", "c", "de")]
    assert is_stranded(("ab", "", "c", "de"))
    assert not is_stranded(("abc", "", "c", "de"))
    assert not is_stranded(EMPTY_CHUTE)


def test_a_route_clears_both_sides_of_a_gap():
    columns = parse_columns("cat,,ca,t")
    route = RouteSearch.accepted(LEXICON).find_clear(columns, Budget())
    assert replay(columns, route, LEXICON) == EMPTY_CHUTE


def test_a_spent_budget_leaves_no_false_proof_behind(shipped, dealt_board):
    columns = dealt_board(0).columns
    search = RouteSearch.familiar(shipped)
    for positions in range(4):
        with pytest.raises(OutOfBudget):
            search.find_clear(columns, Budget(positions))
    assert replay(columns, search.find_clear(columns, Budget()), shipped) == EMPTY_CHUTE
