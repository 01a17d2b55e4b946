"""A daily on paper and for page layout, and its words. Each needs the editor to have seen it."""

from collections.abc import Callable
from datetime import date
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_http_methods

from lexicon.live import fresh_snapshot
from lexicon.workbench.forms import DecisionForm
from lexicon.workbench.views.pages import reviewer_of
from lexicon.workbench.views.workbench import decide_ticked
from puzzles.accounts.decorators import View
from puzzles.accounts.visitors import visitor_of
from puzzles.core.models import Puzzle
from puzzles.core.registry import Series
from puzzles.editing.printing.drawings import svg_download
from puzzles.editing.printing.sheets import Sheet
from puzzles.editing.upcoming.layout import record_copy
from puzzles.editing.upcoming.previews import DailyPreview
from puzzles.editing.upcoming.views import common


def once_seen(view: Callable[[HttpRequest, Puzzle, date], HttpResponse]) -> View:
    """Leads to the day's page otherwise, which says what looking costs. A GET unranks nobody."""

    @wraps(view)
    def checked(request: HttpRequest, series: Series, day: date) -> HttpResponse:
        daily = common.stored_for(request, series, day)
        if not (daily and daily.is_seen):
            return redirect(common.day_url(series, day))
        fresh_snapshot()
        return view(request, daily, day)

    return checked


@require_GET
@once_seen
def paper(request: HttpRequest, daily: Puzzle, day: date) -> HttpResponse:
    page = render(request, "upcoming/paper.html", {"game": daily.game, "sheet": Sheet(daily)})
    return _for_layout(request, daily, page)


@require_GET
@once_seen
def board(request: HttpRequest, daily: Puzzle, day: date) -> HttpResponse:
    return _for_layout(request, daily, svg_download(daily, solved=False))


@require_GET
@once_seen
def solution(request: HttpRequest, daily: Puzzle, day: date) -> HttpResponse:
    return _for_layout(request, daily, svg_download(daily, solved=True))


def _for_layout(request: HttpRequest, daily: Puzzle, response: HttpResponse) -> HttpResponse:
    record_copy(daily, reviewer_of(request), visitor_of(request).today)
    return response


@require_http_methods(["GET", "POST"])
@once_seen
def words(request: HttpRequest, daily: Puzzle, day: date) -> HttpResponse:
    """Gives some of its words another status, in every puzzle."""
    form = DecisionForm(request.POST or None)
    if form.is_valid() and decide_ticked(request, form):
        return redirect(request.path)
    return common.desk_page(
        request,
        "upcoming/words.html",
        common.day_title(daily.series, day),
        form=form,
        series=daily.series,
        day=day,
        week_url=common.week_url(request, daily.series, day),
        preview=DailyPreview(daily, day, []),
        ticked=request.POST.getlist("words"),
    )
