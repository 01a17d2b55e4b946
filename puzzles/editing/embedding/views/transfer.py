from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from puzzles.accounts.decorators import players_only
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import stored_puzzle
from puzzles.editing.embedding.transfer import TransferError, carry_round
from puzzles.kit import Game


@require_http_methods(["GET", "HEAD", "POST"])
@players_only
def keep(request: HttpRequest, game: Game[Any], key: UUID) -> HttpResponse:
    """Asks first, since the link may have been passed on."""
    puzzle = stored_puzzle(game, key)
    puzzle.policy.check_served(puzzle)
    # The reader was on the way to the site's other puzzles.
    wants_more = "more" in request.GET
    context: dict[str, object] = {"puzzle": puzzle, "game": game, "wants_more": wants_more}
    if request.method == "POST":
        try:
            outcome = carry_round(puzzle, request.POST.get("ticket", ""), visitor_of(request))
        except TransferError as error:
            context["refusal"] = str(error)
        else:
            messages.success(request, outcome)
            return redirect("home" if wants_more else puzzle)
    return render(request, "embedding/keep.html", context)
