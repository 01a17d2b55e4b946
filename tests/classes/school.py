"""Makes classes, and signs their pupils in."""

from puzzles.accounts.unsent_work import HEADER, unsent_work_token
from puzzles.teaching.classes.models import Pupil
from puzzles.teaching.classes.roster import create_class
from tests.playing import Browser


def make_class(teacher, names=("Ann", "Ben", "Cy"), name="Year 3"):
    """`teacher` is a user."""
    return create_class(teacher, name, "UTC", names)


def tap_pictures(browser, pupil, pictures=None):
    pupil = Pupil.objects.select_related("school_class").get(pk=pupil.pk)
    address = f"{pupil.school_class.sign_in_url}{pupil.pk}/"
    return browser.post(address, {"pictures": pictures or pupil.picture_code})


def signed_in(pupil):
    """A tablet on which the pupil has just signed in. It signs them out if time is moved on."""
    browser = Browser()
    assert tap_pictures(browser, pupil).url == "/pupil/"
    return browser


def unsent_work_headers(pupil):
    """What a tablet sends with work that the pupil left on it."""
    return {HEADER: unsent_work_token(pupil.player), "HX-Request": "true"}
