from collections.abc import Callable
from datetime import timedelta
from http import HTTPStatus

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.base import UpdateError
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from puzzles.accounts.visitors import GUEST_COOKIE, visitor_of

Handler = Callable[[HttpRequest], HttpResponseBase]

# The longest that browsers keep a cookie.
GUEST_COOKIE_AGE = timedelta(days=400)
RENEWED_KEY = "renewed_on"


def wants_page(request: HttpRequest) -> bool:
    """Whether the browser will show the answer, rather than hand it to a script."""
    return str(request.META.get("HTTP_ACCEPT", "")).startswith("text/html")


def guest_cookie(get_response: Handler) -> Handler:
    """Hands the browser its guest token."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        visitor = visitor_of(request)
        # Before any game is opened, or two that open at once would each be given a token.
        if wants_page(request) and GUEST_COOKIE not in request.COOKIES and not visitor.issued_token:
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


def renew_session(get_response: Handler) -> Handler:
    """Keeps a player logged in for as long as they keep coming, by renewing once a day."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if response.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR:
            # The database may be away, and reading the session would fail again.
            return response
        session = request.session
        # A read-out never loads the session, and a move should not wait for a save.
        logged_in = request.method == "GET" and session.accessed and SESSION_KEY in session
        if logged_in and session.get(RENEWED_KEY) != timezone.localdate().isoformat():
            mark_renewed(request)
            try:
                session.save()
            except UpdateError:
                # Left to Django's own save, a full disk would turn every page into an error.
                session.modified = False
        return response

    return middleware


def mark_renewed(request: HttpRequest) -> None:
    """Any change to a session moves its expiry, and sends its cookie again."""
    request.session[RENEWED_KEY] = timezone.localdate().isoformat()
