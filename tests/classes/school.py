"""Makes classes, and signs their pupils in."""

import secrets

from puzzles.accounts.models import Player
from puzzles.accounts.visitors import GUEST_COOKIE, tag_for
from puzzles.teaching.classes.models import Pupil, SchoolClass
from tests.playing import Browser


def make_class(teacher, names=("Ann", "Ben", "Cy"), name="Year 3"):
    """`teacher` is a user."""
    school_class = SchoolClass.objects.create(name=name, time_zone="UTC")
    school_class.teachers.add(teacher)
    for each in names:
        player = Player.objects.create(guest_tag=secrets.token_hex(16))
        Pupil.objects.create(school_class=school_class, player=player, name=each)
    return school_class


def signed_in(pupil):
    browser, token = Browser(), secrets.token_urlsafe(32)
    Player.objects.filter(pupil=pupil).update(guest_tag=tag_for(token))
    browser.cookies[GUEST_COOKIE] = token
    return browser
