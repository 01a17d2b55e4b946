"""Usernames and email addresses compare in one way, whatever the database."""

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command

from tests.accounts.steps import NEW_PASSWORD, PASSWORD, can_log_in, log_in, sign_up, twice
from tests.playing import Browser

pytestmark = pytest.mark.django_db

ALIKE = [("Élodie", "élodie"), ("Straße", "STRASSE"), ("Οδός", "ΟΔΌΣ"), ("ann", "\uff41nn")]


def logs_in_as(login, password=PASSWORD):
    log_in(browser := Browser(), login, password)
    return browser.user


@pytest.mark.parametrize(("first", "second"), ALIKE)
def test_names_that_differ_only_in_case_are_one_name(guest, first, second):
    sign_up(Browser(), first)
    assert "That username is taken." in sign_up(guest, second).text
    assert logs_in_as(second).username == first


def test_an_accent_makes_another_name(guest):
    sign_up(Browser(), "Élodie")
    sign_up(guest, "Elodie")
    assert guest.user.username == "Elodie"
    assert logs_in_as("E\u0301lodie").username == "Élodie"


@pytest.mark.parametrize("names", [("Élodie", "élodie"), ("Ann", "ann")])
@pytest.mark.parametrize("second_password", [PASSWORD, NEW_PASSWORD])
def test_a_pair_from_before_keep_their_accounts(names, second_password):
    passwords = dict(zip(names, (PASSWORD, second_password), strict=True))
    for name, password in passwords.items():
        User.objects.create_user(name, password=password)
    for name, password in passwords.items():
        log_in(browser := Browser(), name, password)
        assert browser.user.username == name
        assert browser.post("/accounts/email/", {"password": password}).status_code == 302


def test_guesses_at_every_spelling_count_together():
    User.objects.create_user("Straße", password=PASSWORD)
    for _ in range(5):
        can_log_in("STRASSE", "wrong")
    assert not can_log_in("Straße")


def test_an_address_stored_with_a_capital_still_works(guest, mailoutbox):
    User.objects.create_user("zoe", password=PASSWORD)
    User.objects.update(email="zoe@École.example")
    assert can_log_in("zoe@école.example")
    assert "Another account has" in sign_up(guest, "eve", "zoe@école.example").text
    guest.post("/accounts/password/reset/", {"email": "ZOE@école.example"})
    assert [mail.to for mail in mailoutbox] == [["zoe@école.example"]]


def test_one_accounts_address_is_not_anothers_username(carol, guest):
    assert "That username is taken." in sign_up(guest, "Carol@example.org").text
    sign_up(Browser(), "dave@example.org", "dave@example.org")
    sign_up(Browser(), "Eve@example.org")
    assert User.objects.count() == 3
    assert "Another account has" in sign_up(guest, "fay", "eve@example.org").text
    change = {"email": "eve@example.org", "password": PASSWORD}
    assert "Another account has" in carol.post("/accounts/email/", change).text


def test_an_address_and_a_username_from_before_both_log_in(carol):
    other = User.objects.create_user("carol@example.org", password=NEW_PASSWORD)
    assert logs_in_as("carol@example.org") == carol.user
    assert logs_in_as("carol@example.org", NEW_PASSWORD) == other


@pytest.mark.parametrize("name", ["élodie", "carol@example.org"])
def test_an_admin_cannot_make_such_a_pair(carol, alice, admin_client, name):
    User.objects.create_user("Élodie")
    for page in ("add/", f"{alice.user.pk}/change/"):
        reply = admin_client.post(f"/admin/auth/user/{page}", {"username": name, **twice(PASSWORD)})
        assert "That username is taken." in reply.text
    with pytest.raises(CommandError, match="taken"):
        call_command("createsuperuser", "--no-input", username=name, email="new@example.org")


def test_a_command_finds_a_name_in_any_case_and_never_guesses():
    User.objects.create_user("Élodie")
    call_command("promote", "ÉLODIE")
    User.objects.create_user("élodie")
    with pytest.raises(CommandError, match="Élodie, élodie"):
        call_command("promote", "ÉLODIE")
    assert User.objects.get(is_superuser=True).username == "Élodie"
