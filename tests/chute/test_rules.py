import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.index import Lexicon
from puzzles.games.chute.rules import (
    EMPTY_CHUTE,
    Step,
    cell_at,
    cell_position,
    drop,
    format_columns,
    parse_columns,
    playable_grid,
    replay,
)
from puzzles.kit import BadBoard, Reason, Refusal

LEXICON = Lexicon.of(familiar=["cat", "dog", "at"])
any_columns = st.tuples(*[st.text("abc", max_size=8)] * 4)


@pytest.mark.parametrize("text", [",ca,fe,", " , CA , Fé ,\n", ",c a,f\te,"])
def test_columns_are_read_as_people_type_them(text):
    assert parse_columns(text) == ("", "ca", "fe", "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a,b,c,d,e", "4 columns, separated by commas, not 5"),
        ("", "not 1"),
        ("a,abcdefghi,c,d", "Column 2 has 9 tiles"),
        ("a,b,c3,d", "Column 3 holds '3'"),
        ("a,b,c,.", "Column 4 holds '.'"),
        ("я,b,c,d", "Column 1 holds 'я'"),
    ],
)
def test_bad_columns_name_their_cause(text, cause):
    with pytest.raises(BadBoard, match=cause):
        parse_columns(text)


@given(any_columns)
def test_formatted_columns_read_back(columns):
    assert parse_columns(format_columns(columns)) == columns


def test_the_grid_is_the_lowest_four_rows_as_the_player_sees_them():
    assert playable_grid(("abcdef", "g", "", "hij")) == "d...c..jb..iag.h"


def test_row_zero_is_the_bottom():
    assert [cell_position(cell) for cell in (0, 3, 12, 14)] == [(0, 3), (3, 3), (0, 0), (2, 0)]
    assert [cell_at(*cell_position(cell)) for cell in range(16)] == list(range(16))


def test_tiles_fall_straight_down_and_columns_never_slide():
    trail = (cell_at(0, 0), cell_at(1, 0), cell_at(0, 1), cell_at(0, 3))
    assert drop(("abcdef", "g", "h", ""), trail) == ("cef", "", "h", "")


def test_a_word_may_be_played_again_on_tiles_that_have_fallen():
    cat = Step("cat", (12, 13, 14))
    assert replay(("cc", "aa", "tt", ""), (cat, cat), LEXICON) == EMPTY_CHUTE


@pytest.mark.parametrize(
    ("columns", "step", "reason"),
    [
        ("ca,,t,", Step("cat", (12, 8, 14)), Reason.NOT_TOUCHING),
        ("ca,,t,", Step("cat", (12, 8, 13, 14)), Reason.NO_SUCH_TILE),
        ("c,a,t,", Step("at", (13, 14)), Reason.TOO_SHORT),
        ("c,a,t,", Step("tac", (14, 13, 12)), Reason.NOT_A_WORD),
        ("c,a,t,", Step("dog", (12, 13, 14)), Reason.NOT_ON_BOARD),
    ],
)
def test_a_replay_is_refused_as_a_player_would_be(columns, step, reason):
    with pytest.raises(Refusal) as refused:
        replay(parse_columns(columns), (step,), LEXICON)
    assert refused.value.reason is reason
