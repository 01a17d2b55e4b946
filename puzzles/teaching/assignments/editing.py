"""Changing a list or an assignment, without losing or falsifying what pupils have done."""

from collections.abc import Collection, Iterable, Mapping
from datetime import date, timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext

from puzzles.core.models import Puzzle, Round
from puzzles.teaching.assignments.activities import starters
from puzzles.teaching.assignments.assigning import (
    SPELL_IT,
    CannotAssign,
    activity_choices,
    add_words,
    chosen_activities,
    nothing_to_do,
)
from puzzles.teaching.assignments.boards import plan_puzzles
from puzzles.teaching.assignments.models import Activity, Assignment, SpellingList
from puzzles.teaching.classes.models import Pupil, SchoolClass


def started_by(school_class: SchoolClass, activities: Iterable[Activity]) -> dict[int, set[int]]:
    """By the key of each assignment, those of the pupils who have begun any of these activities."""
    activities = list(activities)
    begun = starters(activities, list(school_class.pupils.all()))
    by_assignment: dict[int, set[int]] = {}
    for activity in activities:
        if activity.pk in begun:
            by_assignment.setdefault(activity.assignment_id, set()).update(begun[activity.pk])
    return by_assignment


def started_assignments(spelling_list: SpellingList) -> tuple[list[Assignment], list[Assignment]]:
    """Those that are past their due date, and those that are not."""
    school_class = spelling_list.school_class
    activities = list(Activity.objects.filter(assignment__spelling_list=spelling_list))
    started = spelling_list.assignments.filter(pk__in=started_by(school_class, activities))
    today = school_class.today
    return list(started.filter(due_on__lt=today)), list(started.filter(due_on__gte=today))


@transaction.atomic
def edit_list(spelling_list: SpellingList, title: str, words: Mapping[str, str]) -> None:
    """Past work keeps the words that it was done with. Raises CannotAssign."""
    SpellingList.objects.select_for_update(no_key=True).filter(pk=spelling_list.pk).exists()
    list(spelling_list.assignments.select_for_update())
    before = spelling_list.sentences
    if before.keys() != words.keys() and (past := started_assignments(spelling_list)[0]):
        earlier = spelling_list.earlier_versions.create(school_class=spelling_list.school_class)
        add_words(earlier, before)
        Assignment.objects.filter(pk__in=[each.pk for each in past]).update(spelling_list=earlier)
    SpellingList.objects.filter(Q(pk=spelling_list.pk) | Q(replaced_by=spelling_list)).update(
        title=title
    )
    spelling_list.words.all().delete()
    add_words(spelling_list, words)
    if before != words:
        changed = {word for word in before if before[word] != words.get(word)}
        for assignment in spelling_list.assignments.all():
            _replan(assignment, changed)


@transaction.atomic
def edit_assignment(
    assignment: Assignment,
    opens_on: date,
    due_on: date,
    activities: Collection[str],
    pupils: Collection[Pupil] | None,
) -> None:
    """Raises CannotAssign rather than remove an activity that a pupil has begun."""
    assignment.refresh_from_db(from_queryset=Assignment.objects.select_for_update())
    before = chosen_activities(assignment)
    # A game that has been switched off is not on the form, and stays as it is.
    dropped = {name for name, _ in activity_choices() if name in before and name not in activities}
    added = [name for name in activities if name not in before]
    going = [each for each in assignment.activities.all() if (each.game or each.type) in dropped]
    register = list(assignment.spelling_list.school_class.pupils.all())
    if begun := starters(going, register):
        message = gettext(
            "Pupils have started “%(activity)s”. Keep it, so that their work is kept."
        )
        raise CannotAssign(message % {"activity": next(a for a in going if a.pk in begun)})
    Activity.objects.filter(pk__in=[each.pk for each in going]).delete()

    assignment.opens_on, assignment.due_on = opens_on, due_on
    assignment.whole_class = pupils is None
    assignment.games = [name for name in before + added if name not in (*SPELL_IT, *dropped)]
    assignment.save()
    assignment.pupils.set(pupils or ())
    for name in added:
        if name in SPELL_IT:
            assignment.activities.create(type=name)
        else:
            plan_puzzles(assignment, name)
    _check_has_activities(assignment)


def later_than(assignment: Assignment) -> QuerySet[Assignment]:
    """Those that open after it, and are not yet open."""
    school_class = assignment.spelling_list.school_class
    after = max(assignment.opens_on, school_class.today)
    return Assignment.objects.for_class(school_class).filter(opens_on__gt=after)


def move(assignments: Iterable[Assignment], by: timedelta) -> None:
    moved = list(assignments)
    for each in moved:
        each.opens_on, each.due_on = each.opens_on + by, each.due_on + by
    Assignment.objects.bulk_update(moved, ["opens_on", "due_on"])


@transaction.atomic
def replace_puzzle(activity: Activity) -> None:
    """Deletes it with its rounds, and plans another for its words that are still listed."""
    assignment = Assignment.objects.select_for_update().get(pk=activity.assignment_id)
    activity.delete()
    plan_puzzles(assignment, activity.game)


def _replan(assignment: Assignment, changed: set[str]) -> None:
    """A puzzle stays if a pupil has begun it, or if it is made and its words are unchanged."""
    for activity in assignment.activities.filter(type=Activity.Type.PUZZLE):
        # A first round either commits before this lock is given, or fails on its foreign key.
        is_made = Puzzle.objects.select_for_update().filter(pk=activity.puzzle_id or 0).exists()
        rounds = Round.objects.filter(puzzle=activity.puzzle_id, player__is_pupil=True)
        if not is_made or (changed.intersection(activity.words) and not rounds.exists()):
            activity.delete()
    for slug in assignment.games:
        plan_puzzles(assignment, slug)
    _check_has_activities(assignment)


def _check_has_activities(assignment: Assignment) -> None:
    if not Activity.objects.filter(assignment=assignment).exists():
        raise nothing_to_do(assignment.spelling_list)
