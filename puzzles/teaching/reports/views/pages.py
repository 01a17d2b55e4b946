"""A teacher's three questions, a page for each."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from puzzles.teaching.assignments.activities import Stage
from puzzles.teaching.assignments.assigning import CannotAssign
from puzzles.teaching.assignments.editing import open_practice
from puzzles.teaching.classes.access import teacher_required
from puzzles.teaching.classes.models import SchoolClass
from puzzles.teaching.reports.assigning import assign_practice, not_yet_set, practice_of
from puzzles.teaching.reports.forms import PracticeForm
from puzzles.teaching.reports.grids import SPELL_IT_GRID, grids_of
from puzzles.teaching.reports.missed_words import (
    SUGGESTED,
    class_words,
    suggested_for_class,
    words_to_learn,
    words_to_set,
)
from puzzles.teaching.reports.parents import class_reports
from puzzles.teaching.reports.results import results_of, stage_names
from puzzles.teaching.reports.selection import choose
from puzzles.teaching.spelling.practice import DAYS_TO_LEARN
from puzzles.web.formats import date_as
from puzzles.web.lanes import ERRANDS, PUZZLES, in_lane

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
        if stage is not Stage.GAVE_UP or any(each.stage is stage for each in assigned)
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
    if asked in (None, SPELL_IT_GRID):
        words_by_pupil = words_to_learn(school_class, context["register"], only_repeated=True)
        context["keep_missing"] = [
            (own.pupil, own.keeps_missing) for own in words_by_pupil if own.keeps_missing
        ]
    return render(request, "reports/words.html", context)


@require_safe
@in_lane(PUZZLES)
@teacher_required
def practice(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    words_by_pupil = words_to_learn(school_class, school_class.pupils_by_name())
    shared, assigned = class_words(words_by_pupil), open_practice(school_class)
    to_set, pupils = words_to_set(school_class, words_by_pupil), []
    for own in filter(lambda own: own.words, to_set):
        suggested = [each.word for each in own.next_words]
        theirs = practice_of(assigned, own.pupil)
        same = None if not_yet_set(suggested, theirs) else theirs[-1]
        pupils.append((own.pupil, suggested, len(own.words) - len(suggested), same))
    context = {
        "school_class": school_class,
        "class_words": shared[:WORDS_ON_OFFER],
        "suggested": suggested_for_class(shared),
        "assigned_to_class": [each for each in assigned if each.whole_class],
        "pupils": pupils,
        "any_unassigned": any(same is None for *_row, same in pupils),
        "others": [own.pupil for own in words_by_pupil if not own.words],
        "in_a_test": [
            own.pupil
            for own, known in zip(words_by_pupil, to_set, strict=True)
            if len(known.words) < len(own.words)
        ],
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
        made = assign_practice(school_class, {pupil: form.cleaned_data["word"]})
    except CannotAssign as error:
        messages.error(request, str(error))
        return back
    if pupil:
        # The row now says so itself, and the next pupil's is just beneath it.
        return redirect(f"{back.url}#pupil-{pupil.pk}")
    if made:
        day = date_as(made[0].due_on, "weekday")
        messages.success(request, _("Assigned to the class, for %(day)s.") % {"day": day})
    else:
        messages.success(request, _("The class already has these words."))
    return back


@require_POST
@in_lane(PUZZLES)
@teacher_required
def assign_to_each(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    register = school_class.pupils_by_name()
    words_by_pupil = words_to_set(school_class, words_to_learn(school_class, register))
    try:
        made = assign_practice(
            school_class,
            {own.pupil: [each.word for each in own.next_words] for own in words_by_pupil},
        )
    except CannotAssign as error:
        messages.error(request, str(error))
    else:
        text = ngettext(
            "%(count)s pupil has been given their own words.",
            "%(count)s pupils have been given their own words.",
            len(made),
        )
        nothing_new = _("Every pupil already has their words.")
        messages.success(request, text % {"count": len(made)} if made else nothing_new)
    return redirect("report-practice", school_class.pk)


@require_safe
@in_lane(ERRANDS)
@teacher_required
def parents(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    context = {"school_class": school_class, "reports": class_reports(school_class)}
    return render(request, "reports/parents.html", context)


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
