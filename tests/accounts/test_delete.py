import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lexicon.models import Change
from puzzles.accounts.models import Player
from puzzles.core.models import Move, Round
from tests.accounts.steps import PASSWORD, can_log_in, log_in
from tests.support.histories import fill_history

URL = "/accounts/delete/"
SURE = {"sure": "on", "password": PASSWORD}


def test_it_removes_the_account_and_all_it_played_and_nothing_else(carol, alice, guest):
    carol.open("/wheel/daily/").win()
    alice.open("/wheel/daily/").start()
    log_in(guest)
    assert "1 round," in carol.get(URL).text

    assert "Your account is deleted." in carol.post(URL, SURE, follow=True).text
    assert [model.objects.count() for model in (User, Player, Round, Move)] == [1, 1, 1, 1]
    assert not EmailAddress.objects.exists()
    assert not can_log_in()
    assert not guest.get("/").context["user"].is_authenticated


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"password": "wrong"}, "That isn’t your password."),
        ({"password": ""}, "This field is required."),
        ({"sure": ""}, "Tick the box if you are sure."),
    ],
)
def test_it_needs_the_password_and_the_tick(carol, fields, message):
    assert message in carol.post(URL, SURE | fields).text
    assert can_log_in()


def test_guessing_the_password_here_is_throttled(carol):
    for _ in range(8):
        carol.post(URL, SURE | {"password": "wrong"})
    assert "Too many wrong passwords" in carol.post(URL, SURE).text
    assert User.objects.exists()


def test_an_account_with_no_password_needs_only_the_tick(guest):
    guest.force_login(User.objects.create_user("dave"))
    guest.post(URL, {"sure": "on"})
    assert not User.objects.exists()


@pytest.mark.parametrize("guest_play", [True, False])
def test_a_guest_can_delete_their_rounds_for_good(guest, settings, guest_play):
    table = guest.open("/wheel/daily/")
    table.start()
    settings.GUEST_PLAY = guest_play
    assert "Your rounds are deleted." in guest.post(URL, {"sure": "on"}, follow=True).text
    assert table.play(table.answers[0].word).status_code == 403
    assert not Player.objects.exists()


def test_a_reviewers_decisions_stay(carol):
    change = Change.objects.create(status="valid", reason="In use", by=carol.user, applied_in=1)
    change.decisions.create(word="doomscroll")
    carol.post(URL, SURE)
    change = Change.objects.live().get(decisions__word="doomscroll")
    assert change.who == "a deleted account"


def test_a_long_history_is_not_deleted_row_by_row(carol):
    fill_history(carol.player, 100)
    with CaptureQueriesContext(connection) as queries:
        carol.post(URL, SURE)
    assert not Move.objects.exists()
    assert len(queries) < 100


def test_wrong_method(carol):
    assert carol.delete(URL).status_code == 405
    assert carol.get(URL, SURE).status_code == 200
    assert can_log_in()


def test_the_only_active_superuser_is_refused(carol):
    User.objects.filter(pk=carol.user.pk).update(is_superuser=True)
    other = User.objects.create_superuser("root", is_active=False)
    assert "only superuser" in carol.post(URL, SURE).text
    assert can_log_in()

    User.objects.filter(pk=other.pk).update(is_active=True)
    carol.post(URL, SURE)
    assert User.objects.get() == other
