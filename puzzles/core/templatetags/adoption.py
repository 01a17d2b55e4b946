from typing import Any

from django import template

from puzzles.core.adoption import NOTICES_KEY

register = template.Library()


@register.inclusion_tag("core/adoption.html", takes_context=True)
def adoption_notices(context: template.Context) -> dict[str, Any]:
    """Tells a player, once, what logging in did with the puzzles that they had played twice."""
    request = context.get("request")
    if not (request and hasattr(request, "session")):
        return {}
    return {"notices": request.session.pop(NOTICES_KEY, []), "query": request.GET.urlencode()}


@register.inclusion_tag("core/adoption.html#other_rounds", takes_context=True)
def other_rounds(context: template.Context) -> dict[str, Any]:
    """On a puzzle's page, links to the player's other rounds at it."""
    state = context.get("state")
    if not (state and state.round) or state.is_only_try:
        return {}
    others = state.puzzle.rounds.filter(player=state.round.player_id).exclude(pk=state.round.pk)
    return {"puzzle": state.puzzle, "others": others.order_by("attempt")}
