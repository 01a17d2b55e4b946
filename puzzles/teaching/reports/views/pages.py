"""A teacher's three questions, a page for each."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from puzzles.teaching.assignments.assigning import CannotAssign
from puzzles.teaching.classes.access import teacher_required
from puzzles.teaching.classes.models import SchoolClass
from puzzles.teaching.reports.assigning import assign_practice, find_practice, open_practice
from puzzles.teaching.reports.choosing import choose
from puzzles.teaching.reports.forms import PracticeForm
from puzzles.teaching.reports.grids import SPELL_IT, grids_of
from puzzles.teaching.reports.missed_words import (
    SUGGESTED,
    class_words,
    suggested_for_class,
    words_to_learn,
)
from puzzles.teaching.reports.results import results_of, stage_names
from puzzles.teaching.spelling.practice import DAYS_TO_LEARN
from puzzles.web.formats import date_as
from puzzles.web.lanes import PUZZLES, in_lane

# The class's words that can be ticked. The download has the rest.
WORDS_ON_OFFER = 2 * SUGGESTED


@require_safe
@in_lane(PUZZLES)
@teacher_required
def progress(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    context = _assignment_context(request, school_class)
    assigned = [each for each in context["results"] if each.is_assigned]
    context["groups"] = [
        (stage, name, [each for each in assigned if each.stage is stage])
        for stage, name in stage_names().items()
    ]
    listed = {each.pupil for each in context["results"]}
    context["others"] = [pupil for pupil in context["register"] if pupil not in listed]
    return render(request, "reports/progress.html", context)


@require_safe
@in_lane(PUZZLES)
@teacher_required
def words(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    context = _assignment_context(request, school_class)
    grids = grids_of(context["results"])
    kinds = {grid.kind: grid.kind_name for grid in grids}
    kind = asked = request.GET.get("show")
    if grids and kind not in kinds:
        kind = next((grid for grid in grids if grid.is_begun), grids[0]).kind
    context |= {
        "kinds": list(kinds.items()),
        "kind": kind,
        "grids": [grid for grid in grids if grid.kind == kind],
    }
    # These words come from Spell it alone, so they are left off when she asks for a puzzle.
    if asked in (None, SPELL_IT):
        everyones = words_to_learn(school_class, context["register"], only_repeated=True)
        context["keep_missing"] = [
            (own.pupil, own.keeps_missing) for own in everyones if own.keeps_missing
        ]
    return render(request, "reports/words.html", context)


@require_safe
@in_lane(PUZZLES)
@teacher_required
def practice(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    everyones = words_to_learn(school_class, school_class.pupils_by_name())
    shared, assigned = class_words(everyones), open_practice(school_class)
    pupils = []
    for own in filter(lambda own: own.words, everyones):
        suggested = [each.word for each in own.next_words]
        same = find_practice(assigned, suggested, own.pupil)
        pupils.append((own.pupil, suggested, len(own.words) - len(suggested), same))
    context = {
        "school_class": school_class,
        "class_words": shared[:WORDS_ON_OFFER],
        "suggested": suggested_for_class(shared),
        "assigned_to_class": [each for each in assigned if each.whole_class],
        "pupils": pupils,
        "others": [own.pupil for own in everyones if not own.words],
        "days_to_learn": DAYS_TO_LEARN,
    }
    return render(request, "reports/practice.html", context)


@require_POST
@in_lane(PUZZLES)
@teacher_required
def assign(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    form = PracticeForm(school_class, request.POST)
    back = redirect("report-practice", school_class.pk)
    if not form.is_valid():
        messages.error(request, str(next(iter(form.errors.values()))[0]))
        return back
    pupil = form.cleaned_data["pupil"]
    try:
        assignment, is_new = assign_practice(school_class, form.cleaned_data["word"], pupil)
    except CannotAssign as error:
        messages.error(request, str(error))
        return back
    if pupil:
        # The row now says so itself, and the next pupil's is just beneath it.
        return redirect(f"{back.url}#pupil-{pupil.pk}")
    text = (
        _("Assigned to the class, for %(day)s.")
        if is_new
        else _("The class already has these words, for %(day)s.")
    )
    messages.success(request, text % {"day": date_as(assignment.due_on, "weekday")})
    return back


def _assignment_context(request: HttpRequest, school_class: SchoolClass) -> dict[str, Any]:
    assignment, choices = choose(request, school_class)
    register = school_class.pupils_by_name()
    return {
        "school_class": school_class,
        "register": register,
        "assignment": assignment,
        "choices": choices,
        "results": results_of(school_class, [assignment], register) if assignment else [],
    }
