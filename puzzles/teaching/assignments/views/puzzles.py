"""The way into an assigned puzzle, for a pupil or for a teacher who tries it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from puzzles.accounts.decorators import open_to_pupils
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import NotServed, served_game
from puzzles.teaching.assignments.boards import make_puzzle
from puzzles.teaching.assignments.kind import may_open
from puzzles.teaching.assignments.models import Activity, Assignment
from puzzles.web.lanes import PUZZLES, in_lane


@open_to_pupils
@require_safe
@never_cache
@in_lane(PUZZLES)
def open_puzzle(request: HttpRequest, activity_id: int) -> HttpResponse:
    visitor = visitor_of(request)
    found = Activity.objects.filter(pk=activity_id, type=Activity.Type.PUZZLE)
    activity = found.first()
    if not (activity and may_open(visitor, Assignment.objects.filter(pk=activity.assignment_id))):
        raise NotServed(_("This puzzle is not open to you."))
    served_game(activity.game)
    if activity.puzzle_id is None:
        make_puzzle(activity)
    if (made := found.first()) and made.puzzle:
        return redirect(made.puzzle)
    messages.info(request, _("That puzzle is not needed any more."))
    return redirect(activity.assignment if visitor.user else "pupil-home")
