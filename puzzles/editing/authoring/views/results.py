from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import pgettext
from django.views.decorators.http import require_safe

from lexicon.spreadsheets import spreadsheet_download
from puzzles.accounts.visitors import visitor_of
from puzzles.editing.authoring.kind import taken_down
from puzzles.editing.authoring.models import AuthoredPuzzle
from puzzles.editing.authoring.results import Results, results_of, spreadsheet
from puzzles.editing.authoring.views.access import author_only
from puzzles.screening.spoilers import NameFilter
from puzzles.web.lanes import ERRANDS, in_lane
from puzzles.web.rates import DOWNLOADS


@require_safe
@in_lane(ERRANDS)
@author_only
def results(request: HttpRequest, authored: AuthoredPuzzle) -> HttpResponse:
    context = {"authored": authored, "game": authored.game, "results": _results(request, authored)}
    return render(request, "authoring/results.html", context)


@require_safe
@in_lane(ERRANDS)
@author_only
def download(request: HttpRequest, authored: AuthoredPuzzle, extension: str) -> HttpResponse:
    DOWNLOADS.count(request)
    with timezone.override(visitor_of(request).zone):
        rows = list(spreadsheet(_results(request, authored)))
    name = pgettext("file name", "results-%(code)s") % {"code": authored.code}
    return spreadsheet_download(f"{name}.{extension}", rows)


def _results(request: HttpRequest, authored: AuthoredPuzzle) -> Results:
    if authored.taken_down:
        raise taken_down()
    return results_of(authored, NameFilter(visitor_of(request)), timezone.now())
