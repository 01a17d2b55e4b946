"""Who reaches which admin page. Every registered address is walked, so a new page is too."""

import re
from datetime import timedelta

import pytest
from django.contrib import admin
from django.urls import URLResolver

from lexicon.words import Status
from lexicon.workbench.decisions import decide
from tests.authoring.making import make, set_as_daily

REVIEW_PAGES = ("lexicon_", "appeals_", "previews_", "readership_", "authoring_authoreddaily_")
# They hold nothing about anyone.
FRAME = {"index", "login", "logout", "jsi18n", "app_list"}


def walk(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from walk(pattern.url_patterns, route)
        else:
            yield pattern.name, route


@pytest.fixture
def pages(alice, rita):
    """The name and address of each page, about objects that exist."""
    table = alice.open("/wheel/daily/")
    table.end()
    change = decide(["ruzzle"], Status.VALID, by=rita.user, reason="Checked")
    authored = make(rita, "wonderful", "wheel")
    set_as_daily(rita, authored, table.puzzle.date + timedelta(days=7))
    ids = {"core/round/": table.round.pk, "auth/user/": alice.user.pk}
    values = {"game": "wheel", "day": table.puzzle.date, "word": "tea", "pk": change.pk}
    values |= {"code": authored.code, "series": "wheel"}

    def address(route):
        other = next((pk for start, pk in ids.items() if route.startswith(start)), 1)
        route = re.sub(r"\(\?P<app_label>.*?\)", "lexicon", route).strip("^$")
        route = re.sub(r"\(\?P<url>.*?\)", "nowhere/", route)
        return "/admin/" + re.sub(
            r"<(?:\w+:)?(\w+)>", lambda m: str(values.get(m[1], other)), route
        )

    found = [(name or "", address(route)) for name, route in walk(admin.site.get_urls())]
    assert {"auth_user_change", "core_round_change", "previews_comingdaily_redeal"} <= {
        *dict(found)
    }
    # Last, or the pages after it would be asked for by nobody.
    return sorted(found, key=lambda page: page[0] == "logout")


def ask(browser, address):
    return [send(address, follow=True) for send in (browser.get, browser.post)]


def is_turned_away(response):
    """Django answers for an object that does not exist by leading back to the index."""
    return response.status_code in {403, 404, 405} or response.request["PATH_INFO"] == "/admin/"


def test_a_guest_is_sent_to_log_in(guest, pages):
    for _, address in pages:
        for response in ask(guest, address):
            assert response.request["PATH_INFO"] == "/accounts/login/", address


def test_a_player_is_refused_everywhere(alice, pages):
    for _, address in pages:
        assert {response.status_code for response in ask(alice, address)} == {403}, address


def test_a_reviewer_reaches_word_review_and_no_account_or_round(rita, pages):
    for name, address in pages:
        responses = ask(rita, address)
        statuses = {response.status_code for response in responses}
        if name.startswith(REVIEW_PAGES) or name in FRAME:
            assert 403 not in statuses, address
            assert 200 in statuses or name == "lexicon_word_column", address
        else:
            assert all(map(is_turned_away, responses)), address
            assert statuses == {403} or not name.endswith("_changelist"), address
        assert not any(b"alice" in response.content for response in responses), address


def test_a_reviewer_has_no_index_of_other_apps(rita):
    for app in {model._meta.app_label for model in admin.site._registry}:
        expected = 200 if any(start.startswith(f"{app}_") for start in REVIEW_PAGES) else 404
        assert rita.get(f"/admin/{app}/").status_code == expected
