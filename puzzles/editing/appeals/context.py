from collections.abc import Callable
from functools import cache

from django.http import HttpRequest
from django.utils.translation import gettext as _

from puzzles.accounts.visitors import visitor_of


def news(request: HttpRequest) -> dict[str, Callable[[], object]]:
    """Counted only if the template asks, which a move's reply never does."""

    @cache
    def unread_appeals() -> int:
        player = visitor_of(request).player
        return player.appeals.filter(unread=True).count() if player else 0

    return {
        "unread_appeals": unread_appeals,
        "menu_news": lambda: _("news of your appeals") if unread_appeals() else "",
    }
