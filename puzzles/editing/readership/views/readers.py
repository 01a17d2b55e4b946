"""How many people played, by game and day."""

from collections.abc import Iterator
from functools import reduce

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET

from lexicon.spreadsheets import spreadsheet_download
from puzzles.editing.readership.charts import column_chart
from puzzles.editing.readership.columns import COLUMNS, cells
from puzzles.editing.readership.counting import Tally
from puzzles.editing.readership.forms import Selection, SelectionForm
from puzzles.editing.readership.models import ALL_GAMES, Figures
from puzzles.editing.readership.totals import figures_between
from puzzles.editing.readership.views.common import report_page

USUAL_DAYS = 30
DAYS_A_PAGE = 100
NOBODY = Figures()


@require_GET
def readers(request: HttpRequest) -> HttpResponse:
    form = SelectionForm(request, USUAL_DAYS)
    report = _report(form.selection, request.GET.get("page")) if form.is_valid() else {}
    return report_page(request, "readers", _("Readership"), form, **report)


@require_GET
def download(request: HttpRequest) -> HttpResponse:
    form = SelectionForm(request, USUAL_DAYS)
    if not form.is_valid():
        return readers(request)
    selection = form.selection
    game = f"-{selection.series}".replace("/", "-") if selection.series else ""
    name = f"readership{game}-{selection.first}-to-{selection.last}.xlsx"
    return spreadsheet_download(name, _sheet(selection))


def _report(selection: Selection, page_number: str | None) -> dict[str, object]:
    figures, dates = figures_between(selection.first, selection.last), selection.dates
    key = str(selection.series or ALL_GAMES)
    days = {day: figures.get((day, key), NOBODY) for day in dates}
    page = Paginator(dates[::-1], DAYS_A_PAGE).get_page(page_number)
    charts = {
        _("New and returning readers"): {"players": "returning", "new": "new"},
        _("How far they got"): {name: name for name in ("players", "finishers", "winners")},
        _("Help used"): {name: name for name in ("players", "helped")},
    }
    return {
        "columns": COLUMNS.values(),
        "has_readers": any(map(any, days.values())),
        "charts": [column_chart(title, days, layers) for title, layers in charts.items()],
        "games": [
            (key, title, cells(_sum(figures, key))) for key, title in _titles(selection).items()
        ],
        "page": page,
        "days": [(day, cells(days[day])) for day in page],
    }


def _titles(selection: Selection) -> dict[str, str]:
    together = {} if selection.series else {ALL_GAMES: _("All games")}
    return together | {str(series): str(series.title) for series in selection.shown}


def _sum(figures: Tally, key: str) -> Figures:
    days = (each for (_day, series), each in figures.items() if series == key)
    return reduce(Figures.plus, days, NOBODY)


def _sheet(selection: Selection) -> Iterator[list[object]]:
    figures, titles = figures_between(selection.first, selection.last), _titles(selection)
    yield [_("Date"), _("Game"), *(str(column.heading) for column in COLUMNS.values())]
    for day in selection.dates:
        for key, title in titles.items():
            yield [day, title, *cells(figures.get((day, key), NOBODY))]
