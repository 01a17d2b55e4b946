import pytest

from lexicon.graph import build_graph
from lexicon.words import Status
from puzzles.games.hunt.game import Hunt
from puzzles.games.hunt.solver import find_in_graph
from puzzles.kit import Dice, MoveRequest, spell, trace

HUNT = Hunt()
SPELLINGS = "because friend school people beautiful different enough thought through queen"


@pytest.mark.parametrize(
    ("words", "side", "fewest_words"),
    [
        ("queen quiet tent net", 4, 60),
        ("planet garden winter stream little", 4, 60),
        ("jumping fox black dwarves", 5, 140),
        (SPELLINGS, 6, 140),
    ],
)
def test_the_grid_is_the_smallest_that_holds_them_and_is_rich(shipped, words, side, fewest_words):
    board = HUNT.maker.make(words.split(), shipped).board
    assert board.side == side
    assert len(board.words) >= fewest_words
    assert [spell(board.letters, trace(board.letters, w)) for w in words.split()] == words.split()


def test_the_fill_spells_no_blocked_word(shipped):
    blocked = build_graph(shipped.words(Status.BLOCKED))
    for attempt in range(20):
        words = [Dice(attempt).pick(["ginger", "snack", "cookie", "finger"]), "gain"]
        assert not find_in_graph(HUNT.maker.make(words, shipped, attempt).board.letters, blocked)


def test_theme_words_have_their_own_count_and_make_par_between_them(shipped):
    board = HUNT.maker.make(["team", "cloud", "meat"], shipped).board
    other = next(word for word in board.words if word not in board.theme)
    plays = [HUNT.judge(board, [], MoveRequest(word=w), shipped) for w in (other, *board.theme)]
    count = HUNT.details(board, plays[:2], shipped)
    assert (count.found, count.total, count.by_length) == (1, 3, [(4, 1), (5, 1)])
    assert [HUNT.flair(board, play.word) for play in plays[:2]] == ["", "theme"]
    assert HUNT.result(board, plays[1:], shipped).won


def test_a_clock_changes_the_mode_and_not_the_grid(shipped):
    untimed, timed = (HUNT.maker.make(["cloud"], shipped, choice=c) for c in ("", "timed"))
    assert (untimed.mode, timed.mode) == ("untimed", "classic")
    assert untimed.board.letters == timed.board.letters
