from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from puzzles.accounts.decorators import open_to_pupils, players_only
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import NotServed, find_puzzle
from puzzles.core.state import OVER
from puzzles.core.views.puzzles import rate_limit_answers, requested_round, round_context
from puzzles.kit import Game
from puzzles.progress.recap.recap import ORDER_COOKIE, Recap
from puzzles.web.cookies import set_lasting_cookie
from puzzles.web.lanes import PUZZLES, in_lane


@open_to_pupils
@require_safe
@players_only
@in_lane(PUZZLES)
def words(request: HttpRequest, game: Game[Any], key: UUID) -> HttpResponse:
    """A finished round's lists alone, for htmx to show in another order."""
    state = requested_round(request, find_puzzle(game, key))
    if state.phase != OVER:
        raise NotServed(_("The review opens when your round is over."))
    rate_limit_answers(request, state)
    recap = Recap.for_request(state, request)
    context = round_context(state, visitor_of(request)) | {"recap": recap}
    response = render(request, "recap/recap.html#words", context)
    if recap.asked_order:
        set_lasting_cookie(response, ORDER_COOKIE, recap.asked_order.name)
    return response


@require_safe
@players_only
@in_lane(PUZZLES)
def next_puzzle(request: HttpRequest, game: Game[Any], key: UUID) -> HttpResponse:
    """What comes next. A page asks at the moment of winning, so that no move has to work it out."""
    state = requested_round(request, find_puzzle(game, key))
    return render(
        request, "recap/parts.html#next_puzzle", round_context(state, visitor_of(request))
    )
