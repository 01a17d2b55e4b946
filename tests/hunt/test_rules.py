import pytest

from lexicon.index import Lexicon
from puzzles.games.hunt import rules, solver
from puzzles.games.hunt.rules import Board
from puzzles.kit import MoveRequest, Play, Reason, Refusal, share

WORDS = {"familiar": ["tea", "team"], "valid": ["tears"], "quiet": ["mes"], "blocked": ["sea"]}
LEXICON = Lexicon.of(**WORDS, removed=["ear"])
BOARD = Board("teasmrxsx", "tears", par=10, words=("tea", "team", "tears"))


def judge(word, plays=()):
    return rules.judge(BOARD, plays, MoveRequest(word=word), LEXICON)


@pytest.mark.parametrize(("word", "points"), [("tea", 1), ("team", 4), ("tears", 9), ("mes", 1)])
def test_accepted_words_score(word, points):
    assert judge(word).points == points


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("te", Reason.TOO_SHORT),
        ("sea", Reason.NOT_A_WORD),
        ("ear", Reason.NOT_A_WORD),
        ("tea", Reason.ALREADY_FOUND),
    ],
)
def test_refusals(word, reason):
    with pytest.raises(Refusal, match=reason.value):
        judge(word, [judge("tea")])


def test_only_familiar_and_valid_words_are_listed():
    listed = [(answer.word, answer.familiar) for answer in solver.solve(BOARD.letters, LEXICON)]
    assert listed == [("tears", False), ("team", True), ("tea", True)]


def test_par_wins():
    assert not rules.result(BOARD, [judge("tears")], LEXICON).won
    assert rules.result(BOARD, [judge("tears"), judge("tea")], LEXICON).won


def test_par_is_capped_at_what_can_be_reached():
    lexicon = Lexicon.of(familiar=["tea", "team"], quiet=["tears"])
    assert rules.result(BOARD, [], lexicon).goal.needs == 5


def test_shares_round_half_up():
    assert [share(total, 25) for total in (2, 10, 9)] == [1, 3, 2]


@pytest.mark.parametrize(
    ("score", "rank", "won"),
    [
        (9, "", False),
        (10, "Warming up", False),
        (20, "Halfway", False),
        (39, "Nearly there", False),
        (40, "Par", True),
        (60, "Great", True),
        (119, "Brilliant", True),
        (120, "Genius", True),
    ],
)
def test_ranks_are_shares_of_par(score, rank, won):
    words = ("abcdefghijk", "bcdefghijkl")
    board = Board("abcdhgfeijklxxxx", "", par=40, words=words)
    result = rules.result(board, [Play("word", "abc", score)], Lexicon.of(valid=words))
    assert (result.rank, result.won) == (rank, won)


def test_no_rank_asks_for_more_than_the_grid_holds():
    needs = [target.needs for target in rules.result(BOARD, [], LEXICON).targets]
    assert needs == [3, 5, 8, 10, 14, 14, 14]
