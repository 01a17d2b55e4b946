from typing import Any

from django import template
from django.template import Context

from puzzles.accounts.visitors import Visitor
from puzzles.core.models import Puzzle
from puzzles.core.registry import games
from puzzles.together.duels.models import GAME, Duel
from puzzles.together.duels.standings import Standing, count_turns, current_standings
from puzzles.together.names import NameScreen

register = template.Library()


@register.simple_tag
def duels_are_on() -> bool:
    return GAME in games()


@register.simple_tag
def duel_turns(visitor: Visitor) -> int:
    player = visitor.player
    return count_turns(player) if player else 0


@register.simple_tag
def current_duels(visitor: Visitor) -> list[Standing]:
    player = visitor.player
    return current_standings(player, NameScreen(visitor)) if player and duels_are_on() else []


@register.inclusion_tag("duels/ending.html", takes_context=True)
def duel_standing(context: Context, puzzle: Puzzle) -> dict[str, Any]:
    """How the duel stands, for the panel that ends a round of it."""
    visitor = context["visitor"]
    duel = Duel.objects.with_rounds().filter(puzzle=puzzle).first()
    return {"standing": duel and Standing(duel, visitor.player, NameScreen(visitor))}
