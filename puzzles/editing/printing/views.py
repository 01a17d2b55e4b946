from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from puzzles.accounts.decorators import players_only
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import open_round, stored_puzzle
from puzzles.core.dealing import daily_puzzle, practice_puzzle, random_number
from puzzles.core.models import Puzzle
from puzzles.core.registry import Series, games
from puzzles.editing.printing.booklets import (
    MIXED,
    USUAL_COUNT,
    NumberedForm,
    OwnForm,
    would_spoil,
)
from puzzles.editing.printing.drawings import svg_download
from puzzles.editing.printing.sheets import Sheet, may_see_board, may_see_key
from puzzles.kit import Game
from puzzles.web.lanes import PUZZLES, SEARCHES, in_lane
from puzzles.web.rates import BOOKLETS


@require_safe
@players_only
@in_lane(PUZZLES)
def daily_sheet(request: HttpRequest, series: Series) -> HttpResponse:
    puzzle = daily_puzzle(series.game, visitor_of(request).today, series.name)
    return redirect("print", series.game, puzzle.key)


@require_safe
@players_only
@in_lane(PUZZLES)
def sheet(request: HttpRequest, game: Game[Any], key: UUID, svg: bool = False) -> HttpResponse:
    puzzle, visitor = stored_puzzle(game, key), visitor_of(request)
    state = open_round(puzzle, visitor)
    if not may_see_board(state, visitor):
        reason = _("Its letters are hidden until the round starts. Play it first, then print it.")
        return _not_yet(request, puzzle, reason)
    if svg:
        return svg_download(puzzle, solved=False)
    context = {"game": game, "sheet": Sheet(puzzle), "has_key": may_see_key(state, visitor)}
    return render(request, "printing/sheet.html", context)


@require_safe
@players_only
@in_lane(PUZZLES)
def answer_key(request: HttpRequest, game: Game[Any], key: UUID, svg: bool = False) -> HttpResponse:
    puzzle, visitor = stored_puzzle(game, key), visitor_of(request)
    if not may_see_key(open_round(puzzle, visitor), visitor):
        return _not_yet(request, puzzle, _("The answer key opens once the round is over."))
    puzzle.policy.before_listing_answers(request)
    if svg:
        return svg_download(puzzle, solved=True)
    return render(request, "printing/key.html", {"game": game, "sheet": Sheet(puzzle)})


@require_safe
@players_only
@in_lane(SEARCHES)
def booklet(request: HttpRequest) -> HttpResponse:
    """Asks what to print, until the address says."""
    visitor, query = visitor_of(request), request.GET
    initial = {"of": query.get("of", MIXED), "count": USUAL_COUNT, "first": random_number()}
    numbered = NumberedForm(query if "count" in query else None, initial=initial)
    own = OwnForm(visitor, query if "own" in query else None)
    if numbered.is_valid():
        BOOKLETS.count(request)
        asked = [practice_puzzle(games()[slug], mode, n) for slug, mode, n in numbered.numbers()]
        shown = [puzzle for puzzle in asked if not would_spoil(puzzle, visitor)]
    elif own.is_valid():
        BOOKLETS.count(request)
        asked = own.cleaned_data["puzzle"]
        shown = [puzzle for puzzle in asked if puzzle.policy.shows_key_to(puzzle, visitor)]
    else:
        context = {"numbered": numbered, "own": own}
        status = 400 if numbered.is_bound or own.is_bound else 200
        return render(request, "printing/choose.html", context, status=status)
    withheld = [puzzle for puzzle in asked if puzzle not in shown]
    sheets = [Sheet(puzzle) for puzzle in shown]
    return render(request, "printing/booklet.html", {"sheets": sheets, "withheld": withheld})


def _not_yet(request: HttpRequest, puzzle: Puzzle, reason: str) -> HttpResponse:
    context = {"game": puzzle.game, "wanted": puzzle, "heading": _("Not yet"), "reason": reason}
    return render(request, "printing/not_yet.html", context, status=403)
