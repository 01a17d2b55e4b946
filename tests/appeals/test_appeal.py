from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext

from puzzles.accounts.models import Player
from puzzles.editing.appeals import filing
from puzzles.editing.appeals.models import Appeal, RefusedWord
from tests.appeals.steps import appeal, make, non_words, outcomes, reports
from tests.playing import Browser, attribute


def test_only_a_word_that_is_not_in_the_list_gets_the_chip(guest):
    table = guest.open("/wheel/standard/1/")
    unlisted, blocked = non_words(table.board.letters, table.lexicon, 2)
    make(blocked, "blocked")
    counted = table.board.pool[0]
    reply = table.play(unlisted, blocked, counted, counted, "a", "qqqq")
    assert attribute(reply, "hx-post") == [f"/words/{unlisted}/appeal/word/"]
    assert blocked not in reply.text.lower()


def test_a_guest_can_appeal_and_a_second_tap_adds_nothing(guest):
    guest.get("/")
    for _ in range(2):
        assert "Appealed" in appeal(guest, "Ruzzle").text
    assert [(each.word, each.outcome) for each in reports(guest)] == [("ruzzle", "waiting")]


def test_a_plain_form_leads_to_the_players_appeals(alice):
    assert alice.post("/words/tea/appeal/obscure/").url == "/appeals/"
    assert outcomes(alice) == ["waiting"]


def test_nobody_sees_anothers_appeals(alice, bob, guest):
    appeal(alice, "ruzzle")
    assert reports(bob) == reports(guest) == []
    assert Player.objects.count() == 1


@pytest.mark.parametrize(
    ("word", "claim", "status", "message"),
    [
        ("tea", "word", 409, "scores already"),
        ("ruzzle", "obscure", 409, "not among any puzzle’s answers"),
        ("tea", "dull", 404, "no such kind"),
        ("x-ray", "word", 404, "letters from a to z"),
        ("walrus", "word", 404, "not part of the games"),
    ],
)
def test_an_appeal_that_makes_no_sense_says_why(alice, word, claim, status, message):
    make("walrus", "blocked")
    response = appeal(alice, word, claim)
    assert response.status_code == status
    assert message in response.text
    assert not Appeal.objects.exists()


def test_it_needs_a_post_and_leave_to_play(guest, settings):
    assert guest.get("/words/ruzzle/appeal/word/").status_code == 405
    assert guest.post("/appeals/").status_code == 405
    settings.GUEST_PLAY = False
    assert appeal(guest, "ruzzle")["HX-Redirect"].startswith("/accounts/login/")
    assert not Appeal.objects.exists()


def test_a_player_has_so_many_appeals_a_day(alice, bob, time_machine):
    words = [f"ruzzle{letter}q" for letter in "abcdefghijklmnopqrstuvwxyz"]
    for word in words[: filing.MAX_A_DAY]:
        assert appeal(alice, word).status_code == 200
    refused = appeal(alice, words[-1])
    assert (refused.status_code, Appeal.objects.count()) == (429, filing.MAX_A_DAY)
    assert "a day" in refused.text
    assert appeal(alice, words[0]).status_code == appeal(bob, words[-1]).status_code == 200
    time_machine.move_to(datetime.now(UTC) + timedelta(hours=25))
    assert appeal(alice, words[-1]).status_code == 200


def test_guests_at_one_address_share_a_limit(db, monkeypatch):
    monkeypatch.setattr(filing, "APPEALS", replace(filing.APPEALS, per_address=2))
    assert [appeal(Browser(), "ruzzle").status_code for _ in range(3)] == [200, 200, 429]
    assert Player.objects.count() == 2
    assert appeal(Browser(REMOTE_ADDR="192.0.2.1"), "ruzzle").status_code == 200


def test_news_adds_no_query_to_a_move(alice):
    appeal(alice, "ruzzle")
    make("ruzzle", "valid")
    table = alice.open("/wheel/standard/1/")
    assert "with news of your appeals" in table.page.text
    with CaptureQueriesContext(connection) as queries:
        table.play(table.board.pool[0])
        table.end()
    assert [query for query in queries if "appeals_" in query["sql"]] == []


def test_logging_in_keeps_a_guests_appeals_and_refused_words(alice, guest):
    for browser, words in [(alice, ["ruzzle"]), (guest, ["ruzzle", "snorfle"])]:
        table = browser.open("/wheel/standard/1/")
        table.play(*non_words(table.board.letters, table.lexicon, len(words)))
        for word in words:
            appeal(browser, word)
    alice.user.set_password("tiles-in-the-attic")
    alice.user.save()
    guest.post("/accounts/login/", {"login": "alice", "password": "tiles-in-the-attic"})
    assert sorted(alice.player.appeals.values_list("word", flat=True)) == ["ruzzle", "snorfle"]
    assert alice.player.refused_words.count() == RefusedWord.objects.count() == 2


def test_appeals_are_exported_and_go_with_the_account(alice):
    table = alice.open("/wheel/standard/1/")
    [word] = non_words(table.board.letters, table.lexicon)
    table.play(word)
    appeal(alice, word)
    exported = alice.post("/accounts/download/").json()
    assert exported["appeals"][0]["word"] == exported["refused_words"][0]["word"] == word
    User.objects.all().delete()
    assert Appeal.objects.count() == RefusedWord.objects.count() == 0
