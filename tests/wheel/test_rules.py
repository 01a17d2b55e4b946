import pytest

from lexicon.index import Lexicon
from puzzles.games.wheel import rules
from puzzles.games.wheel.dealer import gives_away
from puzzles.games.wheel.rules import Board
from puzzles.kit import MoveRequest, Reason, Refusal

POOL = ("agreement", "game", "gem", "meet", "team")
LEXICON = Lexicon.of(familiar=[*POOL, "tea", "mama"], valid=["ragmen"], blocked=["meg"])
BOARD = Board("agremeent", "agreement", POOL, rules.targets_for(POOL))


def play(*moves):
    """A move is a word, or the number of a hint."""
    plays = []
    for move in moves:
        request = (
            MoveRequest("hint", at=str(move)) if isinstance(move, int) else MoveRequest(word=move)
        )
        if made := rules.judge(BOARD, plays, request, LEXICON):
            plays.append(made)
    return plays


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["me"], Reason.TOO_SHORT),
        (["mix"], Reason.NOT_ON_BOARD),
        (["mama"], Reason.LETTER_OVERUSED),
        (["tea"], Reason.CENTRE_MISSING),
        (["meg"], Reason.NOT_A_WORD),
        (["gem", "gem"], Reason.ALREADY_FOUND),
        ([1, 2, 3, 4, 5], Reason.NO_HINT_LEFT),
        (["agreement", 1], Reason.NO_HINT_LEFT),
        ([3], Reason.STALE_POSITION),
    ],
)
def test_refusals(moves, reason):
    with pytest.raises(Refusal, match=reason.value):
        play(*moves)


def test_a_rare_word_counts_towards_a_target_without_moving_it():
    result = rules.result(BOARD, play("meet", "ragmen"), LEXICON)
    assert (result.score, result.rank, result.won) == (8, "Very good", True)
    assert [target.needs for target in result.targets] == [1, 2, 3, 4]


def test_a_hint_is_bought_once():
    plays = play("ragmen", 1, 1, 2, 1)
    assert rules.hints(BOARD, plays, LEXICON).uncovered == "ag"
    assert rules.result(BOARD, plays, LEXICON).score == 2


def test_the_score_shown_never_goes_below_zero():
    assert rules.result(BOARD, play("gem", 1), LEXICON).score == 0


def test_a_withdrawn_word_is_neither_hinted_nor_needed():
    lexicon = Lexicon.of(familiar=["gem", "meet"], quiet=["agreement"])
    assert not rules.hints(BOARD, [], lexicon).on_offer
    assert [target.needs for target in rules.result(BOARD, [], lexicon).targets] == [1, 2, 2, 2]


@pytest.mark.parametrize(
    ("letters", "readable"),
    [("creations", True), ("reasctnoi", True), ("erasctnoi", False)],
)
def test_an_answer_in_order_is_noticed(letters, readable):
    assert gives_away(letters, "creations") is readable
