from typing import Any

from django import template
from django.template import Context

from puzzles.accounts.visitors import Visitor
from puzzles.core.models import Puzzle
from puzzles.core.registry import games
from puzzles.screening.spoilers import NameFilter
from puzzles.together.duels.models import GAME, Duel
from puzzles.together.duels.standings import DuelState, count_turns, current_standings

register = template.Library()


@register.simple_tag
def duels_are_on() -> bool:
    return GAME in games()


@register.simple_tag
def duel_turns(visitor: Visitor) -> int:
    return count_turns(visitor.player) if visitor.player else 0


@register.simple_tag
def current_duels(visitor: Visitor) -> list[DuelState]:
    player = visitor.player
    return current_standings(player, NameFilter(visitor)) if player and duels_are_on() else []


@register.inclusion_tag("duels/ending.html", takes_context=True)
def duel_standing(context: Context, puzzle: Puzzle) -> dict[str, Any]:
    """How the duel stands, for the panel that ends a round of it."""
    visitor = context["visitor"]
    duel = Duel.objects.with_rounds().filter(puzzle=puzzle).first()
    return {"standing": duel and DuelState(duel, visitor.player, NameFilter(visitor))}
