from typing import Any

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.template import Context
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _

from puzzles.core.links import HOST_PAGE, link_to_share
from puzzles.core.state import RoundState
from puzzles.core.today import DaySummary
from puzzles.kit import Phrase
from puzzles.together.sharing.results import day_text, result_text

register = template.Library()

SITE_DESCRIPTION = Phrase("A new word puzzle in every game, every day.")


@register.inclusion_tag("sharing/preview.html", takes_context=True)
def link_preview(context: Context, title: object = "", description: str = "") -> dict[str, Any]:
    """What a chat app shows for a link. By default, that is the page's puzzle or game."""
    game, request = context.get("game"), context.get("request")
    return {
        "title": title or context.get("puzzle") or getattr(game, "title", _("Daily word puzzles")),
        "description": description or getattr(game, "tagline", SITE_DESCRIPTION),
        "url": request and _absolute(context, request.path),
        "image": request and _absolute(context, static(_picture(str(game or "sharing")))),
    }


@register.inclusion_tag("sharing/button.html", takes_context=True)
def share_result(context: Context, state: RoundState, shown: bool = False) -> dict[str, Any]:
    host_page = getattr(context.get("request"), HOST_PAGE, "")
    url = host_page or _absolute(context, state.puzzle.get_absolute_url())
    text = result_text(state)
    rows = text.count("\n") + 3
    return {"label": _("Share result"), "text": text, "url": url, "rows": rows, "shown": shown}


@register.inclusion_tag("sharing/button.html", takes_context=True)
def share_day(context: Context, day_summary: DaySummary) -> dict[str, Any]:
    text, url = day_text(day_summary), _absolute(context, reverse("day", args=[day_summary.day]))
    return {"label": _("Share your day"), "text": text, "url": url, "rows": text.count("\n") + 3}


@register.inclusion_tag("sharing/button.html", takes_context=True)
def share_link(context: Context, path: str, label: str) -> dict[str, Any]:
    return {"label": label, "url": link_to_share(context["request"], path).url, "shown": True}


def _absolute(context: Context, path: str) -> str:
    return f"{settings.PUBLIC_URL or context['request'].build_absolute_uri('/')[:-1]}{path}"


def _picture(folder: str) -> str:
    """A game need not have a picture of its own."""
    own = f"{folder}/preview.png"
    return own if finders.find(own) else "sharing/preview.png"
