from datetime import date
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from puzzles.accounts.decorators import players_only
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import before_the_archive, find_puzzle
from puzzles.core.dealing import first_date
from puzzles.core.state import OVER
from puzzles.core.views.errors import refuse
from puzzles.core.views.puzzles import render_sheet, requested_round
from puzzles.kit import Game


@require_safe
@players_only
def share(request: HttpRequest, game: Game[Any], key: UUID) -> HttpResponse:
    """The result so far, for a player who has won and is playing on."""
    state = requested_round(request, find_puzzle(game, key))
    if not (state.won or state.phase == OVER):
        return refuse(request, 403, _("You can share a round once you have won or ended it."))
    return render_sheet(
        request, "sharing/sheet.html", {"state": state}, title=_("Share"), back=state.puzzle
    )


@require_safe
def dailies_of(request: HttpRequest, day: date) -> HttpResponse:
    """Where a shared day leads, so that a friend gets the same puzzles wherever and whenever."""
    today = visitor_of(request).today
    if day == today:
        return redirect("home")
    if day < first_date():
        raise before_the_archive(first_date())
    return render(request, "sharing/day.html", {"day": day, "is_out": day < today})
