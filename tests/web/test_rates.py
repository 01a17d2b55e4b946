import pytest
from django.test import RequestFactory
from django.urls import reverse

from puzzles.accounts.models import Player
from puzzles.core.models import Move, Puzzle
from puzzles.web import rates
from puzzles.web.buckets import Buckets
from puzzles.web.clients import client_address
from puzzles.web.rates import Rate, RateLimited
from tests.playing import Browser

RATE = Rate("things", per_browser=3, per_address=10)
HTMX = {"HX-Request": "true"}


@pytest.fixture(autouse=True)
def _no_time_passes(monkeypatch):
    add = rates.counts.add
    monkeypatch.setattr(
        rates.counts, "add", lambda sizes, period, now, **how: add(sizes, period, 0, **how)
    )


def request_from(address="127.0.0.1", **headers):
    return RequestFactory().get("/", REMOTE_ADDR=address, headers=headers)


def allowed(request, rate=RATE):
    try:
        rate.count(request)
    except RateLimited:
        return False
    return True


def use_up(rate, browser):
    request = request_from(cookie=browser.cookies.output(attrs=[], header="", sep=";"))
    while allowed(request, rate):
        pass


def check_refusal(response):
    assert response.status_code == 429
    assert int(response["Retry-After"]) >= 1
    assert "Try again in" in response.text


def test_a_bucket_takes_a_burst_and_then_drains_steadily():
    buckets = Buckets(most=10)
    assert [buckets.add({"a": 3}, 60, now=0) for _ in range(4)] == [0, 0, 0, 20]
    assert [buckets.add({"a": 3}, 60, now=20) for _ in range(2)] == [0, 20]
    assert [buckets.add({"a": 3}, 60, now=9999) for _ in range(4)] == [0, 0, 0, 20]


def test_memory_is_bounded_and_keeps_the_busiest():
    buckets = Buckets(most=10)
    waits = [buckets.add({"address": 500, cookie: 3}, 60, now=0) for cookie in range(501)]
    assert len(buckets) == 10
    assert waits.count(0) == 500


def test_a_runaway_browser_leaves_its_classmates_their_share():
    assert sum(allowed(request_from(cookie="guest=a")) for _ in range(100)) == 3
    assert allowed(request_from(cookie="guest=b"))


def test_made_up_cookies_meet_the_limit_on_the_address():
    assert sum(allowed(request_from(cookie=f"guest={n}")) for n in range(100)) == 10
    assert allowed(request_from("192.0.2.1"))


def test_an_ipv6_network_is_one_address():
    assert sum(allowed(request_from(f"2001:db8::{n}")) for n in range(100)) == 10
    assert allowed(request_from("2001:db8:0:1::1"))


def test_the_factor_raises_every_limit(settings):
    settings.LIMIT_FACTOR = 5
    assert sum(allowed(request_from(cookie="guest=a")) for _ in range(100)) == 15


def test_a_flood_is_logged_once(caplog):
    for _ in range(100):
        allowed(request_from())
    assert caplog.messages == ["Refusing things from 127.0.0.1: too many."]


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("192.0.2.9", "192.0.2.1", "192.0.2.9"),
        ("10.0.0.5", "192.0.2.1", "192.0.2.1"),
        ("::ffff:10.0.0.5", "192.0.2.1", "192.0.2.1"),
        ("10.0.0.5", "192.0.2.66, 192.0.2.1", "192.0.2.1"),
        ("10.0.0.5", "unknown", "10.0.0.5"),
        ("10.0.0.5", "", "10.0.0.5"),
    ],
)
def test_only_a_trusted_proxy_names_the_client(settings, peer, forwarded, client):
    settings.TRUSTED_PROXIES = ("10.0.0.0/24",)
    assert client_address(request_from(peer, x_forwarded_for=forwarded)) == client


def test_a_move_past_the_limit_is_not_stored(alice, bob):
    table = alice.open("/wheel/daily/")
    use_up(rates.MOVES, alice)
    check_refusal(table.play(table.answers[0].word))
    assert not Move.objects.exists()
    assert bob.open("/wheel/daily/").play(table.answers[0].word).status_code == 200


def test_read_outs_are_counted_without_a_query(alice, django_assert_num_queries):
    alice.open("/hunt/daily/")
    url = "/hunt/readout/?tiles=abcdefghijklmnop&word=a"
    with django_assert_num_queries(0):
        assert alice.get(url, headers=HTMX).status_code == 200
        use_up(rates.READOUTS, alice)
        check_refusal(alice.get(url, headers=HTMX))


def test_only_puzzles_that_need_dealing_are_refused(alice, time_machine):
    time_machine.move_to("2027-03-14 12:00Z")
    alice.force_login(alice.user)
    alice.open("/wheel/small/1/")
    use_up(rates.NEW_PUZZLES, alice)
    check_refusal(alice.get("/wheel/small/2/"))
    check_refusal(alice.get("/wheel/daily/2027-03-13/"))
    assert Puzzle.objects.count() == 1
    assert alice.get("/wheel/small/1/").status_code == 200
    assert alice.get("/wheel/daily/").status_code == 200


def test_the_coach_is_limited(alice):
    url = reverse("chute-advice", args=[alice.open("/chute/daily/").puzzle.key])
    assert alice.get(url).status_code == 200
    use_up(rates.COACH_CALLS, alice)
    check_refusal(alice.get(url))


@pytest.mark.parametrize(
    ("rate", "view", "arguments"),
    [
        (rates.NEW_PUZZLES, "solver-play", ["hunt"]),
        (rates.INVITATIONS, "duel-new", []),
        (rates.INVITATIONS, "groups", []),
        (rates.DOWNLOADS, "download_data", []),
    ],
)
def test_whatever_stores_or_sends_much_is_limited(alice, rate, view, arguments):
    url, fields = reverse(view, args=arguments), {"name": "Class four"}
    assert alice.post(url, fields).status_code < 400
    use_up(rate, alice)
    check_refusal(alice.post(url, fields))


def test_new_guests_are_refused_while_known_ones_play_on(guest):
    known, new = guest.open("/wheel/daily/"), Browser().open("/wheel/daily/")
    first, second = (answer.word for answer in known.answers[:2])
    known.play(first)
    use_up(rates.NEW_GUESTS, Browser())
    check_refusal(new.play(first))
    assert Player.objects.count() == 1
    assert known.play(second).status_code == 200
