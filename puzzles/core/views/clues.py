from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from puzzles.accounts.decorators import is_htmx, open_to_pupils, players_only
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import NotServed, find_puzzle
from puzzles.core.clues import CluePanel
from puzzles.core.rounds import is_ranked
from puzzles.core.state import PLAYING
from puzzles.core.views.puzzles import requested_round, round_context
from puzzles.kit import Game, Reason


@open_to_pupils
@require_safe
@vary_on_headers("HX-Request")
@players_only
def panel(request: HttpRequest, game: Game[Any], key: UUID) -> HttpResponse:
    """The clue panel for a script to put in place, or else the round's page with it open."""
    state = requested_round(request, find_puzzle(game, key))
    if not state.offers_clues:
        raise NotServed(str(Reason.NO_HINTS.value))
    if state.phase != PLAYING:
        return HttpResponse(status=204) if is_htmx(request) else redirect(state.puzzle)
    visitor = visitor_of(request)
    context = round_context(state, visitor)
    context["panel"] = CluePanel(state, request.GET.get("word", ""), request.GET.get("step", ""))
    context["help_costs_place"] = not state.result.help_used and is_ranked(state, visitor)
    template = "core/clues.html#body" if is_htmx(request) else "core/play.html"
    return render(request, template, context)
