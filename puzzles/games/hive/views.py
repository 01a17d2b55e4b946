from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from puzzles.accounts.decorators import players_only
from puzzles.core.access import check_allows_hints, find_puzzle, served_game
from puzzles.core.views.puzzles import requested_round
from puzzles.core.views.sheets import render_sheet
from puzzles.games.hive.hints import hints_for
from puzzles.games.hive.rules import unfound


@require_safe
@never_cache
@players_only
def hints(request: HttpRequest, key: UUID) -> HttpResponse:
    puzzle = find_puzzle(served_game("hive"), key)
    state = requested_round(request, puzzle)
    check_allows_hints(puzzle)
    words = unfound(puzzle.board, state.plays, state.lexicon)
    context = {"hints": hints_for(words, state.lexicon.language)}
    return render_sheet(request, "hive/hints.html", context, title=_("Hints"), back=puzzle)
