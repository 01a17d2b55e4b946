import pytest

from lexicon.index import Lexicon
from puzzles.games.wheel import rules
from puzzles.games.wheel.dealer import gives_away
from puzzles.games.wheel.rules import Board
from puzzles.kit import MoveRequest, Play, Reason, Refusal

POOL = ("agreement", "game", "gem", "meet", "team")
LEXICON = Lexicon.of(familiar=[*POOL, "tea", "mama"], valid=["ragmen"], blocked=["meg"])
BOARD = Board("agremeent", "agreement", POOL, rules.targets_for(POOL))


def play(*moves):
    """A move is a word, or which letter of the nine-letter word to buy."""
    plays = []
    for move in moves:
        request = (
            MoveRequest("hint", at=f"0:{move - 1}")
            if isinstance(move, int)
            else MoveRequest(word=move)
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
        (range(1, 10), Reason.NO_HINT_LEFT),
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
    assert rules.clue_words(BOARD, plays, LEXICON)[0].known == "ag"
    assert rules.result(BOARD, plays, LEXICON).score == 2


def test_a_word_after_hints_at_no_points_adds_all_of_its_own():
    plays = play(1, "gem", 2, 3, "ragmen", 4)
    assert [each.points for each in plays] == [0, 1, -1, 0, 6, -2]
    assert rules.result(BOARD, plays, LEXICON).score == 4


def test_a_stored_round_whose_hints_cost_more_than_it_had_keeps_its_score():
    stored = [Play("hint", points=-2), Play("hint", points=-2), Play("word", "gem", 1)]
    assert rules.result(BOARD, stored, LEXICON).score == 0
    assert rules.clue_words(BOARD, stored, LEXICON)[0].known == "ag"
    assert rules.result(BOARD, [*stored, Play("word", "ragmen", 6)], LEXICON).score == 3


def test_a_withdrawn_word_is_neither_hinted_nor_needed():
    lexicon = Lexicon.of(familiar=["gem", "meet"], quiet=["agreement"])
    assert {each.word for each in rules.clue_words(BOARD, [], lexicon)} == {"gem", "meet"}
    assert [target.needs for target in rules.result(BOARD, [], lexicon).targets] == [1, 2, 2, 2]


@pytest.mark.parametrize(
    ("letters", "readable"),
    [("creations", True), ("reasctnoi", True), ("erasctnoi", False)],
)
def test_an_answer_in_order_is_noticed(letters, readable):
    assert gives_away(letters, "creations") is readable
