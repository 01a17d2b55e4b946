"""The same form arrives twice, as it does from a browser without JavaScript."""

import inspect
from copy import deepcopy
from functools import partial
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest
from django.contrib.auth.models import User
from django.core.cache import cache

from puzzles.accounts import repeats
from puzzles.together.duels.models import Duel
from tests.accounts.steps import NEW_PASSWORD, PASSWORD, twice
from tests.playing import Browser
from tests.together import at_once


def filled_in(browser, page, action=None, **fields):
    """A function that sends the form, from the browser as it was when it showed the page."""
    token = str(browser.get(page).context["csrf_token"])
    return partial(
        send, deepcopy(browser.cookies), action or page, {"csrfmiddlewaretoken": token, **fields}
    )


def send(cookies, url, fields):
    browser = Browser(enforce_csrf_checks=True, headers={"Accept": "text/html"})
    browser.cookies = deepcopy(cookies)
    return browser.post(url, urlencode(fields), "application/x-www-form-urlencoded", follow=True)


def test_signing_up_twice_logs_in_once_with_the_guests_rounds(guest):
    guest.open("/wheel/daily/").win()
    tap = filled_in(guest, "/accounts/signup/", username="carol", **twice(PASSWORD))
    tap()
    assert tap().context["user"].player.rounds.count() == User.objects.count() == 1


def test_changing_a_password_twice_stays_logged_in(carol):
    tap = filled_in(
        carol, "/accounts/password/change/", oldpassword=PASSWORD, **twice(NEW_PASSWORD)
    )
    tap()
    page = tap()
    assert page.context["user"].is_authenticated
    assert "Your password is changed." in page.text


@pytest.mark.django_db(transaction=True)
def test_a_repeat_waits_for_the_first_answer(alice):
    tap = filled_in(alice, "/duels/", "/duels/new/")
    first, second = at_once(tap, tap)
    assert first.redirect_chain == second.redirect_chain
    assert Duel.objects.count() == 1


def test_a_new_page_or_a_later_time_is_no_repeat(alice, monkeypatch):
    for _ in range(2):
        filled_in(alice, "/duels/", "/duels/new/")()
    assert Duel.objects.count() == 2

    # Redis keeps its own time, so the wait is shortened instead of skipped.
    monkeypatch.setattr("puzzles.accounts.repeats.REMEMBER_SECONDS", 0)
    tap = filled_in(alice, "/duels/", "/duels/new/")
    tap()
    tap()
    assert Duel.objects.count() == 4


def test_a_refused_form_can_be_sent_again(guest, settings):
    tap = filled_in(guest, "/duels/", "/duels/new/")
    settings.GUEST_PLAY = False
    assert tap().status_code == 403
    settings.GUEST_PLAY = True
    tap()
    assert Duel.objects.count() == 1


def test_a_repeat_of_a_form_that_died_waits_outside_its_lane(alice, monkeypatch):
    tap = filled_in(alice, "/duels/", "/duels/new/")
    with monkeypatch.context() as dying:
        dying.setattr(repeats, "_remember", lambda key, response: keys.append(key))
        keys = []
        tap()
    callers = []

    def sleep(seconds):
        callers.extend(frame.function for frame in inspect.stack())
        cache.delete(keys[0])

    monkeypatch.setattr(repeats, "time", SimpleNamespace(sleep=sleep))
    assert tap().status_code == 200
    assert ("admit" in callers, "get_response" in callers) == (True, False)
