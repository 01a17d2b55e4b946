"""A class takes turns at one browser."""

import re

from django.urls import reverse

from puzzles.editing.authoring import handover
from tests.authoring.making import join, make, own, play_address
from tests.playing import Browser, attribute
from tests.together import log_in


def scores(author, authored):
    rows = author.get(own(authored, "results")).context["results"].rows
    return {row.nickname: row.round and row.round.score for row in rows}


def hand_over(tablet, page):
    """By the button on the page, which must have one."""
    [address] = [each for each in attribute(page, "action") if each.endswith("/hand-over/")]
    return tablet.post(address, follow=True)


def come_back(tablet, authored, nickname):
    entry = authored.entries.get(nickname=nickname)
    address = reverse("authored-come-back", args=[authored.code])
    return tablet.post(address, {"entry": entry.pk}, follow=True)


def test_two_pupils_take_turns_at_two_links(alice):
    first, second = make(alice), make(alice, "planet, rocket")
    sam = join(first, "Sam")
    sam.play("apple")
    tablet = sam.browser
    assert "Not <bdi>Sam</bdi>?" in sam.page.text
    assert "You are <b><bdi>Sam" in tablet.post(first.get_absolute_url(), {"nickname": "Kit"}).text

    assert "Sam" not in hand_over(tablet, tablet.get(second.get_absolute_url())).text
    join(second, "Kit", tablet).play("planet")
    assert attribute(tablet.get(first.get_absolute_url()), "data-come-back") == ["Sam"]
    assert attribute(come_back(tablet, first, "Sam"), "data-found") == ["apple"]
    tablet.open(play_address(first)).play("table")
    assert attribute(come_back(tablet, second, "Kit"), "data-found") == ["planet"]
    assert (scores(alice, first), scores(alice, second)) == ({"Sam": 10}, {"Kit": 6})


def test_a_nickname_is_offered_back_on_its_own_device_alone(alice):
    authored = make(alice)
    sam = join(authored, "Sam")
    tablet, link = sam.browser, authored.get_absolute_url()
    assert not attribute(hand_over(tablet, sam.win()), "data-come-back")
    assert attribute(tablet.post(link, {"nickname": " sam"}), "data-come-back") == ["Sam"]

    elsewhere = join(authored, "Kit").browser
    hand_over(elsewhere, elsewhere.get(link))
    assert attribute(elsewhere.post(link, {"nickname": "Sam"}), "data-come-back") == ["Kit"]
    assert "state" not in come_back(elsewhere, authored, "Sam").context
    assert come_back(tablet, authored, "Sam").context["state"].won


def test_play_again_asks_who_is_playing(alice):
    authored = make(alice)
    sam = join(authored, "Sam")
    [again] = re.findall(r'href="([^"]*)">Play again<', sam.win().text)
    page = sam.browser.get(again)
    [replay] = re.findall(r'href="([^"]*)" data-replay', page.text)
    assert sam.browser.open(replay).fields["attempt"] == 2

    hand_over(sam.browser, page)
    join(authored, "Kit", sam.browser).play("apple")
    assert scores(alice, authored) == {"Sam": 15, "Kit": 5}
    assert '?attempt=2">Play again' in alice.open(play_address(authored)).win().text


def test_an_account_hands_over_by_logging_out(alice, bob):
    authored = make(alice)
    tablet = join(authored, "Sam").browser
    log_in(tablet, bob, "no")
    page = join(authored, "Bob", tablet).win()
    assert "Log out for the next player" in page.text
    page = hand_over(tablet, page)
    assert not page.context["user"].is_authenticated
    assert attribute(page, "data-come-back") == ["Sam"]


def test_a_full_cookie_fits_and_forgets_the_oldest(alice):
    authored, tablet = make(alice), Browser()
    oldest, *others = (f"{number:043}" for number in range(handover.MAX_REMEMBERED))
    tablet.cookies[handover.COOKIE] = ".".join([oldest, *others])
    page = hand_over(tablet, join(authored, "Sam", tablet).browser.get(authored.get_absolute_url()))
    assert attribute(page, "data-come-back") == ["Sam"]
    cookie = tablet.cookies[handover.COOKIE]
    assert cookie.value.split(".")[:-1] == others
    assert len(cookie.OutputString()) < 4096
    assert (cookie["path"], cookie["httponly"]) == ("/p/", True)
