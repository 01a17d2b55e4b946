"""Judges a try, and stores it."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from puzzles.teaching.assignments.models import Activity
from puzzles.teaching.classes.models import Pupil
from puzzles.teaching.spelling.exercises import Exercise, assigned, missed_words, own_practice
from puzzles.teaching.spelling.judging import is_right, normalise_marks
from puzzles.teaching.spelling.models import Try


def add_try(exercise: Exercise, sent: dict[str, Any]) -> Try | None:
    """Judge a `TryForm`'s data, and save nothing. None if it is empty, or its word is not open."""
    question = exercise.question_for(sent["word"])
    if not question or question.is_done or not (normalise_marks(sent["typed"]) or sent["gave_up"]):
        return None
    new = Try(
        activity=exercise.activity,
        type=exercise.type,
        attempt=exercise.attempt,
        word=question.word,
        sentence=question.sentence,
        typed=sent["typed"],
        correct=is_right(sent["typed"], question.text),
        number=len(question.tries) + 1,
        shown=sent["shown"],
        key=sent["key"],
        made_at=sent["made_at"],
    )
    question.tries.append(new)
    return new


@transaction.atomic
def record_try(pupil: Pupil, activity: Activity | None, sent: dict[str, Any]) -> Exercise:
    """With no activity, it is in the pupil's own practice. A repeat stores nothing."""
    # Two tablets may send at once.
    Pupil.objects.select_for_update().get(pk=pupil.pk)
    day = timezone.localdate(sent["made_at"], pupil.school_class.zone)
    if activity is None:
        exercise = own_practice(pupil, day, missed_words(pupil), asked=sent["word"])
    else:
        attempt = 1 if activity.type == Activity.Type.TEST else sent["attempt"]
        exercise = assigned(pupil, activity, attempt)
    if not pupil.tries.filter(key=sent["key"]).exists() and (new := add_try(exercise, sent)):
        new.pupil, new.made_on = pupil, day
        new.shown |= pupil.sees_words
        new.save()
    return exercise
