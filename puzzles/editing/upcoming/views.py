from datetime import date
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from lexicon.live import fresh_snapshot
from lexicon.workbench.forms import DecisionForm
from lexicon.workbench.views.pages import admin_page, reviewer_of
from lexicon.workbench.views.workbench import decide_ticked
from puzzles.accounts.decorators import is_htmx
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import NotServed
from puzzles.core.models import Puzzle
from puzzles.core.registry import Series, games
from puzzles.core.scheduling import deal_ahead
from puzzles.editing.upcoming import dailies
from puzzles.editing.upcoming.dailies import DAYS_AHEAD, CannotRedeal, coming_dates, mark_previewed

GAME_PAGE = "admin:previews_comingdaily_game"


@require_GET
def first_game(request: HttpRequest) -> HttpResponse:
    return redirect(GAME_PAGE, next(iter(games())))


@require_http_methods(["GET", "POST"])
def coming(request: HttpRequest, series: Series) -> HttpResponse:
    form = DecisionForm(request.POST or None)
    if form.is_valid() and decide_ticked(request, form):
        return redirect(request.path)
    context = _context(request, series, coming_dates(visitor_of(request).today))
    return admin_page(request, "upcoming/coming.html", "Coming dailies", form=form, **context)


@require_POST
def show(request: HttpRequest, series: Series, day: date) -> HttpResponse:
    """A POST, since looking costs the reviewer their place on that day's leaderboard."""
    _check_date(request, day)
    # Fresh, so that a daily dealt now leaves out a word that was withdrawn a moment ago.
    puzzle, _ = deal_ahead(series.game, day, fresh_snapshot().lexicon, series.name)
    mark_previewed(puzzle, reviewer_of(request))
    if is_htmx(request):
        return render(request, "upcoming/coming.html#days", _context(request, series, [day]))
    return _back_to(series, day)


@require_POST
def redeal(request: HttpRequest, series: Series, day: date) -> HttpResponse:
    _check_date(request, day)
    puzzle = Puzzle.objects.filter(**series.lookup, date=day).first()
    try:
        # The form names the puzzle that it showed, so a double click redeals once.
        if puzzle is None or str(puzzle.key) != request.POST.get("key"):
            raise CannotRedeal("That daily has been redealt already.")
        mark_previewed(dailies.redeal(puzzle, fresh_snapshot().lexicon), reviewer_of(request))
    except CannotRedeal as error:
        messages.error(request, str(error))
        return redirect(GAME_PAGE, series)
    messages.success(request, f"Redealt {series.title} for {day.day} {day:%B}.")
    return _back_to(series, day)


def _context(request: HttpRequest, series: Series, dates: list[date]) -> dict[str, Any]:
    return {
        "series": series,
        "today": visitor_of(request).today,
        "previews": dailies.previews(series, dates, reviewer_of(request), fresh_snapshot().lexicon),
        "ticked": request.POST.getlist("words"),
    }


def _check_date(request: HttpRequest, day: date) -> None:
    if day not in coming_dates(visitor_of(request).today):
        raise NotServed(f"Only today and the next {DAYS_AHEAD} days can be previewed.")


def _back_to(series: Series, day: date) -> HttpResponse:
    return redirect(f"{reverse(GAME_PAGE, args=[series])}#day-{day}")
