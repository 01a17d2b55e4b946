"""Which language a request is answered in, and what stays English whatever it is."""

import copy
import json
from datetime import date
from io import StringIO

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.utils import translation

from lexicon.live import current_lexicon
from puzzles.core.registry import games
from puzzles.kit import Phrase, Rank, Reason, Refusal
from puzzles.web.formats import date_as
from tests.playing import attribute


def language_of(response):
    return attribute(response, "lang")[0]


def choose(browser, language):
    return browser.post("/language/", {"language": language, "next": "/accounts/"}, follow=True)


@pytest.mark.parametrize(("site", "tag"), [("en", "en"), ("en-us", "en-US"), ("es", "es")])
def test_the_interface_follows_the_site_and_not_the_browser(guest, settings, site, tag):
    settings.LANGUAGE_CODE = site
    assert language_of(guest.get("/", headers={"Accept-Language": "fr"})) == tag


def test_a_guest_chooses_another_language_and_the_tiles_keep_their_own(guest):
    assert set(attribute(guest.get("/wheel/daily/"), "lang")) == {"en"}
    page = choose(guest, "es")
    assert language_of(page) == "es"
    assert '<option value="es" lang="es" selected>Español<' in page.text
    assert attribute(guest.get("/wheel/daily/"), "lang").count("en") >= 9
    assert "Its language is es." in guest.get("/worker.js").text
    assert language_of(choose(guest, "en")) == "en"


@pytest.mark.parametrize("cookie", ["de", "../es", "", "x" * 600])
def test_a_language_that_is_not_offered_is_the_sites(guest, settings, cookie):
    guest.cookies[settings.LANGUAGE_COOKIE_NAME] = cookie
    assert language_of(guest.get("/")) == "en"


def test_the_admin_follows_the_site_and_commands_stay_english(guest, settings):
    settings.LANGUAGE_CODE = "es"
    translation.activate("en")
    guest.force_login(User.objects.create_superuser("root"))
    assert language_of(guest.get("/admin/")) == "es"
    choose(guest, "fr")
    assert language_of(guest.get("/admin/")) == "fr"
    output = StringIO()
    call_command("hive", "deal", "--number", "1", "--json", stdout=output)
    assert "Amazing" in json.loads(output.getvalue())["targets"]


def test_a_round_stores_its_rank_in_english_and_shows_it_translated(alice):
    choose(alice, "es")
    table = alice.open("/hive/daily/")
    shown = attribute(table.win(), "data-rank")[0]
    assert (table.round.rank, shown) == ("Full hive", translated("es", Rank("Full hive")))
    assert shown != "Full hive"


def translated(language, phrase):
    with translation.override(language):
        return str(phrase)


def test_a_phrase_is_english_as_a_value_and_translated_as_text():
    phrase = Reason.ALREADY_FOUND.value
    with translation.override("fr"):
        assert (phrase, json.dumps(phrase)) == ("Already found", '"Already found"')
        assert f"{phrase}" == str(copy.deepcopy(phrase)) == "Déjà trouvé"
        assert str(Refusal(Reason.ALREADY_FOUND)) == "Déjà trouvé"
    assert str(Phrase("%(count)s of 9", count=2)) == "2 of 9"
    assert games()["hunt"].modes["big"].blurb == "4 minutes on a 5×5 grid"


def test_a_translated_read_out_needs_no_session_or_query(alice, django_assert_num_queries):
    choose(alice, "fr")
    current_lexicon()
    with django_assert_num_queries(0):
        reply = alice.get("/hunt/readout/?tiles=abcdefghi&trail=0,8")
    assert attribute(reply, "data-problem") == [translated("fr", Reason.NOT_TOUCHING.value)]
    assert not reply.wsgi_request.session.accessed


def test_an_ending_made_later_keeps_its_language(guest):
    choose(guest, "fr")
    table = guest.open("/hive/daily/")
    assert translated("fr", Phrase("Share")) in table.send({"kind": "end"}).text


def test_password_mail_is_in_the_language_of_whoever_asked(guest, mailoutbox, settings):
    settings.PUBLIC_URL = "http://testserver"
    User.objects.create_user("ana", "ana@example.org", "a long password")
    choose(guest, "es")
    guest.post("/accounts/password/reset/", {"email": "ana@example.org"})
    assert mailoutbox[0].subject.endswith(translated("es", Phrase("Reset your password")))
    assert "Reset" not in mailoutbox[0].subject


@pytest.mark.parametrize(
    ("language", "full", "weekday"),
    [
        ("en", "31 January 2027", "Sunday 31 January"),
        ("en-gb", "31 January 2027", "Sunday 31 January"),
        ("en-us", "January 31, 2027", "Sunday, January 31"),
        ("es", "31 de enero de 2027", "domingo, 31 de enero"),
        ("fr", "31 janvier 2027", "dimanche 31 janvier"),
    ],
)
def test_dates_are_written_as_the_language_writes_them(language, full, weekday):
    day = date(2027, 1, 31)
    with translation.override(language):
        assert (date_as(day, "full"), date_as(day, "weekday")) == (full, weekday)


@pytest.mark.parametrize(("language", "short"), [("es", "4 jul 2027"), ("fr", "4 juil. 2027")])
def test_a_short_month_has_no_english_capital(language, short):
    with translation.override(language):
        assert date_as(date(2027, 7, 4), "short") == short
