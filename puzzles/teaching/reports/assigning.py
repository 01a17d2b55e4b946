"""Turns missed words into an assignment."""

from collections.abc import Collection, Iterable
from datetime import date

from django.db import transaction
from django.utils.translation import gettext

from puzzles.teaching.assignments.assigning import WEEK, assign_words
from puzzles.teaching.assignments.models import Activity, Assignment
from puzzles.teaching.classes.models import Pupil, SchoolClass
from puzzles.teaching.spelling.practice import sentences_for
from puzzles.web.formats import date_as


@transaction.atomic
def assign_practice(
    school_class: SchoolClass, words: Collection[str], pupil: Pupil | None
) -> tuple[Assignment, bool]:
    """To one pupil or the class, and whether it is new. Raises CannotAssign."""
    # Or a second tap, or a colleague's, could find that there is none yet.
    SchoolClass.objects.select_for_update(no_key=True).filter(pk=school_class.pk).exists()
    if same := find_practice(open_practice(school_class), words, pupil):
        return same, False
    today = school_class.today
    new = assign_words(
        school_class,
        _title(today),
        sentences_for(school_class, words),
        opens_on=today,
        due_on=today + WEEK,
        activities=[Activity.Type.PRACTICE],
        pupils=[pupil] if pupil else None,
    )
    return new, True


def open_practice(school_class: SchoolClass) -> list[Assignment]:
    """The assignments that were made here, and are not yet past their due date."""
    assignments = Assignment.objects.for_class(school_class).filter(due_on__gte=school_class.today)
    opened = assignments.opened_by(school_class.today).with_details().order_by("pk")
    return [each for each in opened if str(each) == _title(each.opens_on)]


def find_practice(
    assignments: Iterable[Assignment], words: Collection[str], pupil: Pupil | None
) -> Assignment | None:
    """One that has just these words, for just this pupil or else for the whole class."""
    for each in assignments:
        is_theirs = list(each.pupils.all()) == [pupil] if pupil else each.whole_class
        if is_theirs and each.spelling_list.sentences.keys() == set(words):
            return each
    return None


def _title(day: date) -> str:
    """It names no pupil, since it may be given to others too, and be printed for their parents."""
    return gettext("Extra practice, %(day)s") % {"day": date_as(day, "day")}
