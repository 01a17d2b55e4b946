from django import template
from django.db.models import Q

from puzzles.accounts.visitors import Visitor
from puzzles.core.models import Puzzle
from puzzles.core.state import RoundState
from puzzles.editing.authoring import results
from puzzles.editing.authoring.models import KIND, AuthoredPuzzle, Entry

register = template.Library()


@register.simple_tag
def authored_puzzle_for(puzzle: Puzzle | None) -> AuthoredPuzzle | None:
    """The authored puzzle that this is, or is the daily of. A dealt one costs no query."""
    if not (puzzle and puzzle.own_words):
        return None
    return AuthoredPuzzle.objects.filter(
        Q(puzzle=puzzle) | Q(daily=puzzle), taken_down=False
    ).first()


@register.simple_tag
def theme_marks(state: RoundState) -> list[results.WordResult]:
    """Empty until the answers are open."""
    return results.mark_words(state) if state.puzzle.own_words and state.answers_are_open else []


@register.simple_tag
def own_entry(puzzle: Puzzle, visitor: Visitor) -> Entry | None:
    """The nickname under which the visitor plays this puzzle, if they do."""
    if puzzle.kind != KIND or visitor.player is None:
        return None
    entries = visitor.player.puzzle_entries.select_related("authored")
    return entries.filter(authored__puzzle=puzzle).first()
