import pytest

from lexicon.index import Lexicon
from puzzles.games.hive import rules
from puzzles.games.hive.rules import Board
from puzzles.kit import MoveRequest, Reason, Refusal

POOL = ("kick", "kitchen", "kitten", "neck")
LEXICON = Lexicon.of(familiar=[*POOL, "then"], valid=["thicken", "knitch"])
BOARD = Board("chtkien", POOL, rules.targets_for(POOL))


def play(*words):
    plays = []
    for word in words:
        plays.append(rules.judge(BOARD, plays, MoveRequest(word=word), LEXICON))
    return plays


def test_points():
    assert [made.points for made in play("kick", "kitten", "kitchen")] == [1, 6, 14]


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["kit"], Reason.TOO_SHORT),
        (["kits"], Reason.NOT_ON_BOARD),
        (["then"], Reason.CENTRE_MISSING),
        (["kkkk"], Reason.NOT_A_WORD),
        (["neck", "neck"], Reason.ALREADY_FOUND),
    ],
)
def test_refusals(words, reason):
    with pytest.raises(Refusal, match=reason.value):
        play(*words)


def test_bonus_words_raise_the_rank_but_do_not_fill_the_hive():
    plays = play("thicken", "knitch", "kitten")
    assert rules.result(BOARD, plays, LEXICON).rank == "Genius"
    assert rules.result(BOARD, play(*POOL), LEXICON).rank == "Full hive"


def test_a_withdrawn_word_is_not_needed():
    lexicon = Lexicon.of(familiar=["kick", "neck"], blocked=["kitchen", "kitten"])
    result = rules.result(BOARD, play("kick", "neck"), lexicon)
    assert (result.rank, result.won) == ("Full hive", True)
