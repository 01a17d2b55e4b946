"""Which missed words come back for a pupil, and when. It is all derived from their tries."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Count, Exists, Max, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from lexicon.live import current_lexicon
from puzzles.editing.authoring.pasted import is_well_spelt
from puzzles.teaching.assignments.models import SpellingList, Word, normalise_marks
from puzzles.teaching.classes.models import SchoolClass
from puzzles.teaching.spelling.models import Try

# Days until a word comes back: after a miss, and after each day on which it is right first time.
GAPS = (1, 3, 7)
DAYS_TO_LEARN = len(GAPS)


class MissedWord(NamedTuple):
    """A word that a pupil has missed, and has not learnt since."""

    pupil_id: int
    word: str
    missed_on: date
    # Since then, on how many days it has been right first time.
    days_right: int
    due_on: date


def words_to_practise(
    school_class: SchoolClass, tries: QuerySet[Try] | None = None, *, only: Exists | None = None
) -> list[MissedWord]:
    """Every pupil's, with the soonest due first. Give `tries` to go by only some of the class's.

    `only` is a condition on a word's last miss, for a caller that wants few of them.
    """
    if tries is None:
        tries = Try.objects.all()
    later = tries.filter(
        pupil=OuterRef("pupil"), word=OuterRef("word"), made_on__gt=OuterRef("made_on")
    )
    # Whatever comes after a word's last miss is right.
    first_tries = later.filter(number=1).values("pupil")
    days = first_tries.annotate(days=Count("made_on", distinct=True)).values("days")
    last_day = first_tries.annotate(day=Max("made_on")).values("day")
    last_misses = (
        tries.filter(only or Q(), pupil__school_class=school_class, correct=False)
        .exclude(Exists(later.filter(correct=False)))
        .annotate(days_right=Coalesce(Subquery(days), 0))
        .filter(days_right__lt=DAYS_TO_LEARN)
        .annotate(last_day=Subquery(last_day))
        .values_list("pupil", "word", "made_on", "days_right", "last_day")
    )
    # A set, since a word may be missed twice in a day.
    missed = {
        MissedWord(pupil_id, word, missed_on, right, (day or missed_on) + timedelta(GAPS[right]))
        for pupil_id, word, missed_on, right, day in last_misses
    }
    withdrawn = _withdrawn(school_class, {each.word for each in missed})
    kept = (each for each in missed if each.word not in withdrawn)
    return sorted(kept, key=lambda each: (each.due_on, each.word, each.pupil_id))


def sentences_for(school_class: SchoolClass, words: Collection[str]) -> dict[str, str]:
    """Each tried word's sentence: the one that its list has now, or else the one it had."""
    tries = Try.objects.filter(pupil__school_class=school_class, word__in=words, correct=False)
    copied = tries.exclude(sentence="").order_by("pk").values_list("word", "sentence")
    current = _words_of(school_class.pk).filter(spelling_list__replaced_by=None)
    listed = current.exclude(sentence="").values_list("text", "sentence")
    known = dict(copied) | {normalise_marks(text): sentence for text, sentence in listed}
    return {word: known.get(word, "") for word in words}


def corrected_words(spelling_list: SpellingList, words: set[str]) -> set[str]:
    """Of words that the list once asked, those that its teacher has corrected or taken out."""
    current, replaced = _current_and_replaced(spelling_list.school_class_id)
    # Extra practice outlives the lists that its words came from.
    standing = words if spelling_list.is_extra_practice else replaced
    return {
        word
        for word in words - current
        if word not in standing or not is_well_spelt(word, current_lexicon())
    }


def _withdrawn(school_class: SchoolClass, words: set[str]) -> set[str]:
    """Those that a teacher has corrected or taken out. Nobody should practise her typing slip."""
    if not words:
        return set()
    current, replaced = _current_and_replaced(school_class.pk)
    tries = (
        Try.objects.filter(
            pupil__school_class=school_class, word__in=words - current, correct=False
        )
        .exclude(type=Try.Type.OWN)
        .exclude(activity__assignment__spelling_list__is_extra_practice=True)
    )
    # A word may have been set in a pupil's earlier class, or by a list that has been deleted.
    set_in = tries.values_list("word", "activity__assignment__spelling_list__school_class")
    by_class = {school_class.pk: (current, replaced)}
    withdrawn, still_set = set(), set()
    for word, class_id in set_in.distinct():
        if class_id and class_id not in by_class:
            by_class[class_id] = _current_and_replaced(class_id)
        current, replaced = by_class.get(class_id, (set(), set()))
        if word in current:
            still_set.add(word)
        elif (class_id and word not in replaced) or not is_well_spelt(word, current_lexicon()):
            withdrawn.add(word)
    return withdrawn - still_set


def _current_and_replaced(class_id: int) -> tuple[set[str], set[str]]:
    """The words of its lists, and those of earlier versions that were replaced, not corrected."""
    versions: dict[tuple[int, int | None], set[str]] = defaultdict(set)
    rows = _words_of(class_id).values_list("spelling_list", "spelling_list__replaced_by", "text")
    for list_id, replaced_by, text in rows:
        versions[list_id, replaced_by].add(normalise_marks(text))
    current: set[str] = set()
    replaced: set[str] = set()
    for (_, replaced_by), words in versions.items():
        if not replaced_by:
            current |= words
            continue
        now = set(map(_letters, versions.get((replaced_by, None), ())))
        gone = {word for word in words if _letters(word) not in now}
        if len(gone) > len(words) / 2:
            replaced |= gone
    return current, replaced


def _letters(word: str) -> str:
    return "".join(filter(str.isalpha, word.casefold()))


def _words_of(class_id: int) -> QuerySet[Word]:
    """Those that its teachers wrote, even in lists' earlier versions."""
    return Word.objects.filter(
        spelling_list__school_class=class_id, spelling_list__is_extra_practice=False
    ).order_by("pk")
