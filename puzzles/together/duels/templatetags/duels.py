from typing import Any

from django import template
from django.template import Context
from django.utils import timezone

from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.models import Puzzle
from puzzles.core.registry import games
from puzzles.screening.spoilers import NameScreen
from puzzles.together.duels.models import GAME, Duel
from puzzles.together.duels.standings import NEWS_FOR, DuelState, count_turns, current_standings

register = template.Library()


@register.simple_tag
def duels_are_on() -> bool:
    return GAME in games()


@register.simple_tag
def duel_turns(visitor: Visitor) -> int:
    player = _duellist(visitor)
    return count_turns(player) if player else 0


@register.simple_tag
def current_duels(visitor: Visitor) -> list[DuelState]:
    player = _duellist(visitor)
    return current_standings(player, NameScreen(visitor)) if player and duels_are_on() else []


def _duellist(visitor: Visitor) -> Player | None:
    """The player, if they have a current duel. Most have none, and are spared two slow queries."""
    player, noted = visitor.player, vars(visitor.request)
    if player and "_has_duels" not in noted:
        since = timezone.now() - NEWS_FOR
        noted["_has_duels"] = Duel.objects.of(player).filter(lapses_at__gt=since).exists()
    return player if noted.get("_has_duels") else None


@register.inclusion_tag("duels/ending.html", takes_context=True)
def duel_standing(context: Context, puzzle: Puzzle) -> dict[str, Any]:
    """How the duel stands, for the panel that ends a round of it."""
    visitor = context["visitor"]
    duel = Duel.objects.with_rounds().filter(puzzle=puzzle).first()
    return {"standing": duel and DuelState(duel, visitor.player, NameScreen(visitor))}
