from typing import Any

from django import template
from django.conf import settings
from django.http import HttpRequest

from puzzles.editing.authoring.models import AuthoredPuzzle
from puzzles.editing.embedding.snippets import authored_snippet

register = template.Library()


@register.inclusion_tag("embedding/authored.html")
def embed_offer(request: HttpRequest, authored: AuthoredPuzzle) -> dict[str, Any]:
    """For its author's page, on a site whose puzzles can be played in a frame."""
    if not (settings.EMBED_ORIGINS and settings.GUEST_PLAY) or authored.is_kept_for_daily:
        return {}
    nameless = authored.others_rounds.exclude(player__in=authored.entries.values("player"))
    return {
        "snippet": authored_snippet(request, authored),
        "readers": nameless.filter(attempt=1).count(),
    }
