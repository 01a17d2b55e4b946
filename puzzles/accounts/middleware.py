from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from puzzles.accounts.visitors import GUEST_COOKIE, visitor_of

Handler = Callable[[HttpRequest], HttpResponseBase]

# The longest that browsers keep a cookie.
GUEST_COOKIE_AGE = timedelta(days=400)


def guest_cookie(get_response: Handler) -> Handler:
    """Hands the browser its guest token."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if token := visitor_of(request).token_to_set:
            response.set_cookie(
                GUEST_COOKIE,
                token,
                max_age=GUEST_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return middleware
