"""Cancelling a duel that is unanswered, or freeing its seat."""

import pytest

from puzzles.core import rounds
from puzzles.core.models import Round
from puzzles.together.duels import seats
from tests.duels.duelling import accept, ask_rematch, challenge, duel_at, page, play, stage


def ask(browser, duel, action):
    return browser.post(f"{duel.get_absolute_url()}{action}/", follow=True)


def test_a_cancelled_duel_takes_no_opponent_and_makes_room_for_another(alice, bob, monkeypatch):
    monkeypatch.setattr(seats, "MAX_UNANSWERED", 1)
    duel = challenge(alice)
    for _ in range(2):
        assert "The duel is cancelled" in ask(alice, duel, "cancel").text
    assert "This duel was cancelled" in page(bob, duel).text
    accept(bob, duel)
    assert duel.opponent is None
    assert challenge(alice) != duel


@pytest.mark.parametrize("challenger_plays", [True, False])
def test_whoever_is_kept_waiting_may_cancel(duel, alice, bob, challenger_plays):
    waiting, absent = (alice, bob) if challenger_plays else (bob, alice)
    play(waiting, duel, 1)
    ask(waiting, duel, "cancel")
    assert (stage(alice, duel), stage(bob, duel)) == ("cancelled", "cancelled")
    assert absent.get(duel.puzzle.get_absolute_url()).status_code == 404
    assert "counts for nobody" in waiting.get(duel.puzzle.get_absolute_url()).text


@pytest.mark.parametrize("action", ["cancel", "free"])
def test_nobody_escapes_a_duel_that_has_been_answered(duel, alice, bob, action):
    play(bob, duel, 1, end=False)
    assert "must be played out" in ask(alice, duel, action).text
    assert stage(bob, duel) == "your-turn"


@pytest.mark.parametrize("challenger_asks", [True, False])
def test_a_freed_seat_goes_to_the_next_who_accepts(duel, alice, bob, guest, challenger_asks):
    play(alice, duel, 2)
    ask(alice if challenger_asks else bob, duel, "free")
    assert stage(alice, duel) == "unanswered"
    assert bob.get(duel.puzzle.get_absolute_url()).status_code == 404
    news = bob.get(f"{duel.get_absolute_url()}news/", headers={"HX-Request": "true"})
    assert news["HX-Refresh"] == "true"
    accept(guest, duel)
    play(guest, duel, 1)
    assert stage(alice, duel) == "won"


def test_an_opponent_who_has_not_played_cannot_cancel(duel, alice, bob):
    assert "give up your seat" in ask(bob, duel, "cancel").text
    assert stage(alice, duel) == "your-turn"


@pytest.mark.parametrize("action", ["cancel", "free", "nickname"])
def test_only_a_players_post_changes_anything(duel, alice, guest, action):
    assert ask(guest, duel, action).status_code == 404
    assert alice.get(f"{duel.get_absolute_url()}{action}/").status_code == 405


@pytest.mark.parametrize("action", ["cancel", "free"])
def test_a_start_that_was_already_allowed_is_stopped(duel, alice, bob, action, monkeypatch):
    table = bob.open(duel.puzzle.get_absolute_url())
    monkeypatch.setattr(rounds, "check_may_start", lambda *allowed: ask(alice, duel, action))
    assert "no longer in this duel" in table.start().text
    assert not Round.objects.exists()


@pytest.mark.parametrize("action", ["cancel", "free"])
def test_a_rematch_that_was_called_off_can_be_asked_for_again(duel, alice, bob, action):
    play(alice, duel, 1)
    play(bob, duel, 0)
    first = duel_at(ask_rematch(alice, duel))
    ask(alice, first, action)
    assert duel_at(ask_rematch(bob, duel)) != first
