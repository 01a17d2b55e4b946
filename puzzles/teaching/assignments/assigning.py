"""Saving lists, and assigning them."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext

from lexicon.live import current_lexicon
from puzzles.teaching.assignments.boards import planned_puzzles, spelling_games, split_into_puzzles
from puzzles.teaching.assignments.models import (
    LONGEST_TITLE,
    MAX_ASSIGNMENTS,
    MAX_LISTS,
    MAX_WORDS,
    Activity,
    Assignment,
    SpellingList,
    Word,
)
from puzzles.teaching.classes.models import Pupil, SchoolClass

WEEK = timedelta(days=7)
SPELL_IT = (Activity.Type.PRACTICE, Activity.Type.TEST)
# By game, the words of each of its puzzles.
PuzzleWords = dict[str, list[list[str]]]


class Week(NamedTuple):
    opens_on: date
    due_on: date
    is_holiday: bool


class CannotAssign(Exception):
    """The message is for the teacher."""


def activity_choices() -> list[tuple[str, str]]:
    """What `assign` takes as activities: the two types of Spell it, and games by their slugs."""
    spell_it = [(each.value, str(each.label)) for each in SPELL_IT]
    return spell_it + [(game.slug, str(game.title)) for game in spelling_games()]


@transaction.atomic
def assign_words(
    school_class: SchoolClass,
    title: str,
    words: Mapping[str, str],
    *,
    opens_on: date,
    due_on: date,
    activities: Collection[str],
    pupils: Collection[Pupil] | None = None,
    is_extra_practice: bool = False,
) -> Assignment:
    """A new list of words, each with its sentence or "", assigned. Raises CannotAssign."""
    spelling_list = save_list(school_class, title, words, is_extra_practice)
    return assign(spelling_list, opens_on, due_on, activities, pupils)


@transaction.atomic
def save_list(
    school_class: SchoolClass, title: str, words: Mapping[str, str], is_extra_practice: bool = False
) -> SpellingList:
    school_class.lock()
    if not 0 < len(words) <= MAX_WORDS:
        raise CannotAssign(gettext("A list has from 1 to %(most)s words.") % {"most": MAX_WORDS})
    written = school_class.lists.filter(replaced_by=None, is_extra_practice=False)
    if not is_extra_practice and written.count() >= MAX_LISTS:
        message = gettext("A class can have %(most)s lists. Delete some old ones first.")
        raise CannotAssign(message % {"most": MAX_LISTS})
    spelling_list = school_class.lists.create(
        title=title[:LONGEST_TITLE], is_extra_practice=is_extra_practice
    )
    add_words(spelling_list, words)
    return spelling_list


def add_words(spelling_list: SpellingList, words: Mapping[str, str]) -> None:
    Word.objects.bulk_create(
        Word(spelling_list=spelling_list, position=position, text=text, sentence=sentence)
        for position, (text, sentence) in enumerate(words.items())
    )


def words_for_puzzles(words: Collection[str], activities: Collection[str]) -> PuzzleWords:
    """For a whole term this takes a second, so do it before the transaction that assigns."""
    slugs = [name for name in activities if name not in SPELL_IT]
    return {slug: split_into_puzzles(list(words), slug, current_lexicon()) for slug in slugs}


@transaction.atomic
def assign(
    spelling_list: SpellingList,
    opens_on: date,
    due_on: date,
    activities: Collection[str],
    pupils: Collection[Pupil] | None = None,
    puzzle_words: PuzzleWords | None = None,
) -> Assignment:
    """To the whole class, unless `pupils` is given. It makes no board, so it is quick."""
    puzzle_words = puzzle_words or words_for_puzzles(spelling_list.sentences, activities)
    school_class = spelling_list.school_class
    school_class.lock()
    if (
        Assignment.objects.filter(spelling_list__school_class=school_class).count()
        >= MAX_ASSIGNMENTS
    ):
        message = gettext("A class can have %(most)s assignments. Delete some old ones first.")
        raise CannotAssign(message % {"most": MAX_ASSIGNMENTS})
    assignment = spelling_list.assignments.create(
        opens_on=opens_on,
        due_on=due_on,
        whole_class=pupils is None,
        games=list(puzzle_words),
    )
    assignment.pupils.add(*pupils or ())

    planned = [
        Activity(assignment=assignment, type=each) for each in SPELL_IT if each in activities
    ]
    for slug, words in puzzle_words.items():
        planned += planned_puzzles(assignment, slug, words)
    if not planned:
        raise nothing_to_do(spelling_list)
    Activity.objects.bulk_create(planned)
    return assignment


def nothing_to_do(spelling_list: SpellingList) -> CannotAssign:
    message = gettext(
        "No word of “%(title)s” can go in a puzzle. Tick Spell it, which takes any word."
    )
    return CannotAssign(message % {"title": spelling_list.title})


def chosen_activities(assignment: Assignment) -> list[str]:
    """As `assign` takes them."""
    spell_it = [each.type for each in assignment.activities.all() if not each.game]
    return [*spell_it, *assignment.games]


def weekly(opens_on: date, due_on: date, count: int, holidays: Collection[date]) -> list[Week]:
    """Weeks from these dates on, until `count` are not holidays. Nothing falls due in a holiday."""
    skipped = {day.isocalendar()[:2] for day in holidays}
    weeks: list[Week] = []
    while count:
        opens, due = opens_on + WEEK * len(weeks), due_on + WEEK * len(weeks)
        while due.isocalendar()[:2] in skipped:
            due += WEEK
        weeks.append(Week(opens, due, is_holiday=opens.isocalendar()[:2] in skipped))
        count -= not weeks[-1].is_holiday
    return weeks


def copy_lists(lists: Sequence[SpellingList], target: SchoolClass, first: date) -> None:
    """With their whole-class assignments, moved so that the earliest opens on `first`."""
    words = {each.pk: each.sentences for each in lists}
    of_lists = Q(spelling_list__in=lists) | Q(spelling_list__replaced_by__in=lists)
    assignments = Assignment.objects.filter(of_lists, whole_class=True, withdrawn=False)
    originals = list(assignments.with_details().order_by("opens_on", "pk"))
    keys = [each.spelling_list.replaced_by_id or each.spelling_list_id for each in originals]
    puzzle_words = [
        words_for_puzzles(words[key], each.games) for key, each in zip(keys, originals, strict=True)
    ]
    with transaction.atomic():
        copies = {each.pk: save_list(target, each.title, words[each.pk]) for each in lists}
        for key, each, own in zip(keys, originals, puzzle_words, strict=True):
            shift = first - originals[0].opens_on
            dates = each.opens_on + shift, each.due_on + shift
            assign(copies[key], *dates, chosen_activities(each), puzzle_words=own)
