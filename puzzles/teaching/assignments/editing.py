"""Changing a list or an assignment, without losing or falsifying what pupils have done."""

from collections.abc import Collection, Iterable, Mapping
from datetime import date, timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext

from lexicon.live import current_lexicon
from puzzles.core.models import Puzzle, Round
from puzzles.editing.authoring.pasted import is_well_spelt
from puzzles.teaching.assignments.activities import Stage, progress_of, pupils_with_work, starters
from puzzles.teaching.assignments.assigning import (
    SPELL_IT,
    CannotAssign,
    activity_choices,
    add_words,
    chosen_activities,
    nothing_to_do,
)
from puzzles.teaching.assignments.boards import plan_puzzles, respell
from puzzles.teaching.assignments.models import (
    Activity,
    Assignment,
    FinishedWords,
    SpellingList,
    normalise_marks,
)
from puzzles.teaching.classes.models import Pupil, SchoolClass


def count_starters(activities: Iterable[Activity]) -> int:
    """How many pupils have begun any of these activities."""
    return len(set().union(*starters(activities).values()))


def started_assignments(spelling_list: SpellingList) -> tuple[list[Assignment], list[Assignment]]:
    """Those that are past their due date, and those that are not."""
    begun = starters(Activity.objects.filter(assignment__spelling_list=spelling_list))
    started = spelling_list.assignments.filter(activities__in=begun).distinct()
    today = spelling_list.school_class.today
    return list(started.filter(due_on__lt=today)), list(started.filter(due_on__gte=today))


@transaction.atomic
def edit_list(spelling_list: SpellingList, title: str, words: Mapping[str, str]) -> None:
    """Past or finished work keeps the words that it was done with. Raises CannotAssign."""
    SpellingList.objects.select_for_update(no_key=True).filter(pk=spelling_list.pk).exists()
    list(spelling_list.assignments.select_for_update())
    before = spelling_list.sentences
    if before.keys() != words.keys() and (past := started_assignments(spelling_list)[0]):
        earlier = spelling_list.earlier_versions.create(
            school_class=spelling_list.school_class,
            is_extra_practice=spelling_list.is_extra_practice,
        )
        add_words(earlier, before)
        Assignment.objects.filter(pk__in=[each.pk for each in past]).update(spelling_list=earlier)
    if before.keys() != words.keys():
        _keep_finished_words(spelling_list, list(before))
    SpellingList.objects.filter(Q(pk=spelling_list.pk) | Q(replaced_by=spelling_list)).update(
        title=title
    )
    spelling_list.words.all().delete()
    add_words(spelling_list, words)
    if before != words:
        changed = {word for word in before if before[word] != words.get(word)}
        for assignment in Assignment.objects.filter(spelling_list=spelling_list):
            _replan(assignment, changed)
        staying = set(map(normalise_marks, words))
        _drop_typos(spelling_list, set(map(normalise_marks, before)) - staying)


@transaction.atomic
def delete_list(spelling_list: SpellingList) -> None:
    _drop_typos(spelling_list, spelling_list.sentences)
    spelling_list.delete()


def open_practice(school_class: SchoolClass) -> list[Assignment]:
    """The extra practice that is not yet past its due date."""
    today = school_class.today
    extra = Assignment.objects.for_class(school_class).filter(spelling_list__is_extra_practice=True)
    return list(extra.opened_by(today).filter(due_on__gte=today).with_details().order_by("pk"))


def remove_from_practice(assignments: Iterable[Assignment], words: Collection[str]) -> None:
    """From extra practice. A list that this would empty is deleted, unless a pupil has begun it."""
    going = set(map(normalise_marks, words))
    for spelling_list in {each.spelling_list for each in assignments}:
        before = spelling_list.sentences
        left = {word: before[word] for word in before if normalise_marks(word) not in going}
        if left and left != before:
            edit_list(spelling_list, spelling_list.title, left)
        elif not left and not any(started_assignments(spelling_list)):
            spelling_list.delete()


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
    if begun := starters(going):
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


def shift_dates(assignments: Iterable[Assignment], by: timedelta) -> None:
    moved = list(assignments)
    for each in moved:
        each.opens_on, each.due_on = each.opens_on + by, each.due_on + by
    Assignment.objects.bulk_update(moved, ["opens_on", "due_on"])


@transaction.atomic
def replace_puzzle(activity: Activity) -> None:
    """Deletes it with its rounds, and plans another for its words that are still listed.

    Raises CannotAssign rather than leave the assignment with nothing to do.
    """
    assignment = Assignment.objects.select_for_update().get(pk=activity.assignment_id)
    activity.delete()
    plan_puzzles(assignment, activity.game)
    _check_has_activities(assignment)


def _keep_finished_words(spelling_list: SpellingList, words: list[str]) -> None:
    activities = list(Activity.objects.filter(assignment__spelling_list=spelling_list, game=""))
    table = progress_of(activities, list(pupils_with_work(activities)))
    finished = (
        FinishedWords(activity_id=activity_id, pupil_id=pupil_id, words=words)
        for (activity_id, pupil_id), progress in table.items()
        if progress.stage is Stage.FINISHED
    )
    # One who finished before an earlier edit keeps the words that they had then.
    FinishedWords.objects.bulk_create(finished, ignore_conflicts=True)


def _drop_typos(spelling_list: SpellingList, leaving: Iterable[str]) -> None:
    """Pupils miss a word that the teacher mistyped, and so it gets into their extra practice."""
    slips = {word for word in leaving if not is_well_spelt(word, current_lexicon())}
    if slips and not spelling_list.is_extra_practice:
        remove_from_practice(open_practice(spelling_list.school_class), slips)


def _replan(assignment: Assignment, changed: set[str]) -> None:
    """A puzzle stays if a pupil has begun it, or if it is made and its words are unchanged."""
    for activity in assignment.activities.filter(type=Activity.Type.PUZZLE):
        # A first round either commits before this lock is given, or fails on its foreign key.
        is_made = Puzzle.objects.select_for_update().filter(pk=activity.puzzle_id or 0).exists()
        rounds = Round.objects.filter(puzzle=activity.puzzle_id, player__is_pupil=True)
        if not is_made or (changed.intersection(activity.words) and not rounds.exists()):
            activity.delete()
        else:
            respell(activity, assignment.spelling_list.sentences)
    for slug in assignment.games:
        plan_puzzles(assignment, slug)
    _check_has_activities(assignment)


def _check_has_activities(assignment: Assignment) -> None:
    if not Activity.objects.filter(assignment=assignment).exists():
        raise nothing_to_do(assignment.spelling_list)
