from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from puzzles.accounts.decorators import players_only
from puzzles.core.access import find_puzzle
from puzzles.core.state import OVER
from puzzles.core.views.errors import refuse
from puzzles.core.views.puzzles import requested_round
from puzzles.core.views.sheets import render_sheet
from puzzles.kit import Game


@require_safe
@never_cache
@players_only
def share(request: HttpRequest, game: Game[Any], key: UUID) -> HttpResponse:
    """The result so far, for a player who has won and is playing on."""
    state = requested_round(request, find_puzzle(game, key))
    if not (state.won or state.phase == OVER):
        return refuse(request, 403, _("You can share a round once you have won or ended it."))
    return render_sheet(
        request, "sharing/sheet.html", {"state": state}, title=_("Share"), back=state.puzzle
    )
