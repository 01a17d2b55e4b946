"""What goes on a pupil's page, which is printed for their parents."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Count

from puzzles.teaching.assignments.models import Assignment
from puzzles.teaching.classes.models import Pupil, SchoolClass
from puzzles.teaching.reports.missed_words import WordToLearn, misspellings_in, words_to_learn
from puzzles.teaching.reports.results import PupilResult, results_of
from puzzles.teaching.reports.selection import opened_lately
from puzzles.teaching.spelling.models import Try
from puzzles.teaching.spelling.practice import DAYS_TO_LEARN, sentences_for

# So that a pupil's page takes one sheet, when the whole class's are printed.
MISSED_WORDS_ON_A_SHEET = 5


class PupilReport(NamedTuple):
    pupil: Pupil
    results: list[PupilResult]
    # Each with its different misspellings.
    keeps_missing: list[tuple[WordToLearn, list[str]]]
    # Each with its sentence.
    next_words: list[tuple[str, str]]
    more_words: int
    days_practised: int
    days_to_learn: int = DAYS_TO_LEARN


def class_reports(school_class: SchoolClass) -> list[PupilReport]:
    pupils = school_class.pupils_by_name()
    assignments = list(opened_lately(school_class, pupils))
    return pupil_reports(school_class, pupils, assignments, MISSED_WORDS_ON_A_SHEET)


def pupil_reports(
    school_class: SchoolClass,
    pupils: list[Pupil],
    assignments: Sequence[Assignment],
    most_missed: int | None = None,
) -> list[PupilReport]:
    words_by_pupil, tries = (
        words_to_learn(school_class, pupils),
        Try.objects.filter(pupil__in=pupils),
    )
    results = results_of(school_class, assignments, pupils)
    sentences = sentences_for(
        school_class, {w.word for own in words_by_pupil for w in own.next_words}
    )
    own_practice = tries.filter(type=Try.Type.OWN).values_list("pupil")
    days = dict(own_practice.annotate(days=Count("made_on", distinct=True)))

    repeated = {each.word for own in words_by_pupil for each in own.keeps_missing[:most_missed]}
    typed = misspellings_in(tries.filter(word__in=repeated))

    return [
        PupilReport(
            own.pupil,
            [each for each in results if each.pupil == own.pupil],
            [
                (w, list(dict.fromkeys(typed[own.pupil.pk, w.word])))
                for w in own.keeps_missing[:most_missed]
            ],
            [(each.word, sentences[each.word]) for each in own.next_words],
            len(own.words) - len(own.next_words),
            days.get(own.pupil.pk, 0),
        )
        for own in words_by_pupil
    ]
