"""How often one browser, and one address, may do each thing. docs/settings.md lists the figures."""

import logging
import math
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from puzzles.web.buckets import Buckets
from puzzles.web.clients import browser_token, client_address, network_of

ResponseT = TypeVar("ResponseT", bound=HttpResponseBase)

MINUTE, HOUR = 60, 3600

logger = logging.getLogger(__name__)
counts = Buckets(most=50_000)


class RateLimited(Exception):
    """Becomes a 429. The message is for the player."""

    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds


@dataclass(frozen=True)
class Rate:
    things: str
    per_browser: int
    # Wide enough for a classroom.
    per_address: int
    period: int = MINUTE

    def count(self, request: HttpRequest, *, dry_run: bool = False) -> None:
        """Raises RateLimited. A refused request is not counted, so it harms no classmate."""
        network, now = network_of(client_address(request)), time.monotonic()
        factor = settings.LIMIT_FACTOR
        sizes: dict[Hashable, int] = {(self.things, network): self.per_address * factor}
        if token := browser_token(request):
            sizes[self.things, hash(token)] = self.per_browser * factor
        if wait := counts.add(sizes, self.period, now, dry_run=dry_run):
            if not counts.add({("logged", self.things, network): 1}, MINUTE, now):
                logger.warning("Refusing %s from %s: too many.", self.things, network)
            seconds = math.ceil(wait)
            raise RateLimited(self._refusal(seconds), seconds)

    def _refusal(self, seconds: int) -> str:
        if seconds < 5:
            # Translators: the things are a plural noun, such as "moves" or "new puzzles".
            text = _("That’s a lot of %(things)s at once. Try again in a moment.")
        else:
            text = ngettext(
                "That’s a lot of %(things)s at once. Try again in %(count)s second.",
                "That’s a lot of %(things)s at once. Try again in %(count)s seconds.",
                seconds,
            )
        return text % {"things": _(self.things), "count": seconds}


MOVES = Rate(gettext_noop("moves"), 1_200, 60_000)
READOUTS = Rate(gettext_noop("read-outs"), 3_000, 150_000)
NEW_PUZZLES = Rate(gettext_noop("new puzzles"), 60, 1_200)
COACH_CALLS = Rate(gettext_noop("questions for the coach"), 60, 1_200)
SOLVER_CALLS = Rate(gettext_noop("boards to solve"), 60, 1_200)
MAKES = Rate(gettext_noop("puzzles to make"), 20, 300)
BOOKLETS = Rate(gettext_noop("booklets"), 10, 60)
PUZZLE_LINKS = Rate(gettext_noop("puzzle links"), 60, 1_200)
APPEALS = Rate(gettext_noop("appeals"), 30, 200, HOUR)
INVITATIONS = Rate(gettext_noop("duel and group requests"), 60, 1_200)
ROOM_REQUESTS = Rate(gettext_noop("room requests"), 120, 2_400)
ROOM_POLLS = Rate(gettext_noop("requests for a room’s news"), 600, 60_000)
WRONG_CODES = Rate(gettext_noop("wrong room codes"), 20, 300, 10 * MINUTE)
WRONG_CLASS_CODES = Rate(gettext_noop("wrong class codes"), 30, 3_000, 10 * MINUTE)
DOWNLOADS = Rate(gettext_noop("downloads"), 20, 400, HOUR)
NEW_GUESTS = Rate(gettext_noop("new guests"), 20, 1_000, HOUR)


def limited(rate: Rate) -> Callable[[Callable[..., ResponseT]], Callable[..., ResponseT]]:
    """Counts each request to a view. To count only some, call `rate.count` in the view."""

    def decorate(view: Callable[..., ResponseT]) -> Callable[..., ResponseT]:
        @wraps(view)
        def counted(request: HttpRequest, *args: Any, **kwargs: Any) -> ResponseT:
            rate.count(request)
            return view(request, *args, **kwargs)

        return counted

    return decorate
