import re
from datetime import timedelta
from urllib.parse import parse_qs, urlsplit

import pytest
from django.contrib.auth.models import User
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.accounts.steps import can_log_in, log_in


@pytest.mark.parametrize("login", ["carol", " Carol ", "carol@example.org", "Carol@Example.org"])
def test_by_name_or_email(carol, login):
    assert can_log_in(login)


def test_a_wrong_password_and_an_unknown_name_look_alike(carol, guest):
    for login in ("carol", "nobody"):
        assert "That username and password don’t match." in log_in(guest, login, "wrong").text
        assert guest.user is None


def test_guessing_is_throttled_for_a_while(carol, guest, time_machine):
    time_machine.move_to(carol.user.date_joined, tick=False)
    replies = [log_in(guest, password="wrong").text for _ in range(8)]
    assert "Too many" not in replies[0]
    assert "Too many wrong passwords" in replies[-1]
    assert not can_log_in()
    time_machine.shift(timedelta(hours=1))
    assert can_log_in()


def test_a_flood_of_logins_gets_one_of_the_sites_own_pages(guest, settings):
    settings.ACCOUNT_RATE_LIMITS = {"login": "1/h/ip"}
    log_in(guest)
    response = log_in(guest)
    assert response.status_code == 429
    assert "Not so fast" in response.text


def test_a_login_waits_for_a_slow_one_from_the_same_address(carol):
    # As allauth holds it for a login that is waiting for a busy database.
    cache.set("allauth:rl:allauth.account:login:600/300.0/ip:ip:127.0.0.1:lock", True, timeout=3)
    assert can_log_in()


def test_it_returns_to_where_the_visitor_was(carol, guest):
    page = guest.get("/accounts/login/?next=/hive/daily/")
    assert 'name="next" value="/hive/daily/"' in page.text
    assert "/accounts/signup/?next=%2Fhive%2Fdaily%2F" in page.text
    assert log_in(guest, next="/hive/daily/").url == "/hive/daily/"


def test_an_account_that_is_switched_off_is_told_so(carol, guest):
    User.objects.update(is_active=False)
    assert "switched off" in guest.get(log_in(guest).url).text
    assert guest.user is None


def test_logging_out_takes_a_post(carol):
    carol.get("/accounts/logout/")
    assert carol.get("/").context["user"].is_authenticated
    home = carol.post("/accounts/logout/", follow=True)
    assert not home.context["user"].is_authenticated
    assert "You are logged out." in home.text


@pytest.mark.parametrize(
    "page", ["login", "signup", "logout", "email", "password/change", "password/reset", "inactive"]
)
def test_the_pages_use_one_wording(carol, guest, page):
    for browser in (carol, guest):
        response = browser.get(f"/accounts/{page}/", follow=True)
        assert response.status_code == 200
        assert not re.findall(r"[Ss]ign(?:ed)? (?:[Ii]n|[Oo]ut|Up)\b|Log In|Login", response.text)


@pytest.mark.parametrize("url", ["/hive/daily/", "/duels/", "/hive/archive/?month=2027-03"])
def test_every_link_to_it_or_to_sign_up_comes_back(guest, url):
    links = re.findall(r'href="(/accounts/(?:login|signup)/[^"]*)"', guest.get(url).text)
    assert len(links) >= 2
    for link in links:
        assert parse_qs(urlsplit(link).query) == {"next": [url]}
        # From one of these pages to the other, too.
        assert 'href="/accounts/login/"' not in guest.get(link).text


def test_a_player_who_keeps_coming_stays_logged_in(carol, time_machine):
    for _ in range(3):
        time_machine.shift(timedelta(days=200))
        page = carol.get("/")
        assert page.context["user"].is_authenticated
        assert page.cookies["sessionid"]["max-age"] == 365 * 24 * 60 * 60
        with CaptureQueriesContext(connection) as queries:
            carol.get("/")
        assert all(query["sql"].startswith("SELECT") for query in queries)
    time_machine.shift(timedelta(days=366))
    assert not carol.get("/").context["user"].is_authenticated
