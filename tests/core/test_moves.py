"""Sending moves, honest and forged."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from puzzles.accounts.models import Player
from puzzles.core.dealing import daily_puzzle
from puzzles.core.models import Move, Round
from puzzles.core.registry import games
from tests.playing import Browser, attribute


def everything_stored():
    return [list(model.objects.order_by("pk").values()) for model in (Player, Round, Move)]


@pytest.fixture
def hunt(alice):
    table = alice.open("/hunt/classic/1/")
    table.start()
    table.play(table.board.planted)
    return table


def test_a_trail_scores(hunt):
    answer = hunt.answers[-1]
    response = hunt.send({"trail": answer.trail}, version=2)
    assert attribute(response, "data-found") == [answer.word]
    score = (len(hunt.board.planted) - 2) ** 2 + answer.points
    assert attribute(response, "data-score") == [str(score)]
    assert hunt.round.score == score == sum(move.points for move in Move.objects.all())


def test_typed_words_are_normalised(alice):
    table = alice.open("/wheel/standard/1/")
    word = table.board.source
    accented = word.upper().translate(str.maketrans("AEIOU", "ÁÉÏÔÜ"))
    assert not accented.isascii()
    assert attribute(table.play(f" {accented} "), "data-found") == [word]


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ({"trail": [0, 2, 3]}, "not_touching"),
        ({"trail": [3, 4, 5]}, "not_touching"),
        ({"trail": [0, 1, 0]}, "tile_used_twice"),
        ({"trail": [14, 15, 16]}, "no_such_tile"),
        ({"trail": [0, -1, -2]}, "no_such_tile"),
        ({"trail": [0, 1, 10**30]}, "no_such_tile"),
        ({"trail": [0, 1]}, "too_short"),
        ({"word": "<b>hi</b>"}, "not_on_board"),
        ({"kind": "undo"}, "unknown_move"),
    ],
)
def test_a_forged_move_is_refused_by_name(hunt, move, code):
    before = everything_stored()
    response = hunt.send(move)
    assert attribute(response, "data-verdict") == [code]
    assert "<B>" not in response.text
    assert everything_stored() == before


@pytest.mark.parametrize(
    ("move", "complaint"),
    [
        ({"trail": ["a", "b", "c"]}, "cell numbers"),
        ({"trail": [0.0, 1, 2]}, "cell numbers"),
        ({"trail": [True, 2, 3]}, "cell numbers"),
        ({"trail": None}, "cell numbers"),
        ({"word": ["tea"]}, "plain text"),
        ({"word": "te\x00a"}, "plain text"),
        ({"word": "a" * 65}, "too long"),
        ({"word": "a" * 1_000_000}, "too l"),
        ({"word": "tea", "key": ""}, "needs a key"),
    ],
)
def test_a_malformed_move_is_refused_with_its_cause(hunt, move, complaint):
    before = everything_stored()
    response = hunt.send(move)
    assert response.status_code in (400, 413)
    assert complaint in response.text
    assert everything_stored() == before


def test_the_trail_decides_the_word(hunt):
    shortest, longest = hunt.answers[-1], hunt.answers[0]
    response = hunt.send({"trail": shortest.trail, "word": longest.word}, version=2)
    assert attribute(response, "data-found") == [shortest.word]


def test_a_timed_round_takes_no_word_before_its_start(alice):
    table = alice.open("/hunt/classic/1/")
    assert table.verdict(word=table.board.planted) == "not_started"
    assert not Round.objects.exists()


def test_a_word_in_flight_has_two_seconds(hunt, time_machine):
    deadline = hunt.round.deadline
    assert deadline - hunt.round.started_at == timedelta(seconds=120)
    time_machine.move_to(deadline + timedelta(seconds=1.9), tick=False)
    assert hunt.verdict(word=hunt.answers[-1].word) == "accepted"

    time_machine.move_to(deadline + timedelta(seconds=2), tick=False)
    before = everything_stored()
    response = hunt.play(hunt.answers[-2].word)
    assert attribute(response, "data-verdict") == ["round_over"]
    assert attribute(response, "data-phase")[0] == "over"
    assert everything_stored() == before


def test_another_device_resumes_the_round_and_its_clock(hunt, time_machine):
    time_machine.move_to(hunt.round.started_at + timedelta(seconds=50), tick=False)
    elsewhere = Browser.logged_in("alice").open("/hunt/classic/1/")
    assert attribute(elsewhere.page, "data-found") == [hunt.board.planted]
    assert attribute(elsewhere.start(), "data-left") == ["70000"]


def test_nobody_moves_in_another_players_round(hunt, bob, guest):
    before = everything_stored()
    for intruder in (bob, guest):
        hunt.browser = intruder
        response = hunt.play(hunt.answers[-1].word)
        assert (response.status_code, "another player" in response.text) == (403, True)
    assert everything_stored() == before


def test_tomorrows_daily_is_not_served(alice):
    table = alice.open("/wheel/daily/")
    tomorrow = daily_puzzle(games()["wheel"], timezone.localdate() + timedelta(days=1))
    table.url = f"/wheel/play/{tomorrow.key}/moves/"
    for response in (
        alice.get(tomorrow.get_absolute_url()),
        alice.get(f"/wheel/play/{tomorrow.key}/"),
        table.play(tomorrow.board.source),
        table.end(),
        table.send(),
    ):
        assert (response.status_code, "not out yet" in response.text) == (404, True)
    assert not Round.objects.exists()


def test_a_move_must_be_posted_with_its_csrf_token(hunt):
    assert hunt.browser.get(hunt.url).status_code == 405
    hunt.browser = Browser(enforce_csrf_checks=True)
    assert "out of date" in hunt.play("tea").text


def test_a_retried_move_gets_its_answer_again_and_is_applied_once(hunt):
    move = {"word": hunt.answers[-1].word, "key": "once"}
    assert [hunt.verdict(**move), hunt.verdict(**move)] == ["accepted", "accepted"]
    assert hunt.verdict(word=move["word"]) == "already_found"
    assert hunt.round.word_count == 2


def test_a_backlog_is_judged_in_order(alice):
    table = alice.open("/hive/standard/1/")
    first, second = table.board.pool[:2]
    response = table.play(second, "zzzz", first, second)
    verdicts = ["accepted", "not_on_board", "accepted", "already_found"]
    assert attribute(response, "data-verdict") == verdicts
    assert list(Move.objects.order_by("number").values_list("word", flat=True)) == [second, first]


@pytest.mark.parametrize("first_move", [True, False])
def test_a_word_sent_many_times_at_once_scores_once(transactional_db, first_move):
    tables = [Browser.logged_in("alice").open("/wheel/standard/1/") for _ in range(6)]
    if not first_move:
        tables[0].start()

    def send(table):
        try:
            return table.verdict(word=table.board.source)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(tables)) as pool:
        verdicts = sorted(pool.map(send, tables))
    assert verdicts == ["accepted"] + ["already_found"] * 5
    assert Round.objects.get().score == 25


def test_a_win_counts_at_once_and_play_goes_on(alice):
    table = alice.open("/wheel/daily/")
    table.play(*table.board.pool[: table.board.targets["Very good"]])
    assert table.round.won
    assert table.verdict(word=table.board.pool[-1]) == "accepted"
    table.end()
    assert table.verdict(word=table.board.pool[-2]) == "round_over"


def test_a_practice_puzzle_is_replayed_only_after_it_ends(alice):
    table = alice.open("/wheel/standard/1/")
    table.play(table.board.source)
    assert alice.get("/wheel/standard/1/?attempt=2").status_code == 404
    table.end()
    again = alice.open("/wheel/standard/1/?attempt=2")
    assert again.verdict(word=table.board.source) == "accepted"
    assert Round.objects.count() == 2


def test_a_daily_is_played_once(alice):
    table = alice.open("/wheel/daily/")
    table.end()
    assert table.send({"word": table.board.source}, attempt=2).status_code == 404


def test_a_move_costs_the_same_few_queries_however_long_the_round(hunt, django_assert_num_queries):
    hunt.play(*[answer.word for answer in hunt.answers[:40]])
    # The session, the player, the lock, the history and two writes, inside a savepoint's two.
    with django_assert_num_queries(8):
        hunt.play(hunt.answers[-1].word)
