"""The words that pupils have missed and not yet learnt, across all their lists."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from puzzles.teaching.assignments.activities import Stage, progress_of
from puzzles.teaching.assignments.models import Activity
from puzzles.teaching.classes.models import Pupil, SchoolClass
from puzzles.teaching.spelling.models import Try
from puzzles.teaching.spelling.practice import words_to_practise

# How many words are suggested for one assignment.
SUGGESTED = 10


class WordToLearn(NamedTuple):
    word: str
    # How often its first try was wrong. Further tries in the same go are not counted again.
    times_missed: int
    missed_on: date
    # Since then, on how many days it has been right first time.
    days_right: int


@dataclass
class PupilWords:
    pupil: Pupil
    # The most often missed first, and then the latest.
    words: list[WordToLearn]

    @property
    def keeps_missing(self) -> list[WordToLearn]:
        return [each for each in self.words if each.times_missed > 1]

    @property
    def next_words(self) -> list[WordToLearn]:
        """Those that are furthest from being learnt."""
        return sorted(self.words, key=lambda each: each.days_right)[:SUGGESTED]


class ClassWord(NamedTuple):
    word: str
    pupils: list[Pupil]
    times_missed: int


def words_to_learn(
    school_class: SchoolClass,
    pupils: Sequence[Pupil],
    *,
    only_repeated: bool = False,
    without: Q | None = None,
) -> list[PupilWords]:
    """The words that come back in each pupil's own practice.

    A year's can be thousands, so `only_repeated` leaves most of those missed once in the database.
    `without` picks out tries to ignore.
    """
    tries = Try.objects.exclude(without) if without else Try.objects.all()
    misses = tries.filter(correct=False, number=1)
    counts = misses.filter(pupil__in=pupils).values_list("pupil", "word").annotate(n=Count("pk"))
    repeated = {(pupil_id, word): n for pupil_id, word, n in counts.filter(n__gt=1)}

    if without or len(pupils) == 1:
        tries = tries.filter(pupil__in=pupils)
    another = misses.filter(pupil=OuterRef("pupil"), word=OuterRef("word"))
    only = Exists(another.exclude(pk=OuterRef("pk"))) if only_repeated else None
    by_pupil = defaultdict(list)
    for each in words_to_practise(school_class, tries, only=only):
        times = repeated.get((each.pupil_id, each.word), 1)
        by_pupil[each.pupil_id].append(
            WordToLearn(each.word, times, each.missed_on, each.days_right)
        )
    return [PupilWords(pupil, sorted(by_pupil[pupil.pk], key=_worst_first)) for pupil in pupils]


def words_to_set(school_class: SchoolClass, words_by_pupil: list[PupilWords]) -> list[PupilWords]:
    """As each pupil may know them: without a test that they are part-way through, until overdue."""
    pupils = [own.pupil for own in words_by_pupil]
    # Only newcomers can have begun another class's test, and everyone's tries are slow to read.
    set_here = Activity.objects.filter(assignment__spelling_list__school_class=school_class)
    by_newcomers = Try.objects.filter(pupil__in=[pupil for pupil in pupils if pupil.joined_on])
    tests = Activity.objects.filter(
        Q(pk__in=set_here) | Q(pk__in=by_newcomers.values("activity")),
        type=Activity.Type.TEST,
        assignment__due_on__gte=school_class.today,
    )
    sitting = defaultdict(list)
    for (test_id, pupil_id), progress in progress_of(tests, pupils).items():
        if progress.stage is Stage.PART_WAY:
            sitting[test_id].append(pupil_id)
    if not sitting:
        return words_by_pupil
    secret = Q()
    for test_id, pupil_ids in sitting.items():
        secret |= Q(activity=test_id, pupil__in=pupil_ids)
    part_way = [each for each in pupils if any(each.pk in ids for ids in sitting.values())]
    known = {own.pupil: own for own in words_to_learn(school_class, part_way, without=secret)}
    return [known.get(own.pupil, own) for own in words_by_pupil]


def misspellings_in(tries: QuerySet[Try]) -> dict[tuple[int, str], list[str]]:
    """By pupil and word, every wrong try as typed and in order. "I don’t know" is empty."""
    wrong = tries.filter(correct=False).order_by("made_at", "pk")
    by_word = defaultdict(list)
    for pupil_id, word, typed in wrong.values_list("pupil", "word", "typed"):
        by_word[pupil_id, word].append(typed)
    return by_word


def class_words(words_by_pupil: Iterable[PupilWords]) -> list[ClassWord]:
    """Those that most pupils have still to learn come first."""
    pupils, times = defaultdict(list), defaultdict[str, int](int)
    for own in words_by_pupil:
        for each in own.words:
            pupils[each.word].append(own.pupil)
            times[each.word] += each.times_missed
    words = [ClassWord(word, pupils[word], times[word]) for word in pupils]
    return sorted(words, key=lambda each: (-len(each.pupils), -each.times_missed, each.word))


def suggested_for_class(words: Sequence[ClassWord]) -> list[str]:
    """A word that only one pupil needs is left to that pupil, unless all are so."""
    shared = [each for each in words if len(each.pupils) > 1]
    return [each.word for each in (shared or words)[:SUGGESTED]]


def _worst_first(each: WordToLearn) -> tuple[int, int, str]:
    return -each.times_missed, -each.missed_on.toordinal(), each.word
