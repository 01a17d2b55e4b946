from typing import Any

from django import template

from puzzles.core.state import RoundState
from puzzles.editing.authoring.results import WordOutcome, mark_words
from puzzles.teaching.assignments import due
from puzzles.teaching.assignments.boards import left_out_count
from puzzles.teaching.assignments.models import Assignment
from puzzles.teaching.classes.models import SchoolClass

register = template.Library()


@register.simple_tag
def puzzle_ending(state: RoundState) -> dict[str, Any]:
    marks = mark_words(state)
    return {
        "marks": marks,
        "found": sum(mark.outcome is WordOutcome.FOUND for mark in marks),
        "assignment": Assignment.objects.filter(activities__puzzle=state.puzzle).first,
    }


@register.simple_tag
def class_week(school_class: SchoolClass) -> dict[str, Any]:
    coming = Assignment.objects.for_class(school_class).filter(opens_on__gt=school_class.today)
    return {
        "standings": due.this_week(school_class),
        "next": coming.select_related("spelling_list").order_by("opens_on", "pk").first(),
    }


register.simple_tag(due.due_for)
register.filter(left_out_count)


@register.filter
def pairs(sentences: dict[str, str]) -> list[tuple[str, str]]:
    return list(sentences.items())
