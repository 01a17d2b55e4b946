"""Larger, lower-case tiles stay with the player, whoever else uses the device."""

import pytest
from django.urls import reverse

from tests.accounts.steps import log_in, sign_up
from tests.classes.school import make_class, signed_in, tap_pictures
from tests.embedding.readers import NEWSPAPER, reader
from tests.playing import Browser

pytestmark = pytest.mark.django_db

ON = {"large_tiles": "on"}


def has_large_tiles(browser, path="/accounts/"):
    page = browser.get(path)
    assert page.status_code == 200
    return "data-large-tiles" in page.text


def test_a_guests_choice_goes_to_their_account_its_other_devices_and_its_download(guest):
    assert not has_large_tiles(guest)
    guest.post(reverse("preferences"), ON)
    assert has_large_tiles(guest)

    sign_up(guest)
    laptop = Browser()
    log_in(laptop)
    assert has_large_tiles(laptop)
    assert laptop.post(reverse("download_data")).json()["player"]["large_tiles"] is True

    assert laptop.post(reverse("large_tiles")).status_code == 204
    assert not has_large_tiles(guest)


def test_a_pupils_choice_follows_them_and_is_not_left_on_the_tablet(alice):
    ann, ben = make_class(alice.user, ["Ann", "Ben"]).pupils_by_name()
    tablet = signed_in(ann)
    assert reverse("large_tiles") in tablet.get("/pupil/").text
    assert tablet.post(reverse("large_tiles"), ON).status_code == 204
    assert has_large_tiles(tablet, "/pupil/")

    tablet.post(reverse("pupil-hand-over"))
    tap_pictures(tablet, ben)
    assert not has_large_tiles(tablet, "/pupil/")
    assert has_large_tiles(signed_in(ann), "/pupil/")


def test_a_teacher_sets_it_for_one_pupil(alice):
    ann, ben = make_class(alice.user, ["Ann", "Ben"]).pupils_by_name()
    address = f"{ann.get_absolute_url()}edit/"
    alice.post(address, {"name": "Ann", **ON})
    assert alice.get(address).context["form"]["large_tiles"].value() is True
    assert has_large_tiles(signed_in(ann), "/pupil/")
    assert not has_large_tiles(signed_in(ben), "/pupil/")
    assert not has_large_tiles(alice)


def test_a_reader_sets_it_in_a_frame(settings):
    settings.EMBED_ORIGINS = (NEWSPAPER,)
    frame = reader()
    assert reverse("large_tiles") in frame.get("/embed/wheel/").text
    assert frame.post(reverse("large_tiles"), ON).status_code == 204
    assert has_large_tiles(frame, "/embed/wheel/")
