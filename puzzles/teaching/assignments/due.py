"""What is due: for one pupil, and for the class page."""

from datetime import date, timedelta
from typing import NamedTuple

from puzzles.core.registry import games
from puzzles.teaching.assignments.activities import (
    Progress,
    Stage,
    address_of,
    overall,
    progress_of,
)
from puzzles.teaching.assignments.boards import left_out_count
from puzzles.teaching.assignments.models import Activity, Assignment
from puzzles.teaching.classes.models import Pupil, SchoolClass

# Unfinished work is then a tap away, or a pupil who has been ill would face all of it at once.
LATE_IN_VIEW_FOR = timedelta(days=14)


class Task(NamedTuple):
    activity: Activity
    progress: Progress

    @property
    def address(self) -> str:
        return address_of(self.activity)


class Homework(NamedTuple):
    assignment: Assignment
    tasks: list[Task]
    days_left: int

    @property
    def next_task(self) -> Task | None:
        """One that is begun comes first."""
        left = [task for task in self.tasks if not task.progress.stage.is_over]
        return min(left, key=lambda task: task.progress.stage is Stage.NOT_STARTED, default=None)

    @property
    def is_finished(self) -> bool:
        return all(task.progress.stage is Stage.FINISHED for task in self.tasks)


class DueWork(NamedTuple):
    # Soonest first, and then what is done.
    current: list[Homework]
    older: list[Homework]


def due_for(pupil: Pupil) -> DueWork:
    today = pupil.school_class.today
    assignments = Assignment.objects.for_pupil(pupil).opened_by(today).order_by("due_on", "pk")
    opened = list(assignments.select_related("spelling_list").prefetch_related("activities"))
    progress = progress_of([each for one in opened for each in playable(one)], [pupil])
    work = DueWork([], [])
    for assignment in opened:
        tasks = [Task(each, progress[each.pk, pupil.pk]) for each in playable(assignment)]
        homework = Homework(assignment, tasks, (assignment.due_on - today).days)
        if homework.days_left < -LATE_IN_VIEW_FOR.days:
            if homework.next_task:
                work.older.insert(0, homework)
        elif homework.next_task or (tasks and homework.days_left >= 0):
            work.current.append(homework)
    work.current.sort(key=lambda homework: homework.next_task is None)
    return work


class ClassProgress(NamedTuple):
    assignment: Assignment
    # Pupils.
    finished: int
    total: int
    words_left_out: int


def this_week(school_class: SchoolClass) -> list[ClassProgress]:
    """What is open, and then what has fallen due since Monday."""
    today = school_class.today
    assignments = Assignment.objects.for_class(school_class).opened_by(today).with_details()
    recent = list(assignments.filter(due_on__gte=_monday_of(today)).order_by("due_on", "pk"))
    register = list(school_class.pupils.all())
    progress = progress_of([each for one in recent for each in playable(one)], register)
    standings = []
    for assignment in sorted(recent, key=lambda each: each.due_on < today):
        activities = playable(assignment)
        stages = [
            overall([progress[activity.pk, pupil.pk] for activity in activities]).stage
            for pupil in assignment.pupils_among(register)
        ]
        finished = stages.count(Stage.FINISHED)
        standings.append(
            ClassProgress(assignment, finished, len(stages), left_out_count(assignment))
        )
    return standings


def playable(assignment: Assignment) -> list[Activity]:
    """All but the puzzles of a game that has been switched off."""
    return [each for each in assignment.activities.all() if not each.game or each.game in games()]


def _monday_of(day: date) -> date:
    return day - timedelta(day.weekday())
