from typing import Any

from django.conf import settings
from django.http import HttpRequest

from puzzles.accounts.visitors import visitor_of

THEMES = {"light", "dark"}


def site(request: HttpRequest) -> dict[str, Any]:
    theme = request.COOKIES.get("theme")
    return {
        "visitor": visitor_of(request),
        "signup_open": settings.SIGNUP_OPEN,
        "theme": theme if theme in THEMES else "",
    }
