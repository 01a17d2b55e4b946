from collections.abc import Callable
from functools import cache

from django.http import HttpRequest
from django.utils.translation import gettext as _

from puzzles.accounts.visitors import visitor_of
from puzzles.plumbing import sql


def news(request: HttpRequest) -> dict[str, Callable[[], object]]:
    """Counted only if the template asks, which a move's reply never does."""

    @cache
    def unread_appeals() -> int:
        player = visitor_of(request).player
        unread = "SELECT id FROM appeals_appeal WHERE player_id = %s AND unread"
        return len(sql.rows(unread, player.pk)) if player else 0

    return {
        "unread_appeals": unread_appeals,
        "menu_news": lambda: _("news of your appeals") if unread_appeals() else "",
    }
