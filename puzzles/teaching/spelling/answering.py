"""Judges a try, and stores it."""

from datetime import date
from typing import Any

from django.db import transaction
from django.utils import timezone

from puzzles.teaching.assignments.models import Activity, normalise_marks
from puzzles.teaching.classes.models import Pupil
from puzzles.teaching.spelling.exercises import (
    Exercise,
    Question,
    assigned,
    missed_words,
    own_practice,
    tries_allowed,
)
from puzzles.teaching.spelling.judging import is_right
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
    _store(pupil, exercise, sent, day)
    return exercise


@transaction.atomic
def record_try_at_deleted_work(pupil: Pupil, type: str, sent: dict[str, Any]) -> None:
    """It joins those that arrived before the deletion, which are kept with no activity."""
    Pupil.objects.select_for_update().get(pk=pupil.pk)
    day = timezone.localdate(sent["made_at"], pupil.school_class.zone)
    word, attempt, allowed = sent["word"], sent["attempt"], tries_allowed(type)
    earlier = pupil.tries.filter(activity=None, type=type, word=word, attempt=attempt, made_on=day)
    question = Question(word, "", allowed, list(earlier))
    if question.is_done:
        # Those tries may have been at another deleted activity, and must not cost this one.
        question.tries.clear()
    _store(pupil, Exercise(type, [question], attempt=attempt), sent, day)


def _store(pupil: Pupil, exercise: Exercise, sent: dict[str, Any], day: date) -> None:
    if not pupil.tries.filter(key=sent["key"]).exists() and (new := add_try(exercise, sent)):
        new.pupil, new.made_on = pupil, day
        new.shown |= pupil.sees_words
        new.save()
