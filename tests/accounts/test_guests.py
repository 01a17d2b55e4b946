import re
from copy import deepcopy

import pytest
from django.contrib.sessions.models import Session
from django.urls import URLResolver, get_resolver

from puzzles.accounts.models import Player
from puzzles.core.models import Move, Round
from puzzles.core.registry import games
from tests.accounts.steps import log_in, sign_up
from tests.playing import Browser, attribute


def plain_addresses(resolver, prefix="/"):
    """Every address of the site that needs no argument but a game."""
    for pattern in resolver.url_patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from plain_addresses(pattern, route)
        else:
            addresses = {re.sub("<game:game>|<series:series>", slug, route) for slug in games()}
            yield from (each for each in addresses if not set(each) & set("<^("))


def test_looking_at_any_page_stores_no_guest(guest):
    addresses = {each for each in plain_addresses(get_resolver()) if "/admin/" not in each}
    assert {"/", "/stats/", "/accounts/", "/chute/daily/", "/hive/archive/"} <= addresses
    for address in sorted(addresses):
        assert guest.get(address, follow=True).status_code < 500, address
    assert not Player.objects.exists()
    assert not Round.objects.exists()
    assert not Session.objects.exists()


def test_a_retried_first_move_makes_one_guest_and_one_round(guest):
    table = guest.open("/wheel/daily/")
    move = {"word": table.answers[0].word, "key": "a" * 16}
    cookies = deepcopy(guest.cookies)
    table.send(move)
    # The reply was lost, and any cookie with it.
    guest.cookies = cookies
    assert attribute(table.send(move), "data-verdict") == ["accepted"]
    assert [model.objects.count() for model in (Player, Round, Move)] == [1, 1, 1]


def test_signing_up_keeps_rounds_streaks_and_settings(guest):
    guest.post("/accounts/", {"time_zone": "Asia/Tokyo"})
    table = guest.open("/wheel/daily/")
    table.win()
    sign_up(guest)
    assert table.round.won
    assert not table.round.ranked
    assert 'data-stat="streak">1<' in guest.get("/stats/").text
    assert list(Player.objects.values_list("user__username", "time_zone")) == [
        ("carol", "Asia/Tokyo")
    ]


def test_logging_in_keeps_them(carol, guest):
    carol.open("/wheel/daily/").start()
    table = guest.open("/hive/daily/")
    table.win()
    log_in(guest)
    assert table.round.won
    assert (Player.objects.count(), Round.objects.count()) == (1, 2)


def test_a_tab_opened_as_a_guest_plays_on_after_logging_in(carol, guest):
    table = guest.open("/wheel/daily/")
    table.play(table.answers[0].word)
    log_in(guest)
    table.play(table.answers[1].word)
    assert table.round.word_count == 2


def test_after_logging_out_the_browser_is_a_new_guest(guest):
    table = guest.open("/wheel/daily/")
    table.win()
    sign_up(guest)
    guest.post("/accounts/logout/")
    assert attribute(guest.get("/wheel/daily/"), "data-found") == []
    assert table.end().status_code == 403


@pytest.mark.parametrize("url", ["/wheel/daily/", "/hunt/sprint/1/", "/accounts/"])
def test_with_guest_play_off_a_visitor_is_asked_to_log_in(alice, settings, url):
    settings.GUEST_PLAY = False
    assert Browser().get(url).url == f"/accounts/login/?next={url}"
    assert alice.get(url).status_code == 200


def test_with_guest_play_off_an_open_tab_stores_nothing(guest, settings):
    table = guest.open("/wheel/daily/")
    settings.GUEST_PLAY = False
    response = table.play(table.answers[0].word)
    assert (response.status_code, response.text) == (403, "Log in to play.")
    assert not Player.objects.exists()
