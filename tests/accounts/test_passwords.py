import re

import pytest
from django.contrib.auth.models import User

from tests.accounts.steps import NEW_PASSWORD, PASSWORD, can_log_in, log_in, sign_up, twice
from tests.playing import Browser


def ask_for_reset(browser, email="carol@example.org"):
    return browser.post("/accounts/password/reset/", {"email": email}, follow=True)


def test_a_reset_link_works_once(carol, guest, mailoutbox):
    assert "Check your email" in ask_for_reset(guest).text
    [mail] = mailoutbox
    assert (mail.to, mail.subject) == (["carol@example.org"], "[Letterloft] Reset your password")
    link = re.search(r"http\S+", mail.body)[0]
    guest.post(guest.get(link).url, twice(NEW_PASSWORD))
    assert can_log_in(password=NEW_PASSWORD)
    assert not can_log_in(password=PASSWORD)
    assert "That link no longer works" in Browser().get(link, follow=True).text


def test_an_unknown_address_gets_the_same_page_and_no_mail(guest, mailoutbox):
    assert "Check your email" in ask_for_reset(guest, "nobody@example.org").text
    assert mailoutbox == []


def test_changing_it_needs_the_old_one_and_logs_other_devices_out(carol, guest):
    log_in(guest)
    url = "/accounts/password/change/"
    refused = carol.post(url, {"oldpassword": "wrong", **twice(NEW_PASSWORD)})
    assert "That isn’t your current password." in refused.text
    assert can_log_in()

    changed = carol.post(url, {"oldpassword": PASSWORD, **twice(NEW_PASSWORD)}, follow=True)
    assert "Your password is changed." in changed.text
    assert can_log_in(password=NEW_PASSWORD)
    assert carol.get("/").context["user"].is_authenticated
    assert not guest.get("/").context["user"].is_authenticated


def test_an_account_with_none_can_set_one(alice):
    alice.user.set_unusable_password()
    alice.user.save()
    alice.force_login(alice.user)
    alice.post(alice.get("/accounts/password/change/").url, twice(NEW_PASSWORD))
    assert can_log_in("alice", NEW_PASSWORD)


def test_only_an_admin_can_reset_someone_elses(alice, bob):
    url = f"/admin/auth/user/{alice.user.pk}/password/"
    bob.post(url, twice(NEW_PASSWORD))
    assert not can_log_in("alice", NEW_PASSWORD)
    User.objects.filter(username="bob").update(is_staff=True, is_superuser=True)
    bob.post(url, twice(NEW_PASSWORD))
    assert can_log_in("alice", NEW_PASSWORD)


@pytest.mark.parametrize("login", ["carol", "Carol@example.org"])
@pytest.mark.parametrize("by", ["link", "admin"])
def test_a_reset_ends_a_lock_out(carol, guest, admin_client, mailoutbox, login, by):
    for _ in range(5):
        log_in(guest, login, "wrong")
    assert not can_log_in(login)
    if by == "link":
        ask_for_reset(guest)
        link = re.search(r"http\S+", mailoutbox[0].body)[0]
        guest.post(guest.get(link).url, twice(NEW_PASSWORD))
    else:
        admin_client.post(f"/admin/auth/user/{carol.user.pk}/password/", twice(NEW_PASSWORD))
    assert can_log_in(login, NEW_PASSWORD)


def test_right_passwords_are_not_counted_as_guesses(carol):
    assert all(can_log_in() for _ in range(7))


@pytest.mark.parametrize("password", ["wordsmith77", "WORDSMITH77", "w@example.org"])
def test_it_may_not_be_the_username_or_email(guest, admin_client, mailoutbox, password):
    name, email = "wordsmith77", "w@example.org"
    assert "too similar" in sign_up(guest, name, email, **twice(password)).text
    sign_up(guest, name, email)
    ask_for_reset(guest, email)
    forms = [
        (guest, "/accounts/password/change/"),
        (guest, guest.get(re.search(r"http\S+", mailoutbox[0].body)[0]).url),
        (admin_client, f"/admin/auth/user/{guest.user.pk}/password/"),
    ]
    for browser, url in forms:
        assert "too similar" in browser.post(url, {"oldpassword": PASSWORD, **twice(password)}).text
