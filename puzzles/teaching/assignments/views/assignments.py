"""One assignment, for its teacher."""

from typing import Any, NamedTuple

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from puzzles.teaching.assignments import editing
from puzzles.teaching.assignments.activities import HANDLERS
from puzzles.teaching.assignments.assigning import CannotAssign
from puzzles.teaching.assignments.boards import make_puzzle, omissions
from puzzles.teaching.assignments.forms import EditAssignmentForm
from puzzles.teaching.assignments.models import Activity, Assignment
from puzzles.teaching.classes.access import teacher_required
from puzzles.teaching.classes.models import SchoolClass
from puzzles.web.lanes import PUZZLES, SEARCHES, in_lane


class ActivityRow(NamedTuple):
    activity: Activity
    try_address: str
    # Words that have left the list since pupils began its puzzle.
    old_words: list[str]


@in_lane(PUZZLES)
@teacher_required
def detail(request: HttpRequest, school_class: SchoolClass, assignment_id: int) -> HttpResponse:
    context = _context(school_class, _assignment(school_class, assignment_id))
    return render(request, "assignments/assignment.html", context)


@in_lane(SEARCHES)
@teacher_required
@require_POST
def make_next(request: HttpRequest, school_class: SchoolClass, assignment_id: int) -> HttpResponse:
    """The page asks until all are made, so that it can say just which words each puzzle has."""
    if unmade := _unmade(_assignment(school_class, assignment_id)):
        make_puzzle(unmade[0])
    context = _context(school_class, _assignment(school_class, assignment_id))
    return render(request, "assignments/assignment.html#activities", context)


@in_lane(PUZZLES)
@teacher_required
def edit(request: HttpRequest, school_class: SchoolClass, assignment_id: int) -> HttpResponse:
    assignment = _assignment(school_class, assignment_id)
    form = EditAssignmentForm(assignment, request.POST or None)
    later = list(editing.later_than(assignment))
    if form.is_valid():
        changes = dict(form.cleaned_data)
        try:
            with transaction.atomic():
                if changes.pop("moves_later"):
                    editing.shift_dates(later, changes["opens_on"] - assignment.opens_on)
                editing.edit_assignment(assignment, **changes)
        except CannotAssign as error:
            form.add_error("activities", str(error))
        else:
            messages.success(request, _("The assignment is saved."))
            return redirect(assignment)
    context = {"school_class": school_class, "assignment": assignment, "form": form, "later": later}
    return render(request, "assignments/edit.html", context)


@teacher_required
@require_POST
def withdraw(request: HttpRequest, school_class: SchoolClass, assignment_id: int) -> HttpResponse:
    assignment = _assignment(school_class, assignment_id)
    assignment.withdrawn = "undo" not in request.POST
    assignment.save(update_fields=["withdrawn"])
    return redirect(assignment)


@in_lane(PUZZLES)
@teacher_required
def delete(request: HttpRequest, school_class: SchoolClass, assignment_id: int) -> HttpResponse:
    assignment = _assignment(school_class, assignment_id)
    if request.method == "POST":
        assignment.delete()
        school_class.lists.exclude(replaced_by=None).filter(assignments=None).delete()
        messages.success(request, _("The assignment is deleted. Its list is still here."))
        return redirect("spelling-lists", school_class.pk)
    begun = editing.count_starters(assignment.activities.all())
    context = {"school_class": school_class, "assignment": assignment, "pupils": begun}
    return render(request, "assignments/delete.html", context)


@in_lane(PUZZLES)
@teacher_required
def replace_puzzle(
    request: HttpRequest, school_class: SchoolClass, activity_id: int
) -> HttpResponse:
    puzzles = Activity.objects.filter(
        assignment__spelling_list__school_class=school_class, type=Activity.Type.PUZZLE
    )
    activity = get_object_or_404(puzzles, pk=activity_id)
    if request.method == "POST":
        try:
            editing.replace_puzzle(activity)
        except CannotAssign as error:
            messages.error(request, str(error))
        return redirect(activity.assignment)
    begun = editing.count_starters([activity])
    context = {"school_class": school_class, "activity": activity, "pupils": begun}
    return render(request, "assignments/replace.html", context)


def _assignment(school_class: SchoolClass, assignment_id: int) -> Assignment:
    own = Assignment.objects.filter(spelling_list__school_class=school_class).with_details()
    return get_object_or_404(own, pk=assignment_id)


def _unmade(assignment: Assignment) -> list[Activity]:
    return [each for each in assignment.activities.all() if each.game and not each.puzzle_id]


def _context(school_class: SchoolClass, assignment: Assignment) -> dict[str, Any]:
    listed = assignment.spelling_list.sentences
    rows = [
        ActivityRow(
            activity,
            HANDLERS[activity.type].teacher_address(activity),
            [word for word in activity.words if word not in listed],
        )
        for activity in assignment.activities.all()
    ]
    return {
        "school_class": school_class,
        "assignment": assignment,
        "rows": rows,
        "omissions": omissions(assignment),
        "has_unmade": bool(_unmade(assignment)),
    }
