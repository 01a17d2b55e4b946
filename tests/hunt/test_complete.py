"""Every word, the mode that asks for all of a grid's familiar words."""

import json
import re
from io import StringIO

import pytest
from django.core.management import call_command

from lexicon.index import Lexicon
from lexicon.words import Status, WordListError
from puzzles.core.models import Round
from puzzles.games.hunt.complete import CompleteBoard
from puzzles.games.hunt.game import Hunt
from puzzles.kit import MoveRequest

# T E A
# S M R
# X S X
POOL = ("mare", "seam", "team", "tears")
BOARD = CompleteBoard("teasmrxsx", "tears", 4, (*POOL, "tea", "ream"), POOL)
LEXICON = Lexicon.of(familiar=[*POOL, "tea"], valid=["ream"])
HUNT = Hunt()


def play(*words):
    return [HUNT.judge(BOARD, [], MoveRequest(word=word), LEXICON) for word in words]


def test_other_words_score_but_cannot_stand_in_for_a_needed_one():
    result = HUNT.result(BOARD, play("mare", "seam", "team", "tea", "ream"), LEXICON)
    assert (result.score, result.progress, result.rank) == (17, 3, "Nearly there")
    assert not result.won
    assert [HUNT.flair(BOARD, word) for word in ("team", "tea", "ream")] == ["", "bonus", "bonus"]

    result = HUNT.result(BOARD, play(*POOL), LEXICON)
    assert (result.rank, result.won) == ("Every word", True)


@pytest.mark.parametrize("status", [Status.REMOVED, Status.QUIET, Status.SENSITIVE, Status.BLOCKED])
def test_a_withdrawn_word_is_no_longer_needed(status):
    lexicon = LEXICON.with_decisions({"tears": status})
    plays = play("mare", "seam", "team")
    assert HUNT.result(BOARD, plays, lexicon).won
    assert HUNT.details(BOARD, plays, lexicon).by_length == []
    assert HUNT.result(BOARD, play("tears"), lexicon).progress == 1


def test_a_word_that_becomes_familiar_is_not_added():
    lexicon = LEXICON.with_decisions({"ream": Status.FAMILIAR})
    assert HUNT.result(BOARD, play(*POOL), lexicon).won
    assert {a.word for a in HUNT.answers(BOARD, lexicon) if a.familiar} == set(POOL)


def test_what_is_left_is_counted():
    left = HUNT.details(BOARD, play("tears", "tea"), LEXICON)
    assert (left.by_length, left.spent_cells) == ([(4, 3)], [6, 7, 8])

    left = HUNT.details(BOARD, play("tears", "team"), LEXICON)
    assert left.spent_cells == [0, 6, 7, 8]


def test_a_board_survives_storage():
    assert HUNT.load(json.loads(json.dumps(HUNT.dump(BOARD)))) == BOARD


def test_a_small_list_is_named():
    with pytest.raises(WordListError, match=r"familiar\.txt .* too small"):
        HUNT.deal("complete", 1, LEXICON)


def test_the_command_deals_what_the_page_shows(alice):
    out = StringIO()
    call_command("hunt", "deal", "--mode", "complete", "--number", "7", "--json", stdout=out)
    dealt, board = json.loads(out.getvalue()), alice.open("/hunt/complete/7/").board
    assert (dealt["letters"], dealt["pool"]) == (board.letters, len(board.pool))


def test_no_page_or_reply_holds_a_word_still_to_find(alice):
    def words_in(number):
        table = alice.open(f"/hunt/complete/{number}/")
        played = table.board.pool[::2]
        text = table.page.text + table.play(*played).text
        return set(re.findall("[a-z]+", text.lower())) - set(played), set(table.board.pool)

    # The page's own wording is whatever another grid's page says too.
    (shown, pool), (wording, _) = words_in(7), words_in(8)
    assert shown & pool <= wording


def bars(browser):
    rank_chart = browser.get("/stats/?game=hunt").context["charts"].rank_chart
    return [(bar.label, bar.rounds, bar.wins) for bar in rank_chart.bars if bar.rounds]


@pytest.mark.parametrize("modes", [("complete", "untimed"), ("untimed", "complete")])
def test_stats_draws_the_ranks_of_every_mode_on_one_ladder(alice, time_machine, modes):
    for mode in modes:
        time_machine.shift(60)
        table = alice.open(f"/hunt/{mode}/7/")
        table.win()
        table.end()
    assert bars(alice) == [("Every word", 1, True), ("Genius", 1, True)]


def test_rounds_stored_when_par_was_the_only_rank_still_count(alice):
    alice.open("/hunt/untimed/1/").win()
    alice.open("/hunt/untimed/2/").end()
    Round.objects.exclude(won_on=None).update(rank="Par")
    assert bars(alice) == [("Par", 1, True), ("No rank", 1, False)]
