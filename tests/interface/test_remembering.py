"""Whose choice of language counts: an account's, a browser's, and never a pupil's."""

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext

from puzzles.accounts.models import Player
from tests.classes.school import make_class, tap_pictures
from tests.interface.test_choosing import choose, language_of
from tests.playing import Browser

PASSWORD = "a long password"


@pytest.fixture
def ana(db):
    return User.objects.create_user("ana", "ana@example.org", PASSWORD)


def log_in(browser):
    return browser.post("/accounts/login/", {"login": "ana", "password": PASSWORD}, follow=True)


def test_an_account_has_its_language_on_another_device_and_in_its_download(ana):
    phone, tablet = Browser(), Browser()
    log_in(phone)
    choose(phone, "fr")
    choose(tablet, "es")
    assert language_of(log_in(tablet)) == "fr"
    assert tablet.post("/accounts/download/").json()["player"]["language"] == "fr"


def test_a_login_does_not_give_an_account_the_browsers_language(ana, guest):
    choose(guest, "es")
    assert language_of(log_in(guest)) == "es"
    assert language_of(log_in(Browser())) == "en"


def test_a_language_that_is_not_offered_is_not_kept(alice):
    choose(alice, "fr")
    choose(alice, "de")
    assert Player.objects.get(user=alice.user).language == "fr"


@pytest.mark.parametrize("zone", ["", "Asia/Tokyo"], ids=["only looked", "stored"])
def test_a_new_account_starts_with_the_guests_language(guest, zone):
    choose(guest, "es")
    if zone:
        guest.post("/accounts/", {"time_zone": zone})
    fields = {"username": "ana", "password1": PASSWORD, "password2": PASSWORD}
    guest.post("/accounts/signup/", fields)
    assert language_of(log_in(Browser())) == "es"
    assert Player.objects.get().time_zone == zone


def test_a_move_takes_no_more_queries_in_a_chosen_language(alice):
    table = alice.open("/hive/daily/")
    table.play(table.answers[0].word)
    counts = []
    for answer, language in zip(table.answers[1:3], ("en", "fr"), strict=True):
        choose(alice, language)
        with CaptureQueriesContext(connection) as queries:
            table.play(answer.word)
        counts.append(len(queries))
    assert 0 < counts[1] <= counts[0]


def test_mail_is_in_the_accounts_language_whoever_asks(ana, guest, mailoutbox, settings):
    settings.PUBLIC_URL = "http://testserver"
    Player.objects.create(user=ana, language="fr")
    choose(guest, "es")
    page = guest.post("/accounts/password/reset/", {"email": ana.email}, follow=True)
    assert mailoutbox[0].subject.endswith("Réinitialiser votre mot de passe")
    assert language_of(page) == "es"


def test_a_pupil_reads_the_sites_language_whatever_their_teacher_chose(alice):
    school_class = make_class(alice.user)
    pupil = school_class.pupils.first()
    assert language_of(choose(alice, "fr")) == "fr"
    for address in ("/c/", school_class.sign_in_url, f"{school_class.sign_in_url}{pupil.pk}/"):
        assert language_of(alice.get(address, follow=True)) == "en"
    tap_pictures(alice, pupil)
    for address in ("/pupil/", "/words/tea/"):
        assert language_of(alice.get(address)) == "en"
    alice.post("/pupil/hand-over/", follow=True)
    assert language_of(alice.get("/accounts/login/")) == "fr"
