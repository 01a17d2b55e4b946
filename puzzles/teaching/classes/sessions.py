"""Signing a pupil in and out."""

import time
from datetime import timedelta
from enum import Enum, auto

from django.conf import settings
from django.contrib.auth import logout
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from puzzles.accounts.models import Player
from puzzles.accounts.visitors import CLASS_COOKIE, PUPIL_COOKIE, PUPIL_KEY, pupil_tag, visitor_of
from puzzles.teaching.classes import devices
from puzzles.teaching.classes.models import Pupil, new_card_secret
from puzzles.teaching.classes.pictures import new_picture_code
from puzzles.web.cookies import set_lasting_cookie

# A page signs its pupil out after this long untouched.
IDLE_AFTER = timedelta(minutes=10)
# The server hears of touches only now and then, so it waits longer.
SESSION_AGE = IDLE_AFTER + timedelta(minutes=3)
RENEWED_KEY = "pupil_renewed_at"

TRIES_BEFORE_LOCK = 5
# Short, since a classmate can cause it.
LOCKED_FOR = timedelta(minutes=3)


class SignInResult(Enum):
    RIGHT = auto()
    WRONG = auto()
    LOCKED = auto()
    NEW_DEVICES_LOCKED = auto()


def current_lock(pupil: Pupil, *, known_device: bool) -> SignInResult | None:
    if not known_device and devices.new_devices_are_locked(pupil.school_class):
        return SignInResult.NEW_DEVICES_LOCKED
    return SignInResult.LOCKED if pupil.is_locked else None


@transaction.atomic
def try_picture_code(pupil: Pupil, code: str, *, known_device: bool) -> SignInResult:
    """A try during a lock is not looked at, and does not lengthen it."""
    if not known_device:
        pupil.school_class.lock()
    pupil = Pupil.objects.select_for_update().get(pk=pupil.pk)
    if lock := current_lock(pupil, known_device=known_device):
        return lock
    if constant_time_compare(code, pupil.picture_code):
        if pupil.wrong_codes:
            unlock(pupil)
        return SignInResult.RIGHT
    if not known_device:
        # Not against the pupil, or a stranger could lock them out of the class's own tablets.
        devices.count_wrong_code(pupil.school_class)
        return current_lock(pupil, known_device=False) or SignInResult.WRONG
    pupil.wrong_codes += 1
    if pupil.wrong_codes % TRIES_BEFORE_LOCK == 0:
        pupil.locked_until = timezone.now() + LOCKED_FOR
    pupil.save(update_fields=["wrong_codes", "locked_until"])
    return SignInResult.LOCKED if pupil.is_locked else SignInResult.WRONG


def unlock(pupil: Pupil) -> None:
    pupil.wrong_codes, pupil.locked_until = 0, None
    pupil.save(update_fields=["wrong_codes", "locked_until"])


def sign_in(request: HttpRequest, response: HttpResponse, pupil: Pupil) -> None:
    """Ends any other session on the browser, a teacher's or a pupil's."""
    logout(request)
    request.session[PUPIL_KEY] = [pupil.player.pk, pupil.player.sign_in_version]
    request.session.set_expiry(int(SESSION_AGE.total_seconds()))
    renew(request)
    visitor_of(request).pupil_player = pupil.player
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(PUPIL_COOKIE, pupil_tag(pupil.player), secure=secure, samesite="Lax")
    set_lasting_cookie(response, CLASS_COOKIE, pupil.school_class.code)
    devices.mark_known(request, response, pupil.school_class)


def renew(request: HttpRequest) -> None:
    """Any change to a session moves its expiry. This makes one, at most once a minute."""
    if request.session.get(RENEWED_KEY) != (minute := int(time.time() // 60)):
        request.session[RENEWED_KEY] = minute


def sign_out(request: HttpRequest) -> None:
    """Leaves a teacher's session alone."""
    if PUPIL_KEY in request.session:
        request.session.flush()
    visitor_of(request).pupil_player = None


@transaction.atomic
def reset(pupil: Pupil, *, card_too: bool) -> None:
    """Gives new pictures, since a card shows them too, and signs the pupil out everywhere."""
    pupil.picture_code = new_picture_code()
    if card_too:
        pupil.card_secret = new_card_secret()
    pupil.save(update_fields=["picture_code", "card_secret"])
    unlock(pupil)
    Player.objects.filter(pupil=pupil).update(sign_in_version=F("sign_in_version") + 1)
