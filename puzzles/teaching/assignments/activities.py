"""Where each type of activity is done, and how far pupils have got with it.

An app adds a type by registering a handler in its own activities.py, which is found by that name.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.urls import reverse

from puzzles.core.models import Round
from puzzles.teaching.assignments.models import Activity, FinishedWords
from puzzles.teaching.classes.models import Pupil


class Stage(StrEnum):
    NOT_STARTED = auto()
    PART_WAY = auto()
    # A puzzle that the pupil ended early, or in which they had every word revealed.
    GAVE_UP = auto()
    FINISHED = auto()

    @property
    def is_over(self) -> bool:
        return self in (Stage.GAVE_UP, Stage.FINISHED)


class Progress(NamedTuple):
    stage: Stage
    # Words that the pupil has dealt with, rightly or not, and words in all.
    done: int
    total: int


# By the keys of an activity and of a pupil.
ProgressTable = dict[tuple[int, int], Progress]


class ActivityHandler(ABC):
    type: Activity.Type

    @abstractmethod
    def address(self, activity: Activity) -> str:
        """Where a pupil starts it, or carries on."""

    @abstractmethod
    def teacher_address(self, activity: Activity) -> str:
        """Where a teacher tries it and leaves no trace."""

    @abstractmethod
    def progress(self, activities: Sequence[Activity], pupils: Collection[Pupil]) -> ProgressTable:
        """For every pair, in a number of queries that does not grow with either."""


HANDLERS: dict[str, ActivityHandler] = {}


def register(cls: type[ActivityHandler]) -> type[ActivityHandler]:
    HANDLERS[cls.type] = cls()
    return cls


def address_of(activity: Activity) -> str:
    return HANDLERS[activity.type].address(activity)


def progress_of(activities: Iterable[Activity], pupils: Collection[Pupil]) -> ProgressTable:
    """For every pair, whether or not the activity is assigned to that pupil."""
    activities = list(activities)
    table: ProgressTable = {}
    for name, handler in HANDLERS.items():
        if own := [activity for activity in activities if activity.type == name]:
            table |= handler.progress(own, pupils)
    for pair, words in finished_words(activities, pupils).items():
        table[pair] = Progress(Stage.FINISHED, len(words), len(words))
    return table


def finished_words(
    activities: Iterable[Activity], pupils: Collection[Pupil]
) -> dict[tuple[int, int], list[str]]:
    """By the keys of an activity and a pupil, wherever the list was edited after they finished."""
    spell_it = [each for each in activities if not each.game]
    kept = FinishedWords.objects.filter(activity__in=spell_it, pupil__in=pupils)
    return {(each.activity_id, each.pupil_id): each.words for each in kept}


def pupils_with_work(activities: Iterable[Activity]) -> QuerySet[Pupil]:
    """Even those who have moved to another class since."""
    own = Activity.objects.filter(pk__in=[each.pk for each in activities])
    played = Q(player__in=own.values("puzzle__rounds__player"))
    return Pupil.objects.filter(played | Q(pk__in=own.values("tries__pupil")))


def overall(parts: Collection[Progress]) -> Progress:
    """One pupil's progress with an assignment, from that with each of its activities."""
    stages = {part.stage for part in parts} or {Stage.NOT_STARTED}
    if stages == {Stage.FINISHED, Stage.GAVE_UP}:
        stages = {Stage.GAVE_UP}
    stage = stages.pop() if len(stages) == 1 else Stage.PART_WAY
    return Progress(stage, sum(part.done for part in parts), sum(part.total for part in parts))


def starters(activities: Iterable[Activity]) -> dict[int, set[int]]:
    """The keys of the pupils who have begun each activity. One that nobody has is left out."""
    activities = list(activities)
    table = progress_of(activities, list(pupils_with_work(activities)))
    begun: dict[int, set[int]] = {}
    for (activity_id, pupil_id), progress in table.items():
        if progress.stage is not Stage.NOT_STARTED:
            begun.setdefault(activity_id, set()).add(pupil_id)
    return begun


@register
class PuzzleHandler(ActivityHandler):
    type = Activity.Type.PUZZLE

    def address(self, activity: Activity) -> str:
        return reverse("assigned-puzzle", args=[activity.pk])

    def teacher_address(self, activity: Activity) -> str:
        return self.address(activity)

    def progress(self, activities: Sequence[Activity], pupils: Collection[Pupil]) -> ProgressTable:
        """A first round is the one that counts. Its board takes no word but the list's."""
        table: ProgressTable = {}
        for activity in activities:
            untouched = Progress(Stage.NOT_STARTED, 0, len(activity.words))
            table |= {(activity.pk, pupil.pk): untouched for pupil in pupils}
        made = {activity.puzzle_id: activity for activity in activities if activity.puzzle_id}
        players = {pupil.player_id: pupil.pk for pupil in pupils}
        rounds = Round.objects.filter(puzzle__in=made, player__in=players, attempt=1)
        for puzzle, player, closes_at, found, revealed in rounds.values_list(
            "puzzle", "player", "closes_at", "word_count", "words_revealed"
        ):
            total = len(made[puzzle].words)
            done = min(found + revealed, total)
            ending = Stage.FINISHED if found and done == total else Stage.GAVE_UP
            stage = ending if closes_at else Stage.PART_WAY
            table[made[puzzle].pk, players[player]] = Progress(stage, done, total)
        return table
