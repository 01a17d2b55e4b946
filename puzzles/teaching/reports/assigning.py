"""Turns missed words into assignments, and sets no pupil a word twice."""

from collections.abc import Collection, Iterable, Mapping
from itertools import count

from django.db import transaction
from django.utils.translation import gettext

from puzzles.teaching.assignments.assigning import WEEK, assign_words
from puzzles.teaching.assignments.editing import open_practice, remove_from_practice
from puzzles.teaching.assignments.models import Activity, Assignment, normalise_marks
from puzzles.teaching.classes.models import Pupil, SchoolClass
from puzzles.teaching.spelling.practice import sentences_for
from puzzles.web.formats import date_as


@transaction.atomic
def assign_practice(
    school_class: SchoolClass, wanted: Mapping[Pupil | None, Collection[str]]
) -> list[Assignment]:
    """Each pupil's words, or under None the class's, if not yet set. Raises CannotAssign."""
    # Or a second tap, or a colleague's, could find that there is none yet.
    school_class.lock()
    today, assigned, made = school_class.today, open_practice(school_class), []
    sentences = sentences_for(school_class, {word for words in wanted.values() for word in words})
    for pupil, words in wanted.items():
        theirs = practice_of(assigned, pupil)
        if not (new := not_yet_set(words, theirs)):
            continue
        if pupil is None:
            remove_from_practice([each for each in assigned if not each.whole_class], new)
        assignment = assign_words(
            school_class,
            _title(school_class, pupil, taken=set(map(str, theirs))),
            {word: sentences[word] for word in new},
            opens_on=today,
            due_on=today + WEEK,
            activities=[Activity.Type.PRACTICE],
            pupils=[pupil] if pupil else None,
            is_extra_practice=True,
        )
        made.append(assignment)
    return made


def practice_of(assignments: Iterable[Assignment], pupil: Pupil | None) -> list[Assignment]:
    """Those for the whole class, and any for this pupil."""
    return [each for each in assignments if each.whole_class or pupil in [*each.pupils.all()]]


def not_yet_set(words: Iterable[str], assignments: Iterable[Assignment]) -> list[str]:
    already = {
        normalise_marks(word) for each in assignments for word in each.spelling_list.sentences
    }
    return [word for word in words if normalise_marks(word) not in already]


def _title(school_class: SchoolClass, pupil: Pupil | None, taken: Collection[str]) -> str:
    """It names no pupil, since it may be given to others too, and be printed for their parents."""
    text = gettext("Just for you, %(day)s") if pupil else gettext("Extra practice, %(day)s")
    title = text % {"day": date_as(school_class.today, "day")}
    titles = (f"{title} ({number})" if number > 1 else title for number in count(1))
    return next(each for each in titles if each not in taken)
