import pytest

from lexicon.index import Lexicon
from puzzles.games.hunt import rules, solver
from puzzles.games.hunt.rules import Board
from puzzles.kit import MoveRequest, Reason, Refusal, share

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
    assert rules.reachable_par(BOARD, Lexicon.of(familiar=["tea", "team"], quiet=["tears"])) == 5


def test_shares_round_half_up():
    assert [share(total, 25) for total in (2, 10, 9)] == [1, 3, 2]
