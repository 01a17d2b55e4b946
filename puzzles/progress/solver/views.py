import json
from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.views.decorators.http import require_POST, require_safe

from lexicon.live import current_lexicon
from puzzles.accounts.decorators import players_only
from puzzles.accounts.visitors import visitor_of
from puzzles.core.dealing import board_fields
from puzzles.core.models import Puzzle
from puzzles.kit import Game, Solved
from puzzles.progress.recap import entries, heat_map
from puzzles.progress.solver.forms import BoardForm, solvable_games
from puzzles.progress.solver.kind import CUSTOM
from puzzles.screening.spoilers import spoiled_puzzle
from puzzles.web.lanes import SEARCHES, in_lane
from puzzles.web.rates import NEW_PUZZLES, SOLVER_CALLS, limited

ORDERS = [entries.LONGEST, entries.FAMILIAR, entries.ALPHABETICAL]


@require_safe
@players_only
@limited(SOLVER_CALLS)
@in_lane(SEARCHES)
def solver(request: HttpRequest, slug: str) -> HttpResponse:
    form = BoardForm(request.GET if "letters" in request.GET else None, slug=slug)
    if refusal := _refusal(request, form):
        return refusal
    return _solution(request, form, form.solve(current_lexicon()))


@require_POST
@players_only
@limited(NEW_PUZZLES)
@in_lane(SEARCHES)
def play(request: HttpRequest, slug: str) -> HttpResponse:
    form = BoardForm(request.POST, slug=slug)
    if refusal := _refusal(request, form):
        return refusal
    solved = form.solve(current_lexicon())
    if not solved.playable:
        # The board's own page says why.
        return redirect(reverse("solver", args=[slug], query=form.cleaned_data))
    return redirect(_custom_puzzle(form.game, solved))


def _refusal(request: HttpRequest, form: BoardForm) -> HttpResponse | None:
    """The forms again, unless this one holds a board that the visitor may have solved."""
    spoiled = None
    if form.is_valid():
        spoiled = spoiled_puzzle(form.game, form.tiles, visitor_of(request))
        if spoiled is None:
            return None
    others = [BoardForm(slug=slug) for slug in solvable_games() if slug != form.slug]
    context = {"forms": [form, *others], "spoiled": spoiled}
    is_secret = spoiled and spoiled in spoiled.policy.secret_puzzles(timezone.now())
    return render(request, "solver/forms.html", context | {"is_secret": is_secret})


def _solution(request: HttpRequest, form: BoardForm, solved: Solved) -> HttpResponse:
    game, board = form.game, solved.board
    order = entries.chosen_order(request.GET, ORDERS) or entries.LONGEST
    listed = order.arrange(entries.listed_word(answer, game, board) for answer in solved.answers)
    grid = game.grid(board) if listed and board else ""
    context = {
        "form": form,
        "game": game,
        "board": board,
        "solved": solved,
        "grid": grid,
        "points_map": grid and heat_map.points_map(grid, solved.answers),
        "orders": ORDERS,
        "chosen": order,
        "page": Paginator(listed, entries.MAX_LISTED).get_page(request.GET.get("page")),
    }
    return render(request, "solver/solution.html", context)


def _custom_puzzle(game: Game[Any], solved: Solved) -> Puzzle:
    """Asking for one board twice stores it once."""
    fields = board_fields(game, solved.board)
    fields |= {"slug": game.slug, "mode": solved.mode, "kind": CUSTOM.name}
    if stored := Puzzle.objects.filter(number=None, **fields).first():
        return stored
    # Requests that race agree on the key. The date keeps a board that was cleaned up from getting
    # its old key back, under which a server may still hold the deleted row.
    seed = json.dumps([str(timezone.localdate()), fields])
    digest = salted_hmac("custom", seed, algorithm="sha256").digest()
    return Puzzle.objects.get_or_create(key=UUID(bytes=digest[:16], version=4), defaults=fields)[0]
