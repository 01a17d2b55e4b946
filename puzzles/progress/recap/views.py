from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from puzzles.accounts.decorators import players_only
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import NotServed, find_puzzle
from puzzles.core.state import OVER
from puzzles.core.views.puzzles import count_if_solving, requested_round, round_context
from puzzles.kit import Game
from puzzles.limits.lanes import PUZZLES, in_lane
from puzzles.progress.recap.recap import Recap


@require_safe
@never_cache
@players_only
@in_lane(PUZZLES)
def words(request: HttpRequest, game: Game[Any], key: UUID) -> HttpResponse:
    """A finished round's lists alone, for htmx to show in another order."""
    state = requested_round(request, find_puzzle(game, key))
    if state.phase != OVER:
        raise NotServed("The review opens when your round is over.")
    count_if_solving(request, state)
    context = round_context(state, visitor_of(request)) | {"recap": Recap(state, request.GET)}
    return render(request, "recap/recap.html#words", context)
