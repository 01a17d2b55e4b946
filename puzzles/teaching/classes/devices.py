"""Tells a class's own devices from new ones, which share one allowance of wrong picture codes."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from puzzles.teaching.classes.models import SchoolClass
from puzzles.web.cookies import cookie_items, set_lasting_cookie

# A signature for each class whose pupils have signed in on this browser.
KNOWN_COOKIE = "known_to"
MAX_CLASSES = 40

# Five each for a class of 30 on its first morning.
ALLOWANCE = 150
# So 120 come back in a day, which is 1% of the codes.
ONE_BACK_EVERY = timedelta(minutes=12)


def is_known(request: HttpRequest, school_class: SchoolClass) -> bool:
    return _signature(school_class) in cookie_items(request, KNOWN_COOKIE)


def mark_known(request: HttpRequest, response: HttpResponse, school_class: SchoolClass) -> None:
    own = _signature(school_class)
    others = [each for each in cookie_items(request, KNOWN_COOKIE) if each != own]
    set_lasting_cookie(response, KNOWN_COOKIE, ".".join([*others, own][-MAX_CLASSES:]))


def new_devices_are_locked(school_class: SchoolClass) -> bool:
    expiry = school_class.guesses_expire_at
    return expiry is not None and expiry - timezone.now() > (ALLOWANCE - 1) * ONE_BACK_EVERY


def count_wrong_code(school_class: SchoolClass) -> None:
    """The caller holds the class's lock."""
    now = timezone.now()
    latest = max(school_class.guesses_expire_at or now, now)
    school_class.guesses_expire_at = latest + ONE_BACK_EVERY
    school_class.save(update_fields=["guesses_expire_at"])


def unlock_new_devices(school_class: SchoolClass) -> None:
    school_class.guesses_expire_at = None
    school_class.save(update_fields=["guesses_expire_at"])


def _signature(school_class: SchoolClass) -> str:
    """It signs the class's code, so a new link makes every device new again."""
    return salted_hmac(KNOWN_COOKIE, school_class.code, algorithm="sha256").hexdigest()[:16]
