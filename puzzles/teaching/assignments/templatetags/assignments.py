from typing import Any

from django import template

from puzzles.core.state import RoundState
from puzzles.editing.authoring.results import WordOutcome, mark_words
from puzzles.teaching.assignments.models import Assignment

register = template.Library()


@register.simple_tag
def puzzle_ending(state: RoundState) -> dict[str, Any]:
    marks = mark_words(state)
    return {
        "marks": marks,
        "found": sum(mark.outcome is WordOutcome.FOUND for mark in marks),
        "assignment": Assignment.objects.filter(activities__puzzle=state.puzzle).first,
    }
