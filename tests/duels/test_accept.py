import uuid
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from puzzles.accounts.models import Player
from tests.duels.duelling import accept, challenge, page, play, stage
from tests.playing import Browser
from tests.together import MARKUP, at_once, preview, rule, shows_markup_as_text


def test_a_preview_bot_takes_no_seat_and_stores_no_guest(alice, guest):
    duel = challenge(alice)
    assert preview(page(guest, duel))["title"] == "alice challenges you to Word Hunt"
    assert guest.get(f"{duel.get_absolute_url()}accept/").status_code == 405
    duel.refresh_from_db()
    assert duel.has_free_seat
    assert Player.objects.count() == 1


def test_accepting_leads_to_the_start_screen_and_may_be_repeated(alice, guest):
    duel = challenge(alice)
    assert accept(guest, duel).url == accept(guest, duel).url == duel.puzzle.get_absolute_url()
    assert duel.opponent.is_guest
    assert "data-start" in guest.get(duel.puzzle.get_absolute_url()).text


def test_the_challenger_cannot_take_the_second_seat(alice):
    duel = challenge(alice)
    assert "Accept the duel" not in page(alice, duel).text
    accept(alice, duel)
    assert duel.has_free_seat


def test_a_latecomer_is_told_and_nothing_is_stored(duel, guest, bob):
    assert "Someone else took the seat" in guest.get(accept(guest, duel).url).text
    assert duel.opponent == bob.player
    assert Player.objects.count() == 2


@pytest.mark.django_db(transaction=True)
def test_of_several_who_accept_at_once_one_is_seated(alice):
    duel = challenge(alice)
    url = f"{duel.get_absolute_url()}accept/"
    replies = at_once(*[lambda: Browser().post(url)] * 4)
    assert [reply.url for reply in replies].count(duel.puzzle.get_absolute_url()) == 1
    assert Player.objects.count() == 2


def test_only_the_seated_may_open_or_start_the_puzzle(duel, alice, guest):
    table = alice.open(duel.puzzle.get_absolute_url())
    assert guest.get(duel.puzzle.get_absolute_url()).status_code == 404
    intruder = guest.open("/hunt/daily/")
    intruder.url = table.url
    assert intruder.start().status_code == 404
    assert not duel.puzzle.rounds.exists()


def test_an_unanswered_duel_lapses_after_a_week(alice, bob, time_machine):
    duel = challenge(alice)
    time_machine.move_to(timezone.now() + timedelta(days=6, hours=23))
    assert "Accept the duel" in page(bob, duel).text
    table = alice.open(duel.puzzle.get_absolute_url())
    time_machine.shift(timedelta(hours=1))
    assert "This duel has expired" in bob.get(accept(bob, duel).url).text
    assert duel.opponent is None
    assert table.start().status_code == 404
    assert stage(alice, duel) == "lapsed"


def test_a_late_acceptance_gives_both_a_week(alice, bob, time_machine):
    duel = challenge(alice)
    play(alice, duel, 1)
    time_machine.move_to(timezone.now() + timedelta(days=6))
    accept(bob, duel)
    time_machine.shift(timedelta(days=6))
    assert stage(bob, duel) == "your-turn"
    time_machine.shift(timedelta(days=1))
    assert (stage(alice, duel), stage(bob, duel)) == ("lapsed", "lapsed")
    assert bob.get(duel.puzzle.get_absolute_url()).status_code == 404


def test_where_guests_may_not_play_the_link_asks_for_a_login(alice, guest, settings):
    duel = challenge(alice)
    settings.GUEST_PLAY = False
    assert "Log in to accept" in page(guest, duel).text
    assert accept(guest, duel).status_code == 403


def test_a_wrong_link_says_so(guest):
    assert "no such duel" in guest.get(f"/duels/{uuid.uuid4()}/").text


def test_a_name_with_markup_stays_text(alice, bob):
    User.objects.filter(username="alice").update(username=MARKUP)
    duel = challenge(alice)
    invitation = page(bob, duel)
    assert preview(invitation)["title"] == f"{MARKUP} challenges you to Word Hunt"
    accept(bob, duel)
    play(alice, duel, 1)
    play(bob, duel, 1)
    later = map(bob.get, ["/duels/", duel.get_absolute_url(), duel.puzzle.get_absolute_url()])
    assert all(map(shows_markup_as_text, [invitation, *later]))


def test_a_preview_shows_no_email_address_and_no_name_blocked_since(guest):
    duel = challenge(Browser.logged_in("zorblat@example.org"))
    assert preview(page(guest, duel))["title"].startswith("zorblat challenges")
    rule("zorblat")
    assert "zorblat" not in page(guest, duel).text
