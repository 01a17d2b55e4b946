"""The only pages that another site may frame.

A frame's first request cannot say who is reading. It gets a page whose script asks for the same
address again, with the reader's token.
"""

from collections.abc import Callable
from datetime import date
from functools import wraps
from http import HTTPStatus

from csp.constants import SELF
from csp.decorators import csp_replace
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from puzzles.accounts.decorators import View
from puzzles.accounts.visitors import Visitor, visitor_of
from puzzles.core.access import NotServed, open_round, switched_off
from puzzles.core.dealing import daily_puzzle
from puzzles.core.models import Puzzle
from puzzles.core.registry import Series, daily_series
from puzzles.core.rounds import record_pending_win
from puzzles.core.streaks import ONE_DAY
from puzzles.core.today import rounds_on, still_counts
from puzzles.core.views.puzzles import rate_limit_answers, round_context
from puzzles.editing.authoring.views.players import find_by_code
from puzzles.editing.embedding.middleware import TOKEN_HEADER, check_embedding_is_on, needs_account
from puzzles.editing.embedding.transfer import ticket_for
from puzzles.web.lanes import PUZZLES, in_lane
from puzzles.web.rates import PUZZLE_LINKS, RateLimited


def framed(view: View) -> Callable[..., HttpResponseBase]:
    """Lets the named sites frame a view, and this one too, for the desk's preview."""

    def explained(request: HttpRequest, **kwargs: str) -> HttpResponse:
        if not settings.GUEST_PLAY:
            return _refusal(request, HTTPStatus.FORBIDDEN, needs_account())
        try:
            return view(request, **kwargs)
        except NotServed as error:
            return _refusal(request, HTTPStatus.NOT_FOUND, str(error))
        except RateLimited as error:
            return _refusal(request, HTTPStatus.TOO_MANY_REQUESTS, str(error))

    @require_safe
    @gzip_page
    @xframe_options_exempt
    @in_lane(PUZZLES)
    @wraps(view)
    def page(request: HttpRequest, **kwargs: str) -> HttpResponseBase:
        check_embedding_is_on()
        allow = csp_replace({"frame-ancestors": [SELF, *settings.EMBED_ORIGINS]})
        return allow(explained)(request, **kwargs)

    return page


@framed
def daily(request: HttpRequest, name: str) -> HttpResponse:
    if (series := daily_series().get(name)) is None:
        reason = switched_off(name.partition("/")[0])
        raise NotServed(reason or _("There is no page at this address."))
    if TOKEN_HEADER not in request.headers:
        return render(request, "embedding/loading.html")
    visitor = visitor_of(request)
    unfinished = _open_daily(visitor, series, visitor.today - ONE_DAY)
    if unfinished and "yesterday" in request.GET:
        return _play_page(request, unfinished)
    puzzle = daily_puzzle(series.game, visitor.today, series.name)
    return _play_page(request, puzzle, offers_yesterday=unfinished is not None)


@framed
def authored(request: HttpRequest, code: str) -> HttpResponse:
    PUZZLE_LINKS.count(request)
    puzzle = find_by_code(code).puzzle
    if TOKEN_HEADER not in request.headers:
        return render(request, "embedding/loading.html")
    return _play_page(request, puzzle)


def _open_daily(visitor: Visitor, series: Series, day: date) -> Puzzle | None:
    """That day's daily, if the reader began it and can still win it for their streak."""
    round_ = rounds_on(visitor, day).get(str(series))
    return round_.puzzle if round_ and still_counts(visitor, day, round_, timezone.now()) else None


def _play_page(request: HttpRequest, puzzle: Puzzle, **extra: object) -> HttpResponse:
    visitor = visitor_of(request)
    state = record_pending_win(open_round(puzzle, visitor), visitor)
    rate_limit_answers(request, state)
    context = round_context(state, visitor) | {"ticket": ticket_for(puzzle, visitor)} | extra
    return render(request, "embedding/play.html", context)


def _refusal(request: HttpRequest, status: int, message: str) -> HttpResponse:
    return render(request, "embedding/refused.html", {"message": message}, status=status)
