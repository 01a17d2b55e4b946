"""Opening the pages around the games."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import Group, Permission, User
from django.utils import timezone

from puzzles.core.registry import daily_series, games
from tests.playing import attribute


@pytest.mark.parametrize("slug", games())
def test_new_puzzle_leads_to_a_number(guest, slug):
    assert guest.get(f"/{slug}/").status_code == 200
    table = guest.open(guest.get(f"/{slug}/new/").url)
    assert table.puzzle.number is not None


def test_a_puzzle_is_opened_by_its_number(guest):
    assert guest.get("/hunt/new/", {"mode": "big", "number": " 42"}).url == "/hunt/big/42/"


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("/hunt/huge/1/", "no such mode"),
        ("/hunt/classic/99999999999/", "numbers go up to"),
        ("/hunt/new/?number=one", "made of digits"),
        ("/hunt/daily/1999-01-01/", "archive begins"),
        ("/hunt/daily/2027-02-30/", "no page"),
        ("/chess/", "no page"),
    ],
)
def test_a_missing_page_says_why(guest, url, cause):
    response = guest.get(url)
    assert (response.status_code, cause in response.text) == (404, True)


def test_home_shows_how_far_the_player_is(alice):
    alice.open("/hunt/daily/").win()
    wheel = alice.open("/wheel/daily/")
    wheel.play(wheel.board.source)
    alice.open("/hive/daily/").end()
    page = alice.get("/")
    assert attribute(page, "data-status") == ["won", "open", "ended"] + ["new"] * (
        len(daily_series()) - 3
    )
    assert "25 points" in page.text


def test_a_bad_word_list_is_named(guest, settings, tmp_path):
    settings.WORDLISTS_DIR = tmp_path
    response = guest.get("/wheel/daily/")
    assert (response.status_code, "validation.txt is missing" in response.text) == (503, True)


def test_a_dealt_puzzle_outlasts_its_lists(guest, settings, tmp_path):
    board = guest.open("/wheel/standard/1/").board
    for name in ("validation.txt", "familiar.txt"):
        (tmp_path / name).write_text(board.source)
    settings.WORDLISTS_DIR = tmp_path
    assert guest.open("/wheel/standard/1/").board == board


def test_a_guest_who_plays_has_their_cookie_renewed(guest):
    table = guest.open("/wheel/standard/1/")
    token = table.page.cookies["guest"].value
    assert "guest" not in guest.get("/").cookies
    table.play(table.board.source)
    assert guest.get("/").cookies["guest"].value == token


def test_the_first_page_of_all_gives_the_guest_cookie(guest):
    token = guest.get("/", headers={"Accept": "text/html"}).cookies["guest"].value
    assert "guest" not in guest.get("/wheel/daily/").cookies
    assert guest.cookies["guest"].value == token


def test_a_start_screen_left_overnight_offers_the_new_daily(alice, time_machine):
    table = alice.open("/hunt/daily/")
    assert "daily is ready" not in table.send().text
    time_machine.move_to(timezone.now() + timedelta(days=1))
    assert "daily is ready" in table.send().text


@pytest.mark.parametrize("grant", ["group", "permission", "superuser", "other group", "none"])
def test_the_menu_offers_word_review_to_reviewers_alone(alice, grant):
    user = alice.player.user
    if grant == "group":
        user.groups.add(Group.objects.get(name="Word reviewers"))
    elif grant == "permission":
        user.user_permissions.add(Permission.objects.get(codename="review_words"))
    elif grant == "superuser":
        User.objects.filter(pk=user.pk).update(is_superuser=True)
    elif grant == "other group":
        user.groups.create(name="Class 4")
    assert ("Review words" in alice.get("/").text) == (grant not in ("other group", "none"))
