"""Who is behind a request, whether or not anything is stored about them yet.

Every browser gets a random cookie with its first page. A guest's row is made from that cookie at
the first move, so looking stores nothing, and a first move that is sent twice finds one guest.
"""

import hashlib
import re
import secrets
from datetime import date, datetime, tzinfo
from functools import cache, cached_property
from typing import cast
from urllib.parse import unquote
from zoneinfo import ZoneInfo, available_timezones

from django.conf import settings
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.utils import timezone

from puzzles.accounts.models import Player
from puzzles.web.rates import NEW_GUESTS

GUEST_COOKIE = settings.GUEST_COOKIE_NAME
GUEST_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
ZONE_COOKIE = "zone"
FORMER_TAG_KEY = "former_guest_tag"
# A pupil is signed in while the session holds their player's id and sign-in version, and the
# cookie holds their tag. A script can delete the cookie, and so sign them out with no connection.
PUPIL_KEY = PUPIL_COOKIE = settings.PUPIL_COOKIE_NAME
# The code of the class that last used this browser, so that a hand-over leads to its names.
CLASS_COOKIE = "class"
# On a request that delivers a pupil's unsent work: their player, whoever is signed in.
UNSENT_WORK_OF = "unsent_work_of"
# On a request from a frame on another site's page.
IN_FRAME = "in_frame"


@cache
def zone_names() -> frozenset[str]:
    return frozenset(available_timezones())


def tag_for(text: str) -> str:
    """The tag that stands for a guest's token, or for an account, without revealing it."""
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def pupil_tag(player: Player) -> str:
    return tag_for(f"pupil {player.pk} {player.created_at.timestamp():.0f}")


class Visitor:
    def __init__(self, request: HttpRequest) -> None:
        self.request = request
        self.issued_token = ""
        # After a login, the account's language, for the response to put in the cookie.
        self.language_to_set = ""
        self._guest: Player | None = None

    @property
    def user(self) -> User | None:
        return self.request.user if self.request.user.is_authenticated else None

    @cached_property
    def pupil_player(self) -> Player | None:
        if owner := vars(self.request).get(UNSENT_WORK_OF):
            return cast("Player", owner)
        tag = self.request.COOKIES.get(PUPIL_COOKIE)
        if not tag or PUPIL_KEY not in self.request.session:
            return None
        pk, version = self.request.session[PUPIL_KEY]
        player = Player.objects.filter(pk=pk, sign_in_version=version, is_pupil=True).first()
        return player if player and pupil_tag(player) == tag else None

    @property
    def is_pupil(self) -> bool:
        return self.pupil_player is not None

    @property
    def is_at_class_tablet(self) -> bool:
        """Whether a class uses this browser, and no adult is logged in on it."""
        # An error page may be made before anyone's login has been looked at.
        user = getattr(self.request, "user", None)
        return bool(self.request.COOKIES.get(CLASS_COOKIE)) and not (user and user.is_authenticated)

    @property
    def in_frame(self) -> bool:
        """Whether they are a guest on another site's page, whom this site's own do not know."""
        return IN_FRAME in vars(self.request)

    @property
    def may_play(self) -> bool:
        return self.user is not None or self.is_pupil or settings.GUEST_PLAY

    @property
    def guest_tag(self) -> str:
        """Names this browser's guest. The cookie cannot be worked out from it."""
        token = self.issued_token or self.request.COOKIES.get(GUEST_COOKIE, "")
        if not GUEST_TOKEN.fullmatch(token):
            token = self.issue_token()
        return tag_for(token)

    @property
    def token_to_set(self) -> str:
        """A new token, or a stored guest's own again, so that it never expires while they play."""
        renew = self._guest is not None and self.request.method == "GET"
        return self.issued_token or (self.request.COOKIES.get(GUEST_COOKIE, "") if renew else "")

    def issue_token(self) -> str:
        self.issued_token = secrets.token_urlsafe(32)
        return self.issued_token

    @property
    def tag(self) -> str:
        """Names this visitor in a page, so that its moves can say whose round they are for."""
        if self.user:
            return tag_for(f"{self.user.pk} {self.user.date_joined.timestamp()}")
        return pupil_tag(self.pupil_player) if self.pupil_player else self.guest_tag

    @property
    def former_tag(self) -> str:
        """The tag they had as a guest, if they have since logged in."""
        return "" if self.is_pupil else str(self.request.session.get(FORMER_TAG_KEY, ""))

    def has_tag(self, tag: str) -> bool:
        """Whether this tag is the visitor's own, or the one they had before logging in."""
        return tag == self.tag or (bool(tag) and tag == self.former_tag)

    @property
    def player(self) -> Player | None:
        if self.user:
            return getattr(self.user, "player", None)
        if self.pupil_player:
            return self.pupil_player
        if self._guest is None and GUEST_COOKIE in self.request.COOKIES:
            self._guest = Player.objects.filter(guest_tag=self.guest_tag).first()
        return self._guest

    def ensure_player(self) -> Player:
        if player := self.player:
            return player
        if self.user:
            self.user.player = Player.objects.get_or_create(user=self.user)[0]
            return self.user.player
        NEW_GUESTS.count(self.request)
        self._guest = Player.objects.get_or_create(guest_tag=self.guest_tag)[0]
        return self._guest

    @cached_property
    def zone(self) -> tzinfo:
        """The time zone in the player's settings, else the browser's, else the site's."""
        player = self.player
        browsers = unquote(self.request.COOKIES.get(ZONE_COOKIE, ""))
        for name in (player.time_zone if player else "", browsers):
            if name and name in zone_names():
                return ZoneInfo(name)
        return timezone.get_default_timezone()

    def date_at(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    @property
    def today(self) -> date:
        return self.date_at(timezone.now())


def visitor_of(request: HttpRequest) -> Visitor:
    visitor: Visitor = vars(request).setdefault("visitor", Visitor(request))
    return visitor
