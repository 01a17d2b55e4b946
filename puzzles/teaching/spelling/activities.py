from collections import defaultdict
from collections.abc import Collection, Sequence

from django.db.models import Count, Q
from django.urls import reverse

from puzzles.teaching.assignments.activities import (
    ActivityHandler,
    Progress,
    ProgressTable,
    Stage,
    register,
)
from puzzles.teaching.assignments.models import Activity, Word, normalise_marks
from puzzles.teaching.classes.models import Pupil
from puzzles.teaching.spelling.exercises import tries_allowed
from puzzles.teaching.spelling.models import Try


@register
class PracticeHandler(ActivityHandler):
    type = Activity.Type.PRACTICE

    def address(self, activity: Activity) -> str:
        return reverse("spell", args=[activity.pk])

    def teacher_address(self, activity: Activity) -> str:
        class_id = activity.assignment.spelling_list.school_class_id
        return reverse("spell-preview", args=[class_id, activity.pk])

    def progress(self, activities: Sequence[Activity], pupils: Collection[Pupil]) -> ProgressTable:
        """A word is done once it is right, or has had all its tries, in any attempt."""
        words = _words_by_activity(activities)
        tries = Try.objects.filter(activity__in=activities, pupil__in=pupils)
        is_done = Q(correct=True) | Q(number__gte=tries_allowed(self.type))
        # The teacher may have taken a word out of its list since it was tried.
        for activity_id, word in tries.values_list("activity", "word").distinct():
            if word not in words[activity_id]:
                is_done &= ~Q(activity=activity_id, word=word)
        counts = tries.values_list("activity", "pupil").annotate(
            done=Count("word", distinct=True, filter=is_done)
        )
        table = {
            (activity.pk, pupil.pk): Progress(Stage.NOT_STARTED, 0, len(words[activity.pk]))
            for activity in activities
            for pupil in pupils
        }
        for activity_id, pupil_id, done in counts:
            total = len(words[activity_id])
            stage = Stage.FINISHED if done == total else Stage.PART_WAY
            table[activity_id, pupil_id] = Progress(stage, done, total)
        return table


@register
class TestHandler(PracticeHandler):
    type = Activity.Type.TEST


def _words_by_activity(activities: Sequence[Activity]) -> dict[int, set[str]]:
    listed = Word.objects.filter(spelling_list__assignments__activities__in=activities)
    words = defaultdict(set)
    for activity_id, text in listed.values_list("spelling_list__assignments__activities", "text"):
        words[activity_id].add(normalise_marks(text))
    return words
