"""Which assignments a report is about."""

from collections.abc import Sequence
from datetime import date

from django.db.models import Q, prefetch_related_objects
from django.http import Http404, HttpRequest

from puzzles.core.models import Round
from puzzles.teaching.assignments.models import Assignment, AssignmentQuerySet
from puzzles.teaching.classes.models import Pupil, SchoolClass


def opened(school_class: SchoolClass) -> AssignmentQuerySet:
    """The latest first."""
    assignments = Assignment.objects.for_class(school_class).opened_by(school_class.today)
    return assignments.order_by("-opens_on", "-pk")


def opened_for(pupil: Pupil) -> AssignmentQuerySet:
    """Those that are the pupil's, and any other of the class's that they have begun."""
    rounds = Round.objects.filter(player=pupil.player_id)
    return opened(pupil.school_class).filter(
        Q(pk__in=Assignment.objects.for_pupil(pupil))
        | Q(pk__in=pupil.tries.values("activity__assignment"))
        | Q(pk__in=rounds.values("puzzle__activity__assignment"))
    )


def choose(
    request: HttpRequest, school_class: SchoolClass
) -> tuple[Assignment | None, list[Assignment]]:
    """The one that `?assignment=` names, or else this week's, and all that there are to choose."""
    choices = list(opened(school_class).select_related("spelling_list"))
    prefetch_related_objects([each for each in choices if not each.whole_class], "pupils")
    if asked := request.GET.get("assignment"):
        chosen = next((each for each in choices if str(each.pk) == asked), None)
        if chosen is None:
            raise Http404
    else:
        chosen = this_weeks(choices, school_class.today)
    if chosen:
        prefetch_related_objects([chosen], "spelling_list__words", "activities")
    return chosen, choices


def this_weeks(assignments: Sequence[Assignment], today: date) -> Assignment | None:
    """The open one that is due soonest, or else the last to fall due. The class's come first."""

    def distance(each: Assignment) -> tuple[bool, bool, int, int]:
        return not each.whole_class, each.due_on < today, abs(each.due_on - today).days, each.pk

    return min(assignments, key=distance, default=None)
