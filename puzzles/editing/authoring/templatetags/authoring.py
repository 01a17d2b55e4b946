from django import template
from django.db.models import Q

from puzzles.core.models import Puzzle
from puzzles.core.state import RoundState
from puzzles.editing.authoring import results
from puzzles.editing.authoring.models import AuthoredPuzzle

register = template.Library()


@register.simple_tag
def authored_behind(puzzle: Puzzle | None) -> AuthoredPuzzle | None:
    """The authored puzzle that this is, or is the daily of. A dealt one costs no query."""
    if not (puzzle and puzzle.own_words):
        return None
    return AuthoredPuzzle.objects.filter(
        Q(puzzle=puzzle) | Q(daily=puzzle), taken_down=False
    ).first()


@register.simple_tag
def theme_found(state: RoundState) -> dict[str, bool]:
    """Empty until the answers are open."""
    if not (state.puzzle.own_words and state.answers_are_open):
        return {}
    return results.theme_found(state, state.answers)
