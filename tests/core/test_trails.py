import pytest

from lexicon.index import Lexicon
from puzzles.kit import Reason, Refusal, spell, trace, trails_spelling, words_ahead

GRID = "teamsr.xt"


def reason_for(action, *arguments):
    with pytest.raises(Refusal) as refused:
        action(*arguments)
    return refused.value.reason


def test_a_trail_may_cross_itself():
    assert spell(GRID, [0, 4, 1, 3]) == "tsem"


@pytest.mark.parametrize(
    ("trail", "reason"),
    [
        ([0, 2], Reason.NOT_TOUCHING),
        ([2, 3], Reason.NOT_TOUCHING),
        ([0, 1, 0], Reason.TILE_USED_TWICE),
        ([0, -1], Reason.NO_SUCH_TILE),
        ([8, 9], Reason.NO_SUCH_TILE),
        ([3, 6, 7], Reason.NO_SUCH_TILE),
    ],
)
def test_impossible_trails(trail, reason):
    assert reason_for(spell, GRID, trail) is reason


@pytest.mark.parametrize(
    ("letters", "reason"),
    [
        ("tez", Reason.NOT_ON_BOARD),
        ("m.x", Reason.NOT_ON_BOARD),
        ("tee", Reason.LETTER_OVERUSED),
        ("tam", Reason.NOT_TOUCHING),
    ],
)
def test_letters_that_no_trail_spells(letters, reason):
    assert reason_for(trace, GRID, letters) is reason


def test_every_trail_of_a_word_is_found():
    assert list(trails_spelling(GRID, "est")) == [(1, 4, 0), (1, 4, 8)]


def test_a_grid_of_one_letter_cannot_run_the_search_away():
    grid = "bc" + "a" * 33 + "d"
    assert reason_for(trace, grid, "a" * 30 + "bd") is Reason.NOT_TOUCHING


def test_the_look_ahead_stops_at_two_cells():
    lexicon = Lexicon.of(valid=["te", "tea", "tear", "tears"])
    assert list(words_ahead(GRID, (0, 1), lexicon)) == [((2,), "tea"), ((2, 5), "tear")]
    assert list(words_ahead(GRID, (0,), lexicon)) == [((1, 2), "tea")]
