"""Each report as a spreadsheet: CSV with `?csv`, and otherwise a workbook."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from lexicon.spreadsheets import spreadsheet_download
from puzzles.teaching.classes.access import View, teacher_required
from puzzles.teaching.classes.models import SchoolClass
from puzzles.teaching.reports import spreadsheets
from puzzles.teaching.reports.grids import grids_of
from puzzles.teaching.reports.missed_words import words_to_learn
from puzzles.teaching.reports.results import PupilResult, results_of
from puzzles.teaching.reports.selection import choose, former_pupils, opened
from puzzles.web.lanes import ERRANDS, in_lane

# What the file is called, and its rows.
Download = tuple[str, spreadsheets.Rows]


def download(make_sheet: Callable[..., Download]) -> View:
    @require_safe
    @in_lane(ERRANDS)
    @teacher_required
    @wraps(make_sheet)
    def view(request: HttpRequest, school_class: SchoolClass, **kwargs: Any) -> HttpResponse:
        title, rows = make_sheet(request, school_class, **kwargs)
        name = "-".join(re.findall(r"\w+", f"{school_class} {title} {school_class.today}"))
        return spreadsheet_download(f"{name}.{'csv' if 'csv' in request.GET else 'xlsx'}", rows)

    return view


@download
def progress(request: HttpRequest, school_class: SchoolClass) -> Download:
    title, results = _chosen(request, school_class)
    return f"{title} {_('Who has done it')}", spreadsheets.progress_rows(results)


@download
def all_progress(request: HttpRequest, school_class: SchoolClass) -> Download:
    assignments = list(opened(school_class).with_details().reverse())
    results = results_of(school_class, assignments, school_class.pupils_by_name())
    return _("Every assignment"), spreadsheets.progress_rows(results)


@download
def words(request: HttpRequest, school_class: SchoolClass) -> Download:
    title, results = _chosen(request, school_class)
    return f"{title} {_('Missed words')}", spreadsheets.grid_rows(grids_of(results))


@download
def pupils_words(request: HttpRequest, school_class: SchoolClass) -> Download:
    words_by_pupil = words_to_learn(school_class, school_class.pupils_by_name())
    return _("For each pupil"), spreadsheets.missed_rows(words_by_pupil)


@download
def class_words(request: HttpRequest, school_class: SchoolClass) -> Download:
    words_by_pupil = words_to_learn(school_class, school_class.pupils_by_name())
    return _("Practise next"), spreadsheets.class_word_rows(words_by_pupil)


@download
def class_work(request: HttpRequest, school_class: SchoolClass) -> Download:
    pupils = school_class.pupils_by_name() + former_pupils(school_class)
    return _("All work"), spreadsheets.all_work_rows(school_class, pupils)


@download
def pupil_work(request: HttpRequest, school_class: SchoolClass, pupil_id: int) -> Download:
    pupil = get_object_or_404(school_class.pupils, pk=pupil_id)
    return pupil.name, spreadsheets.all_work_rows(school_class, [pupil])


def _chosen(request: HttpRequest, school_class: SchoolClass) -> tuple[str, list[PupilResult]]:
    assignment = choose(request, school_class)[0]
    if assignment is None:
        raise Http404
    return str(assignment), results_of(school_class, [assignment], school_class.pupils_by_name())
