"""The week on one page. Opening it deals nothing, and gives nothing away."""

from datetime import date, timedelta
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from lexicon.live import fresh_snapshot
from lexicon.workbench.views.pages import reviewer_of
from puzzles.accounts.decorators import is_htmx
from puzzles.accounts.visitors import visitor_of
from puzzles.core.registry import Series, daily_series
from puzzles.core.streaks import ONE_DAY
from puzzles.editing.printing.drawings import as_download, file_name, name_for_files, svg_file
from puzzles.editing.printing.texts import text_file
from puzzles.editing.upcoming import dailies
from puzzles.editing.upcoming.forms import WeekForm
from puzzles.editing.upcoming.history import history
from puzzles.editing.upcoming.layout import LayoutStatus, copies_of, record_copy
from puzzles.editing.upcoming.previews import DailyPreview, dailies_around
from puzzles.editing.upcoming.views import common
from puzzles.kit import Game
from puzzles.web.formats import date_as

WEEK = timedelta(days=7)


class WeekCell(NamedTuple):
    series: Series
    day: date
    # As `dailies_for` gives it. None until it is dealt.
    daily: Any
    # None until the editor has asked to see it.
    preview: DailyPreview | None
    layout: LayoutStatus | None

    @property
    def is_slow_to_deal(self) -> bool:
        return not self.daily and type(self.series.game).choose_daily is not Game.choose_daily


@require_http_methods(["GET", "POST"])
@common.asks_about_layout
def week(request: HttpRequest, series: Series | None = None) -> HttpResponse:
    today = visitor_of(request).today
    first, last = dailies.desk_dates(today)
    shown = [series] if series else list(daily_series().values())
    asked = WeekForm(request.POST or request.GET)
    # On a Sunday, the work is next week's.
    day = min(max(asked.cleaned_data["week"], first), last) if asked.is_valid() else today + ONE_DAY
    monday = day - day.weekday() * ONE_DAY
    dates = [each for each in (monday + n * ONE_DAY for n in range(7)) if first <= each <= last]

    if request.method == "POST":
        if "undo" in request.POST:
            common.undo_posted(request)
        elif "zip" in request.POST and asked.is_valid():
            return _zip(request, shown, dates)
        return redirect(f"{request.path}?week={monday}")
    if "week" in request.GET and not asked.is_valid():
        messages.warning(request, _("That is not a date, so here is the coming week."))

    if request.session.get(common.ONE_GAME, False) != bool(series):
        request.session[common.ONE_GAME] = bool(series)
    cells = _cells(request, shown, dates)
    return common.desk_page(
        request,
        "upcoming/week.html",
        _("Week of %(date)s") % {"date": date_as(monday, "full")},
        desk_tab="week",
        series=series,
        monday=monday,
        previous=monday - WEEK if first < monday else None,
        next=monday + WEEK if monday + WEEK <= last else None,
        rows=[(each, [cell for cell in cells if cell.series == each]) for each in shown],
        is_past=dates[-1] <= today,
        has_today=today in dates,
        has_drawings=any(each.game.has_drawing for each in shown),
        history=history(shown, dates[0], dates[-1], reviewer_of(request), today),
    )


@require_POST
def show(request: HttpRequest, series: Series, day: date) -> HttpResponse:
    """A POST, since looking costs the editor her place on that day's leaderboard."""
    common.check_date(request, day)
    today = visitor_of(request).today
    dailies.show(series, day, reviewer_of(request), today)
    if not is_htmx(request):
        return redirect(common.day_url(series, day))
    [cell] = _cells(request, [series], [day])
    return render(request, "upcoming/week.html#cell", {"cell": cell, "today": today})


def _cells(request: HttpRequest, shown: list[Series], dates: list[date]) -> list[WeekCell]:
    editor, today = reviewer_of(request), visitor_of(request).today
    # So that a word which was withdrawn a moment ago is no longer counted.
    fresh_snapshot()
    found = dailies.dailies_for(editor).filter(
        date__in=dates, slug__in={series.game.slug for series in shown}
    )
    stored = {(daily.series, daily.date): daily for daily in found}
    seen_games = {daily.game for daily in found if daily.is_seen}
    others = {game: dailies_around(game, dates[0], dates[-1], editor, today) for game in seen_games}
    copies = copies_of(shown, dates)

    def cell(series: Series, day: date) -> WeekCell:
        daily = stored.get((series, day))
        preview = DailyPreview(daily, day, others[series.game]) if daily and daily.is_seen else None
        copy = copies.get((series, day))
        return WeekCell(series, day, daily, preview, LayoutStatus(copy, daily) if copy else None)

    return [cell(series, day) for series in shown for day in dates]


def _zip(request: HttpRequest, shown: list[Series], dates: list[date]) -> HttpResponse:
    editor, today = reviewer_of(request), visitor_of(request).today
    content = BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for day in dates:
            for series in (each for each in shown if each.game.has_drawing):
                daily = dailies.show(series, day, editor, today)
                for solved in (False, True):
                    name = file_name(daily, solved=solved)
                    archive.writestr(name, svg_file(daily, solved=solved))
                if series.game.print_folder:
                    name = file_name(daily, solved=False).removesuffix(".svg")
                    archive.writestr(f"{name}.txt", text_file(daily))
                record_copy(daily, editor, today)
    what = slugify(_("Dailies")) if shown[1:] else name_for_files(shown[0].game, shown[0].name)
    response = HttpResponse(content.getvalue(), content_type="application/zip")
    return as_download(response, f"{what}_{dates[0]}_{dates[-1]}.zip")
