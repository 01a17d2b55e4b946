"""Which assignments a report is about."""

from collections.abc import Sequence
from datetime import date

from django.db.models import Q, prefetch_related_objects
from django.http import Http404, HttpRequest

from puzzles.core.models import Round
from puzzles.teaching.assignments.activities import pupils_with_work
from puzzles.teaching.assignments.models import Activity, Assignment, AssignmentQuerySet
from puzzles.teaching.classes.models import Pupil, SchoolClass
from puzzles.teaching.spelling.models import Try


def opened(school_class: SchoolClass) -> AssignmentQuerySet:
    """The latest first."""
    assignments = Assignment.objects.for_class(school_class).opened_by(school_class.today)
    return assignments.order_by("-opens_on", "-pk")


def opened_for(pupil: Pupil) -> AssignmentQuerySet:
    """Those that are the pupil's, and any other that they have begun, even in an earlier class."""
    own = Assignment.objects.for_pupil(pupil).opened_by(pupil.school_class.today)
    return _latest_first(Q(pk__in=own) | _begun_by([pupil]))


def opened_lately(school_class: SchoolClass, pupils: Sequence[Pupil]) -> AssignmentQuerySet:
    """The class's last two lists, and all that its pupils have had since, in any class."""
    own = opened(school_class)
    lists = own.filter(whole_class=True, spelling_list__is_extra_practice=False)
    since = min(lists.values_list("opens_on", flat=True)[:2], default=date.min)
    newcomers = [pupil for pupil in pupils if pupil.joined_on]
    return _latest_first(Q(pk__in=own) | _begun_by(newcomers)).filter(opens_on__gte=since)


def former_pupils(school_class: SchoolClass) -> list[Pupil]:
    """Those who did some of the class's work, and have moved to another."""
    activities = Activity.objects.filter(assignment__spelling_list__school_class=school_class)
    live = Round.objects.filter(puzzle__heat__room__class_room__school_class=school_class)
    worked = Q(pk__in=pupils_with_work(activities)) | Q(player__in=live.values("player"))
    return list(Pupil.objects.filter(worked).exclude(school_class=school_class).order_by("name"))


def choose(
    request: HttpRequest, school_class: SchoolClass
) -> tuple[Assignment | None, list[Assignment]]:
    """The one that `?assignment=` names, or else this week's, and all that there are to choose."""
    asked, assignments = request.GET.get("assignment"), opened(school_class)
    old = assignments.old_individual_practice(school_class.today).values_list("pk", flat=True)
    offered = assignments.exclude(pk__in=[pk for pk in old if str(pk) != asked])
    choices = list(offered.select_related("spelling_list"))
    prefetch_related_objects([each for each in choices if not each.whole_class], "pupils")
    if asked:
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


def _begun_by(pupils: Sequence[Pupil]) -> Q:
    rounds = Round.objects.filter(player__in=[pupil.player_id for pupil in pupils])
    spelt = Q(pk__in=Try.objects.filter(pupil__in=pupils).values("activity__assignment"))
    return spelt | Q(pk__in=rounds.values("puzzle__activity__assignment"))


def _latest_first(which: Q) -> AssignmentQuerySet:
    assignments = Assignment.objects.filter(which, withdrawn=False).with_details()
    return assignments.select_related("spelling_list__school_class").order_by("-opens_on", "-pk")
