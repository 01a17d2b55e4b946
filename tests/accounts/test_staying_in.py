"""How long a login lasts, on the site and in the admin."""

import re
from datetime import timedelta
from html import unescape

import pytest
from django.contrib.auth.models import Group, Permission, User
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.accounts.steps import NEW_PASSWORD, PASSWORD, can_log_in, log_in, sign_up, twice
from tests.playing import Browser

YEAR = 365 * 24 * 60 * 60
ADD_GROUP = "/admin/auth/group/add/"


def is_logged_in(browser):
    return browser.get("/").context["user"].is_authenticated


def hidden_fields(page):
    pairs = re.findall(r'<input type="hidden" name="([^"]*)" value="([^"]*)"', page.text)
    fields = {}
    for name, value in pairs:
        fields.setdefault(name, []).append(unescape(value))
    return fields


@pytest.mark.parametrize("page", ["login", "signup"])
def test_the_form_asks_and_the_box_starts_empty(guest, page):
    [box] = re.findall(r'<input[^>]*name="remember"[^>]*>', guest.get(f"/accounts/{page}/").text)
    assert "checked" not in box


@pytest.mark.parametrize("enter", [log_in, lambda *a, **k: sign_up(*a, "dave", **k)])
@pytest.mark.parametrize(("fields", "cookie_age"), [({}, ""), ({"remember": "on"}, YEAR)])
def test_only_a_login_that_asked_to_outlasts_the_day(
    carol, guest, time_machine, enter, fields, cookie_age
):
    assert enter(guest, **fields).cookies["sessionid"]["max-age"] == cookie_age
    time_machine.shift(timedelta(hours=13))
    assert is_logged_in(guest) == bool(fields)


def test_a_short_login_goes_on_while_it_is_used_and_stays_short(carol, guest, time_machine):
    log_in(guest)
    for _ in range(3):
        time_machine.shift(timedelta(hours=10))
        assert is_logged_in(guest)
        assert guest.cookies["sessionid"]["max-age"] == ""
    time_machine.shift(timedelta(hours=13))
    assert not is_logged_in(guest)


@pytest.fixture
def stale(carol, time_machine):
    """An admin who is still logged in from yesterday."""
    User.objects.update(is_staff=True, is_superuser=True)
    log_in(browser := Browser(), remember="on")
    assert browser.get("/admin/").status_code == 200
    time_machine.shift(timedelta(hours=9))
    return browser


def test_the_admin_asks_for_the_password_again_and_goes_on_to_the_page(stale):
    assert is_logged_in(stale)
    asking = stale.get("/admin/auth/user/?q=carol").url
    assert "Confirm that it’s you" in stale.get(asking).text
    assert "That isn’t your password" in stale.post(asking, {"confirm-password": "a guess"}).text
    assert stale.get("/admin/").status_code == 302
    assert stale.post(asking, {"confirm-password": PASSWORD}).url == "/admin/auth/user/?q=carol"
    assert stale.get("/admin/").status_code == 200
    assert stale.get("/admin/login/?next=https://elsewhere.example/").url == "/admin/"


def test_a_reviewer_is_asked_too_and_no_password_is_no_way_past(rita, time_machine):
    time_machine.shift(timedelta(hours=9))
    asking = rita.get("/admin/lexicon/word/").url
    rita.post(asking, {"confirm-password": ""})
    assert rita.get("/admin/lexicon/word/").status_code == 302


def test_a_login_from_an_earlier_release_plays_on_and_is_asked(stale, time_machine):
    session = stale.session
    for key in [key for key in list(session.keys()) if not key.startswith("_auth_user")]:
        del session[key]
    session.save()
    time_machine.shift(timedelta(days=200))
    assert is_logged_in(stale)
    assert stale.cookies["sessionid"]["max-age"] == YEAR
    assert "Confirm that it’s you" in stale.get("/admin/", follow=True).text


def test_a_form_waits_for_the_password_and_then_goes_through(stale):
    name = 'Class "4" <b>'
    rights = list(Permission.objects.values_list("pk", flat=True)[:2])
    page = stale.post(ADD_GROUP, {"name": name, "permissions": rights})
    page = stale.post(ADD_GROUP, hidden_fields(page) | {"confirm-password": "a guess"})
    assert not Group.objects.filter(name=name).exists()
    stale.post(ADD_GROUP, hidden_fields(page) | {"confirm-password": PASSWORD})
    assert Group.objects.get(name=name).permissions.count() == 2


def test_a_file_or_a_new_password_is_not_held_and_the_page_says_so(stale):
    sent = {
        "/admin/lexicon/word/import/": {"file": SimpleUploadedFile("words.txt", b"tea")},
        f"/admin/auth/user/{stale.user.pk}/password/": twice(NEW_PASSWORD),
        "/admin/password_change/": {"new_password1": NEW_PASSWORD},
    }
    for address, fields in sent.items():
        page = stale.post(address, fields, follow=True).text
        assert "was not saved" in page
        assert NEW_PASSWORD not in page
    assert can_log_in()


def test_a_form_sent_after_a_logout_is_not_lost_in_silence(guest):
    assert "was not saved" in guest.post(ADD_GROUP, {"name": "Class 4"}, follow=True).text


def test_a_script_is_sent_to_confirm_and_logging_out_needs_no_password(stale):
    reply = stale.get("/admin/lexicon/word/", headers={"HX-Request": "true"})
    assert "Confirm that it’s you" in stale.get(reply["HX-Redirect"]).text
    stale.post("/admin/logout/")
    assert not is_logged_in(stale)


@pytest.mark.parametrize("url", ["/", "/accounts/", "/stats/", "/hive/daily/", "/no-such-page/"])
def test_no_page_is_kept_for_the_next_person(alice, url):
    assert "no-store" in alice.get(url)["Cache-Control"]
