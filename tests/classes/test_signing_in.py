"""A pupil signs in by name and pictures, or by card, and is signed out again."""

from datetime import timedelta

import pytest
from bs4 import BeautifulSoup
from django.contrib.sessions.models import Session

from puzzles.core.models import Round
from puzzles.teaching.classes import devices, sessions
from puzzles.teaching.classes.pictures import PICTURES
from puzzles.web import rates
from tests.classes.school import make_class, signed_in, tap_pictures
from tests.playing import Browser, attribute

HTMX = {"HX-Request": "true"}
WRONG = "sun sun sun sun"


def who(browser):
    page = browser.get("/pupil/", headers={"Accept": "text/html"})
    return page.context["pupil"].name if page.status_code == 200 and "Hello" in page.text else None


def scan(browser, pupil):
    return browser.post("/card/", {"secret": pupil.card_url.partition("#")[2]})


def test_the_class_link_leads_by_name_and_pictures_to_the_pupils_home(guest, alice):
    school_class = make_class(alice.user, ["Zoe", "Élodie", "ann"])
    typed = guest.get("/c/", {"code": f" {school_class.spaced_code.lower()}"}, follow=True)
    assert typed.text.index("ann<") < typed.text.index("Élodie<") < typed.text.index("Zoe<")
    zoe = school_class.pupils.get(name="Zoe")
    page = guest.get(f"{school_class.sign_in_url}{zoe.pk}/")
    assert attribute(page, "data-picture") == list(PICTURES)
    assert zoe.picture_code not in page.text
    tap_pictures(guest, zoe)
    assert who(guest) == "Zoe"


def test_a_pupil_is_one_player_on_every_device_even_with_guest_play_off(ann, lesson, settings):
    settings.GUEST_PLAY = False
    address = lesson().get_absolute_url()
    first, second = signed_in(ann).open(address), signed_in(ann).open(address)
    words = [answer.word for answer in first.answers[:2]]
    first.play(words[0])
    assert attribute(second.play(words[1]), "data-found") == words
    assert first.fields["owner"] == second.fields["owner"]
    assert Round.objects.get().player == ann.player


def test_a_wrong_code_gets_one_message(guest, ann):
    address = f"{ann.school_class.sign_in_url}{ann.pk}/"
    reply = guest.post(address, {"pictures": WRONG}, headers=HTMX)
    assert reply.text == "Those aren’t your pictures. Try again."
    assert who(guest) is None


def test_five_wrong_codes_lock_one_pupil_briefly(guest, ann, ben, time_machine):
    tablet = signed_in(ben)
    replies = [tap_pictures(tablet, ann, WRONG).text for _ in range(5)]
    assert ["Too many tries" in text for text in replies] == [False] * 4 + [True]
    assert "Too many tries" in tap_pictures(guest, ann).text
    assert who(signed_in(ben)) == "Ben"

    time_machine.shift(timedelta(minutes=2))
    for _ in range(5):
        tap_pictures(tablet, ann, WRONG)
    time_machine.shift(timedelta(minutes=1, seconds=1))
    assert who(signed_in(ann)) == "Ann"
    ann.refresh_from_db()
    assert ann.wrong_codes == 0


def use_up_the_allowance(*pupils):
    for n in range(devices.ALLOWANCE - 1):
        guess = sessions.try_picture_code(pupils[n % len(pupils)], WRONG, known_device=False)
        assert guess is sessions.SignInResult.WRONG
    assert "Scan your card" in tap_pictures(Browser(), pupils[0], WRONG).text


def test_new_devices_share_one_allowance_that_comes_back_slowly(guest, ann, ben, time_machine):
    use_up_the_allowance(ann, ben)
    assert "Scan your card" in tap_pictures(guest, ben).text
    time_machine.shift(timedelta(hours=1, seconds=1))
    replies = [tap_pictures(Browser(), ann, WRONG).text for _ in range(7)]
    assert ["Scan your card" in text for text in replies] == [False] * 4 + [True] * 3
    time_machine.shift(timedelta(minutes=12))
    assert who(signed_in(ben)) == "Ben"


def test_a_stranger_locks_out_no_known_tablet_and_no_card(guest, bob, ann, ben):
    dee = make_class(bob.user, ["Dee"]).pupils.get()
    shared, elsewhere = signed_in(ben), signed_in(dee)
    tap_pictures(shared, dee)
    use_up_the_allowance(ann)
    assert "Scan your card" in tap_pictures(elsewhere, ann).text
    tap_pictures(shared, ann)
    assert who(shared) == "Ann"

    scan(guest, ann)
    assert who(guest) == "Ann"
    guest.post("/pupil/hand-over/")
    del guest.cookies[devices.KNOWN_COOKIE]
    scan(guest, ann)
    tap_pictures(guest, ann)
    assert who(guest) == "Ann"


@pytest.mark.parametrize("action", ["unlock/", "new-link/"])
def test_the_teacher_sees_that_new_devices_are_locked_and_lifts_it(alice, bob, ann, action):
    home = ann.school_class.get_absolute_url()
    use_up_the_allowance(ann)
    assert bob.post(home + action).status_code == 404
    assert "Pictures are locked" in alice.get(home).text
    alice.post(home + action)
    assert "Pictures are locked" not in alice.get(home).text
    assert who(signed_in(ann)) == "Ann"


def test_one_class_link_opens_no_other_classs_pupil(guest, ann, bob):
    other = make_class(bob.user, ["Dee"])
    guest.post(f"{other.sign_in_url}{ann.pk}/", {"pictures": ann.picture_code})
    assert who(guest) is None


def test_a_cards_address_signs_in_only_once_in_each_browser(guest, ann, ben):
    scan(guest, ann)
    assert who(guest) == "Ann"
    scan(guest, ben)
    assert who(guest) == "Ben"

    again = guest.get(scan(guest, ann).url)
    assert "Tap your four pictures" in again.text
    assert who(guest) is None
    scan(other := Browser(), ann)
    assert who(other) == "Ann"


@pytest.mark.parametrize("secret", ["", "0" * 32, "\x00"])
def test_an_unknown_card_says_so(ann, secret):
    tablet = signed_in(ann)
    assert "doesn’t work any more" in tablet.post("/card/", {"secret": secret}).text
    assert who(tablet) is None


def test_handing_over_ends_the_session_and_leads_to_the_names(ann):
    tablet = signed_in(ann)
    cookies = {name: each.value for name, each in tablet.cookies.items()}
    assert "Tap your name" in tablet.post("/pupil/hand-over/", follow=True).text
    tablet.cookies.load(cookies)
    assert who(tablet) is None


def test_deleting_the_cookie_signs_out_as_a_script_does_offline(ann, lesson):
    tablet, address = signed_in(ann), lesson().get_absolute_url()
    del tablet.cookies["pupil"]
    back = tablet.get(address, headers={"Accept": "text/html"}, follow=True)
    assert "Tap your name" in back.text
    assert not Session.objects.filter(pk=tablet.cookies["sessionid"].value).exists()


def test_opening_the_class_link_signs_the_last_pupil_out(ann):
    tablet = signed_in(ann)
    tablet.get(ann.school_class.sign_in_url)
    assert who(tablet) is None


def test_the_server_signs_out_an_idle_pupil_and_a_poll_does_not_stop_it(ann, lesson, time_machine):
    tablet, puzzle = signed_in(ann), lesson()
    for _ in range(3):
        time_machine.shift(timedelta(minutes=10))
        assert tablet.post("/pupil/still-here/", headers=HTMX).status_code == 204
    time_machine.shift(timedelta(minutes=10))
    assert tablet.get(puzzle.get_absolute_url(), headers=HTMX).status_code == 200
    time_machine.shift(timedelta(minutes=4))
    refused = tablet.post("/pupil/still-here/", headers=HTMX)
    assert (refused.status_code, refused.cookies["pupil"].value) == (403, "")


def test_a_pupil_whose_sign_in_has_ended_is_not_led_to_the_dailies(ann, time_machine):
    tablet = signed_in(ann)
    time_machine.shift(timedelta(hours=1))
    assert "Tap your name" in tablet.get("/", follow=True).text
    assert tablet.get("/").url == "/pupil/"


def test_no_link_on_a_class_tablet_leads_to_the_adult_site(ann):
    tablet = signed_in(ann)
    tablet.post("/pupil/hand-over/")
    seen, waiting = set(), {"/"}
    while waiting:
        seen.add(path := waiting.pop())
        page = BeautifulSoup(tablet.get(path, follow=True).text, "html.parser")
        assert not page.select(".dailies"), path
        waiting |= {link["href"].partition("?")[0] for link in page.select("a[href^='/']")} - seen
    assert {"/classes/", "/accounts/login/"} < seen
    assert {path.split("/")[1] for path in seen} == {"", "c", "pupil", "classes", "accounts"}


def test_a_teacher_who_logs_in_on_a_class_tablet_has_the_whole_site(alice, school_class):
    alice.get(school_class.sign_in_url)
    assert 'id="menu"' in alice.get("/").text
    assert "Tap your name" in alice.post("/accounts/logout/", follow=True).text


def test_a_familys_device_stops_being_a_class_tablet(guest, school_class):
    assert "/pupil/forget-class/" in guest.get(school_class.sign_in_url).text
    guest.post("/pupil/forget-class/")
    assert guest.get("/").url == "/pupil/"
    assert "Today’s puzzles" in guest.post("/pupil/forget-class/", {"sure": "on"}, follow=True).text


def test_a_pupils_sign_in_logs_the_teacher_out(alice, ann):
    assert "will be logged out" in alice.get(ann.school_class.sign_in_url).text
    tap_pictures(alice, ann)
    alice.post("/pupil/hand-over/")
    assert alice.get(ann.school_class.get_absolute_url()).url.startswith("/accounts/login/")


def test_a_login_never_adopts_a_pupil(ann, lesson, django_user_model):
    tablet = signed_in(ann)
    table = tablet.open(lesson().get_absolute_url())
    table.play(table.answers[0].word)
    tag = tablet.cookies.pop("pupil").value
    django_user_model.objects.create_user("carol", password="correct horse battery")
    tablet.post("/accounts/login/", {"login": "carol", "password": "correct horse battery"})
    tablet.cookies["pupil"] = tag
    assert "A new class" in tablet.get("/classes/").text
    assert Round.objects.get().player == ann.player


def test_a_whole_school_signs_in_from_one_address(ann):
    """No limit counts a right code, so no number of them can reach one."""
    tablet = Browser()
    tablet.get(ann.school_class.sign_in_url)
    tap_pictures(tablet, ann)
    scan(Browser(), ann)
    assert len(rates.counts) == 0


def test_guessing_class_codes_is_limited(guest, school_class):
    guest.get("/", headers={"Accept": "text/html"})
    statuses = [guest.get("/c/BFHJ-BFHJ-BFHJ/").status_code for _ in range(31)]
    assert statuses == [404] * 30 + [429]
    assert Browser().get(school_class.sign_in_url).status_code == 200


def test_guessing_class_codes_through_the_cookie_is_limited_too(guest, school_class):
    guest.get("/", headers={"Accept": "text/html"})
    guest.cookies["class"] = "BFHJBFHJBFHJ"
    assert [guest.get("/pupil/").status_code for _ in range(31)] == [200] * 30 + [429]
    guest.cookies["class"] = school_class.code
    assert guest.get("/pupil/").status_code == 429
