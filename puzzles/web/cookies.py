"""Cookies that last, and that no script can read."""

import re
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse

# The longest that browsers keep a cookie.
LONGEST_COOKIE_AGE = timedelta(days=400)


def set_lasting_cookie(response: HttpResponse, name: str, value: str, path: str = "/") -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(
        name, value, LONGEST_COOKIE_AGE, path=path, secure=secure, httponly=True, samesite="Lax"
    )


def cookie_items(request: HttpRequest, name: str) -> list[str]:
    """Of a cookie that holds a list, with dots between its items."""
    return re.findall(r"[\w-]+", request.COOKIES.get(name, ""), re.ASCII)
