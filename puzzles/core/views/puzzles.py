"""The ways to open a puzzle, and helpers for the views that show one."""

import re
import secrets
from datetime import date
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import floatformat
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext as _
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from puzzles.accounts.decorators import is_htmx, open_to_pupils, players_only
from puzzles.accounts.visitors import Visitor, visitor_of
from puzzles.core.access import NotServed, before_the_archive, open_round, stored_puzzle
from puzzles.core.dealing import (
    HIGHEST_NUMBER,
    daily_puzzle,
    first_date,
    practice_puzzle,
    random_number,
)
from puzzles.core.models import Puzzle
from puzzles.core.parsing import parse_count
from puzzles.core.registry import Series
from puzzles.core.rounds import record_pending_win
from puzzles.core.state import RoundState
from puzzles.kit import Game
from puzzles.web.lanes import PUZZLES, in_lane
from puzzles.web.rates import NEW_PUZZLES


@require_safe
@players_only
@in_lane(PUZZLES)
def daily(request: HttpRequest, series: Series, day: date | None = None) -> HttpResponse:
    today = visitor_of(request).today
    if day is None or day == today:
        return play_page(request, daily_puzzle(series.game, today, series.name))
    if day < today:
        return play_page(request, past_daily(request, series, day))
    # A player keeps a round that they began, even after flying west across a midnight.
    if begun := _begun_daily(request, series, day):
        return play_page(request, begun)
    context = {"game": series.game, "series": series, "day": day, "heading": _("Not out yet")}
    return render(request, "core/not_yet.html", context, status=404)


@require_safe
@players_only
@in_lane(PUZZLES)
def practice(request: HttpRequest, game: Game[Any], mode: str, number: int) -> HttpResponse:
    _check_practice(game, mode, number)
    _count_if_new(request, slug=game.slug, mode=mode, number=number)
    return play_page(request, practice_puzzle(game, mode, number))


@require_safe
def new_practice(request: HttpRequest, game: Game[Any]) -> HttpResponse:
    mode = request.GET.get("mode", game.daily_mode)
    asked = request.GET.get("number", "").strip()
    if not re.fullmatch("[0-9]{0,20}", asked):
        raise NotServed(_("A puzzle's number is made of digits."))
    number = int(asked) if asked else random_number()
    _check_practice(game, mode, number)
    return redirect("practice", game, mode, number)


@open_to_pupils
@require_safe
@players_only
@in_lane(PUZZLES)
def by_key(request: HttpRequest, game: Game[Any], key: UUID) -> HttpResponse:
    return play_page(request, stored_puzzle(game, key))


def past_daily(request: HttpRequest, series: Series, day: date) -> Puzzle:
    if day >= first_date():
        _count_if_new(request, **series.lookup, date=day)
        return daily_puzzle(series.game, day, series.name)
    if begun := _begun_daily(request, series, day):
        return begun
    raise before_the_archive(first_date())


def requested_round(request: HttpRequest, puzzle: Puzzle) -> RoundState:
    """The visitor's round that the query string asks for, by default their latest."""
    return open_round(puzzle, visitor_of(request), parse_count(request.GET, "attempt"))


def rate_limit_answers(request: HttpRequest, state: RoundState) -> None:
    if state.answers_are_open:
        state.puzzle.policy.before_listing_answers(request)


def round_context(state: RoundState, visitor: Visitor) -> dict[str, Any]:
    return {
        "state": state,
        "puzzle": state.puzzle,
        "game": state.puzzle.game,
        "board": state.puzzle.board,
        "visitor": visitor,
        # For the form that works without a script. Most fragments never ask for it.
        "move_key": lambda: secrets.token_hex(12),
    }


@gzip_page
def play_page(request: HttpRequest, puzzle: Puzzle) -> HttpResponse:
    visitor = visitor_of(request)
    state = record_pending_win(requested_round(request, puzzle), visitor)
    rate_limit_answers(request, state)
    return render(request, "core/play.html", round_context(state, visitor))


def _begun_daily(request: HttpRequest, series: Series, day: date) -> Puzzle | None:
    player = visitor_of(request).player
    dailies = Puzzle.objects.filter(**series.lookup, date=day)
    return dailies.filter(rounds__player=player).first() if player else None


def _count_if_new(request: HttpRequest, **identity: object) -> None:
    if not Puzzle.objects.filter(**identity).exists():
        NEW_PUZZLES.count(request)


def _check_practice(game: Game[Any], mode: str, number: int) -> None:
    if mode not in game.modes:
        raise NotServed(_("%(game)s has no such mode.") % {"game": game.title})
    if number > HIGHEST_NUMBER:
        raise NotServed(
            _("Puzzle numbers go up to %(highest)s.")
            % {"highest": floatformat(HIGHEST_NUMBER, "g")}
        )


def render_sheet(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    *,
    title: str,
    back: Puzzle | None = None,
) -> HttpResponse:
    """A fragment for htmx to put over the game, or a page of its own for a plain link."""
    if is_htmx(request):
        response = render(request, template, context)
    else:
        page = {"sheet": template, "title": title, "puzzle": back, "game": back and back.game}
        response = render(request, "core/sheet.html", page | context)
    # Or the Back button would show the bare fragment.
    patch_vary_headers(response, ["HX-Request"])
    return response
