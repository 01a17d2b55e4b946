from datetime import datetime

from django.db.models import QuerySet
from django.utils.translation import gettext

from puzzles.accounts.visitors import Visitor
from puzzles.core.kinds import Kind
from puzzles.core.models import Puzzle
from puzzles.core.registry import register_kind
from puzzles.kit import Phrase
from puzzles.teaching.assignments.models import KIND, Assignment, AssignmentQuerySet
from puzzles.teaching.classes.models import Pupil


def teaches(visitor: Visitor, assignments: QuerySet[Assignment]) -> bool:
    user = visitor.user
    return bool(user and assignments.filter(spelling_list__school_class__teachers=user).exists())


def may_open(visitor: Visitor, assignments: AssignmentQuerySet) -> bool:
    """A pupil may from its opening date, and the class's teachers may try it at any time."""
    if not visitor.is_pupil:
        return teaches(visitor, assignments)
    pupil = Pupil.objects.select_related("school_class").filter(player=visitor.player).first()
    return bool(pupil and assignments.for_pupil(pupil).opened_by(pupil.school_class.today).exists())


def _assignment_of(puzzle: Puzzle) -> AssignmentQuerySet:
    """Always read afresh, since the puzzle may be cached."""
    return Assignment.objects.filter(activities__puzzle=puzzle)


class AssignedKind(Kind):
    name = KIND
    label = Phrase.in_context("kind of puzzle", "Assigned")
    screens = Kind.screens | {
        "over": "assignments/ending.html",
        "finish": "assignments/finish.html",
    }
    open_to_pupils = True
    # There is nothing to win: it is over when its words are done.
    won_by_target = False
    counts_in_stats = False
    can_be_replayed = True
    can_be_shared = False
    can_be_respelt = True
    kept_unplayed = True
    opens_by_key = False

    def title(self, puzzle: Puzzle) -> str:
        titles = _assignment_of(puzzle).values_list("spelling_list__title", flat=True)
        return titles.first() or gettext("A deleted puzzle")

    def may_start(self, puzzle: Puzzle, visitor: Visitor) -> bool:
        return may_open(visitor, _assignment_of(puzzle))

    def deadline(self, puzzle: Puzzle, now: datetime) -> None:
        return None

    def shows_key_to(self, puzzle: Puzzle, visitor: Visitor) -> bool:
        return teaches(visitor, _assignment_of(puzzle))


register_kind(AssignedKind())
