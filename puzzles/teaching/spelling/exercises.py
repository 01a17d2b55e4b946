"""The words that a pupil is asked in one go, and how far they have got."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from django.db.models import Max

from puzzles.teaching.assignments.models import Activity, normalise_marks
from puzzles.teaching.classes.models import Pupil
from puzzles.teaching.spelling.models import Try
from puzzles.teaching.spelling.practice import (
    MissedWord,
    corrected_words,
    sentences_for,
    words_to_practise,
)

# After this many wrong tries practice moves on, and the word comes back another day.
PRACTICE_TRIES = 3
MAX_ATTEMPTS = 50
DAILY_WORDS = 10


def tries_allowed(type: str) -> int:
    return 1 if type == Try.Type.TEST else PRACTICE_TRIES


@dataclass
class Question:
    # As the teacher wrote it.
    text: str
    sentence: str
    allowed: int
    tries: list[Try] = field(default_factory=list)

    @property
    def word(self) -> str:
        return normalise_marks(self.text)

    @property
    def is_done(self) -> bool:
        return len(self.tries) >= self.allowed or any(each.correct for each in self.tries)


@dataclass
class Exercise:
    """One attempt at an activity, or one day's own practice."""

    type: str
    questions: list[Question]
    activity: Activity | None = None
    attempt: int = 1

    @property
    def is_test(self) -> bool:
        return self.type == Try.Type.TEST

    @property
    def left(self) -> int:
        return sum(not question.is_done for question in self.questions)

    @property
    def right_first_time(self) -> int:
        return sum(question.tries[0].correct for question in self.questions if question.tries)

    @cached_property
    def corrected(self) -> set[str]:
        """Its words that may have been the teacher's slips, and so are not shown as right."""
        if not self.activity:
            return set()
        words = {question.word for question in self.questions}
        return corrected_words(self.activity.assignment.spelling_list, words)

    @property
    def can_be_repeated(self) -> bool:
        # Past work keeps its old words, so it would ask for the slip again.
        is_past = self.activity and self.activity.assignment.spelling_list.replaced_by_id
        if is_past and self.corrected:
            return False
        return self.type == Try.Type.PRACTICE and not self.left and self.attempt < MAX_ATTEMPTS

    def question_for(self, word: str) -> Question | None:
        return next((each for each in self.questions if each.word == word), None)


def of_activity(activity: Activity, tries: Iterable[Try] = (), attempt: int = 1) -> Exercise:
    words = activity.assignment.spelling_list.words.values_list("text", "sentence")
    return Exercise(activity.type, _questions(activity.type, words, tries), activity, attempt)


def assigned(pupil: Pupil, activity: Activity, attempt: int) -> Exercise:
    tries = pupil.tries.filter(activity=activity, attempt=attempt)
    # What a pupil had finished stays finished when its list is edited.
    if attempt == 1 and (kept := pupil.finished_words.filter(activity=activity).first()):
        words = [(word, "") for word in kept.words]
        return Exercise(activity.type, _questions(activity.type, words, tries), activity)
    return of_activity(activity, tries, attempt)


def latest_attempt(pupil: Pupil, activity: Activity) -> int:
    latest: int = pupil.tries.filter(activity=activity).aggregate(n=Max("attempt", default=1))["n"]
    return latest


def own_practice(
    pupil: Pupil, day: date, missed: Sequence[MissedWord], asked: str = ""
) -> Exercise:
    """The words begun on that day, and then those that have been due for longest.

    A tablet that was offline may have `asked` a missed word that is no longer among them.
    """
    tries = list(pupil.tries.filter(type=Try.Type.OWN, made_on=day).order_by("pk"))
    begun = [each.word for each in tries] + [each.word for each in missed if each.word == asked]
    due = [each.word for each in missed if each.due_on <= day]
    words = list(dict.fromkeys(begun + due))[: max(DAILY_WORDS, len(set(begun)))]
    sentences = sentences_for(pupil.school_class, words) if words else {}
    return Exercise(Try.Type.OWN, _questions(Try.Type.OWN, sentences.items(), tries))


def missed_words(pupil: Pupil) -> list[MissedWord]:
    """As the pupil may know them, which is without any test that they are part-way through."""
    school_class = pupil.school_class
    # Once it is overdue, a test may never be finished, and its words must not be forgotten.
    begun = Activity.objects.filter(
        type=Activity.Type.TEST, assignment__due_on__gte=school_class.today, tries__pupil=pupil
    ).distinct()
    unfinished = [
        test for test in begun.select_related("assignment") if assigned(pupil, test, 1).left
    ]
    tries = Try.objects.filter(pupil=pupil).exclude(activity__in=unfinished)
    return words_to_practise(school_class, tries)


def _questions(type: str, words: Iterable[tuple[str, str]], tries: Iterable[Try]) -> list[Question]:
    by_word = defaultdict(list)
    for each in sorted(tries, key=lambda each: each.number):
        by_word[each.word].append(each)
    questions: dict[str, Question] = {}
    for text, sentence in words:
        word = normalise_marks(text)
        questions.setdefault(word, Question(text, sentence, tries_allowed(type), by_word[word]))
    return list(questions.values())
