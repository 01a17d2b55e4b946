from typing import Any

from django import template
from django.utils import timezone

from puzzles.core.models import Round
from puzzles.core.stats import latest_dailies, streaks
from puzzles.core.today import next_daily, todays_dailies

register = template.Library()


@register.inclusion_tag("core/way_on.html", takes_context=True)
def way_on(context: template.Context) -> dict[str, Any]:
    """From a puzzle that is won or over, the next daily to play, and the streak."""
    puzzle, visitor = context["puzzle"], context["visitor"]
    latest = latest_dailies(visitor, visitor.today)
    # Counting a streak reads a game's whole history, so only the one that is shown is counted.
    streak = streaks(visitor, timezone.now(), puzzle.slug, latest) if puzzle.date else {}
    dailies = todays_dailies(visitor, streak, latest)
    return {
        "next": next_daily(dailies, puzzle.slug),
        "from_today": puzzle.date == visitor.today,
        "streak": dailies[puzzle.slug].streak.current,
    }


@register.filter
def own_address(round_: Round) -> str:
    """A puzzle's plain address leads to the player's latest round at it."""
    is_only = round_.attempt == 1 and not getattr(round_, "has_later", False)
    return round_.puzzle.get_absolute_url() + ("" if is_only else f"?attempt={round_.attempt}")
