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
        visitor = visitor_of(request)
        # Before any game is opened, or two that open at once would each be given a token.
        is_page = request.headers.get("Accept", "").startswith("text/html")
        if is_page and GUEST_COOKIE not in request.COOKIES and not visitor.issued_token:
            visitor.issue_token()
        if token := visitor.token_to_set:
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
