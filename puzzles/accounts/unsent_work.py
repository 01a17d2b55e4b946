"""Takes in the work that a pupil left unsent on a tablet, whoever is signed in there by now.

Each of a pupil's pages holds a signed token. static/classes/unsent-work.js keeps it while any of
their requests are unanswered, and any later pupil's page or sign-in page sends those again, with
the token in a header. The token can only write: it opens no page, and its replies are empty.
"""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.core import signing
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from puzzles.accounts.decorators import is_htmx
from puzzles.accounts.models import Player
from puzzles.accounts.visitors import UNSENT_WORK_OF, Visitor, pupil_tag

# Also the tokens' salt, so the tokens that tablets hold depend on this name.
HEADER = "Letterloft-Leftover"
# Longer than a school's holidays in the middle of its year.
TOKEN_AGE = timedelta(days=30)

View = Callable[..., HttpResponseBase]


def unsent_work_token(player: Player) -> str:
    return signing.dumps([player.pk, pupil_tag(player)], salt=HEADER)


def accepts_unsent_work(view: View) -> View:
    """Runs a view as the token's pupil, if a token is sent, and replies with a status alone.

    It goes above `pupil_required`. The view must ignore a repeat of what it has already stored.
    """

    @wraps(view)
    def delivering(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if HEADER not in request.headers:
            return view(request, *args, **kwargs)
        player = _owner(request.headers[HEADER])
        if not (player and request.method == "POST" and is_htmx(request)):
            return _refusal(HTTPStatus.NOT_FOUND)
        vars(request).update(
            {UNSENT_WORK_OF: player, "user": AnonymousUser()}, visitor=Visitor(request)
        )
        status = view(request, *args, **kwargs).status_code
        if status >= HTTPStatus.BAD_REQUEST:
            return _refusal(status)
        return HttpResponse(status=HTTPStatus.NO_CONTENT)

    vars(delivering)["accepts_unsent_work"] = True
    return delivering


def _owner(token: str) -> Player | None:
    try:
        pk, tag = signing.loads(token, salt=HEADER, max_age=TOKEN_AGE)
    except signing.BadSignature:
        return None
    player = Player.objects.filter(pk=pk, is_pupil=True).first()
    # After an old backup is restored, the id may be another pupil's.
    return player if player and pupil_tag(player) == tag else None


def _refusal(status: int) -> HttpResponse:
    return HttpResponse(status=status, headers={"Letterloft-Refusal": "true"})
