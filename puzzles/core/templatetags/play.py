"""Tags and filters that every template has, with no `load`."""

from functools import lru_cache
from typing import Any

import segno
from django import template
from django.template import Context
from django.templatetags.static import static
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from puzzles.core import links
from puzzles.core.adoption import NOTICES_KEY
from puzzles.core.links import ShareLink
from puzzles.core.models import Round
from puzzles.core.registry import daily_series, games
from puzzles.core.state import PLAYING
from puzzles.core.stats import streaks
from puzzles.core.today import next_daily, todays_dailies
from puzzles.kit import units

register = template.Library()

register.simple_tag(lambda: games().values(), name="installed_games")
register.simple_tag(lambda: daily_series().values(), name="installed_series")
register.filter(units.counted)
register.filter(units.plural_name)
register.filter(units.unit_name)


@register.simple_tag
def game_static(game: object, name: str) -> str:
    """The address of a file in a game's own static folder."""
    return static(f"{game}/{name}")


@register.simple_tag
def icon(name: str) -> str:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("core/icons.svg"),
        name,
    )


@register.filter
def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


@register.simple_tag(takes_context=True)
def link_to_share(context: Context, path: str) -> ShareLink:
    return links.link_to_share(context["request"], path)


@register.simple_tag
def qr_code(link: ShareLink | str) -> str:
    """Fills the width that it is given. Black on white in dark mode too, for the scanner."""
    label = _("QR code for %(link)s") % {"link": link}
    return format_html(
        '<div class="qr" role="img" aria-label="{}">{}</div>', label, mark_safe(_drawing(str(link)))
    )


@lru_cache(maxsize=64)
def _drawing(link: str) -> str:
    """Remembered, since a whole room asks for the same one at once."""
    return segno.make_qr(link).svg_inline(omitsize=True, light="#fff", svgclass=None)


@register.inclusion_tag("core/link_warning.html")
def link_warning(link: ShareLink) -> dict[str, ShareLink]:
    return {"link": link}


@register.inclusion_tag("core/next_puzzle.html", takes_context=True)
def next_puzzle(context: template.Context) -> dict[str, Any]:
    """From a puzzle that is won or over, the next daily to play, and the streak."""
    puzzle, visitor = context["puzzle"], context["visitor"]
    # Counting a streak reads a game's whole history, so only the one that is shown is counted.
    streak = streaks(visitor, timezone.now(), puzzle.slug) if puzzle.date else {}
    dailies = todays_dailies(visitor, streak)
    state = context.get("state")
    return {
        "clock_is_running": bool(state and state.phase == PLAYING and state.milliseconds_left),
        "next": next_daily(dailies, str(puzzle.series)),
        "in_frame": visitor.in_frame,
        "way_back": puzzle.way_back,
        "from_today": puzzle.date == visitor.today,
        "streak": dailies[str(puzzle.series)].streak.current,
    }


@register.filter
def round_url(round_: Round) -> str:
    """A puzzle's plain address leads to the player's latest round at it."""
    is_only = round_.attempt == 1 and not getattr(round_, "has_later", False)
    return round_.puzzle.get_absolute_url() + ("" if is_only else f"?attempt={round_.attempt}")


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
    if not (state and state.round):
        return {}
    others = state.puzzle.rounds.filter(player=state.round.player_id).exclude(pk=state.round.pk)
    return {"puzzle": state.puzzle, "others": others.order_by("attempt")}
