"""The way into an assigned puzzle, for a pupil or for a teacher who tries it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from puzzles.accounts.decorators import open_to_pupils
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import NotServed, served_game
from puzzles.core.models import Puzzle
from puzzles.teaching.assignments.boards import make_puzzle
from puzzles.teaching.assignments.kind import may_open
from puzzles.teaching.assignments.models import Activity, Assignment
from puzzles.web.lanes import SEARCHES, in_lane


@open_to_pupils
@require_safe
def open_puzzle(request: HttpRequest, activity_id: int) -> HttpResponse:
    activity = _activity(request, activity_id)
    return (
        redirect(activity.puzzle)
        if activity.puzzle
        else redirect("make-assigned-puzzle", activity_id)
    )


@open_to_pupils
@require_safe
@in_lane(SEARCHES)
def make_and_open(request: HttpRequest, activity_id: int) -> HttpResponse:
    """Its lane has one thread, so a class that opens a new puzzle together waits for one board."""
    activity = _activity(request, activity_id)
    if activity.puzzle is None:
        make_puzzle(activity)
    if puzzle := Puzzle.objects.filter(activity=activity_id).first():
        return redirect(puzzle)
    messages.info(request, _("That puzzle is not needed any more."))
    return redirect(activity.assignment if visitor_of(request).user else "pupil-home")


def _activity(request: HttpRequest, activity_id: int) -> Activity:
    puzzles = Activity.objects.filter(type=Activity.Type.PUZZLE).select_related("puzzle")
    activity = puzzles.filter(pk=activity_id).first()
    if activity and may_open(visitor_of(request), Assignment.objects.filter(activities=activity)):
        served_game(activity.game)
        return activity
    raise NotServed(_("This puzzle is not open to you."))
