import time
from collections.abc import Callable
from datetime import timedelta
from http import HTTPStatus

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.middleware import SessionMiddleware
from django.contrib.sessions.models import Session
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from django.utils.cache import add_never_cache_headers

from puzzles.accounts.visitors import GUEST_COOKIE, visitor_of
from puzzles.web.cookies import set_lasting_cookie

Handler = Callable[[HttpRequest], HttpResponseBase]

# Without "Stay logged in", a login ends with the browser, or this long after its last page.
SHORT_LOGIN_AGE = timedelta(hours=12)
RENEWED_KEY = "renewed_on"
# Keys in the session, each with a Unix time.
AUTHENTICATED_AT = "authenticated_at"
AUTHENTICATED_AT_PROVIDER = "authenticated_at_provider"


def wants_page(request: HttpRequest) -> bool:
    """Whether the browser will show the answer, rather than hand it to a script."""
    return str(request.META.get("HTTP_ACCEPT", "")).startswith("text/html")


class VisitorMiddleware(SessionMiddleware):
    """Django's sessions, and the guest's cookie. Each lasts while its owner keeps coming."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # A page is one visitor's, so no cache or Back button may show it to the next.
        if "Cache-Control" not in response:
            add_never_cache_headers(response)
        _set_guest_cookie(request, response)
        _set_language_cookie(request, response)
        if response.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR:
            # The database may be away, and reading the session would fail again.
            return super().process_response(request, response)
        _renew_login(request)
        response = super().process_response(request, response)
        session = request.session
        if session.modified and session.get_expire_at_browser_close():
            # Django would honour it for a year, and a tablet's browser is never closed.
            stored = Session.objects.filter(pk=session.session_key)
            stored.update(expire_date=timezone.now() + SHORT_LOGIN_AGE)
        return response


def _set_guest_cookie(request: HttpRequest, response: HttpResponse) -> None:
    visitor = visitor_of(request)
    # Before any game is opened, or two that open at once would each be given a token.
    if wants_page(request) and GUEST_COOKIE not in request.COOKIES and not visitor.issued_token:
        visitor.issue_token()
    if token := visitor.token_to_set:
        if not visitor.issued_token and (guest := visitor.player):
            try:
                guest.note_visit()
            except DatabaseError:
                # A full disk still shows pages, but a cookie must not outlast the visit on record.
                return
        set_lasting_cookie(response, GUEST_COOKIE, token)


def _set_language_cookie(request: HttpRequest, response: HttpResponse) -> None:
    if language := visitor_of(request).language_to_set:
        response.set_cookie(
            settings.LANGUAGE_COOKIE_NAME,
            language,
            max_age=settings.LANGUAGE_COOKIE_AGE,
            samesite="Lax",
        )


def _renew_login(request: HttpRequest) -> None:
    session = request.session
    # A read-out never loads the session, and a move should not wait for a save.
    logged_in = request.method == "GET" and session.accessed and SESSION_KEY in session
    if logged_in and session.get(RENEWED_KEY) != _renewal_period(request):
        mark_renewed(request)
        try:
            session.save()
        except UpdateError:
            # Left to Django's own save, a full disk would turn every page into an error.
            session.modified = False


def mark_renewed(request: HttpRequest) -> None:
    """Any change to a session moves its expiry, and sends its cookie again."""
    request.session[RENEWED_KEY] = _renewal_period(request)


def _renewal_period(request: HttpRequest) -> str:
    """A short login is renewed each hour, and a long one each day."""
    is_short = request.session.get_expire_at_browser_close()
    return timezone.localtime().strftime("%Y-%m-%d %H" if is_short else "%Y-%m-%d")


def mark_authenticated(request: HttpRequest) -> None:
    request.session[AUTHENTICATED_AT] = time.time()


def mark_authenticated_at_provider(request: HttpRequest, auth_time: float) -> None:
    """The provider may have let them through on a login that is weeks old."""
    request.session[AUTHENTICATED_AT] = request.session[AUTHENTICATED_AT_PROVIDER] = auth_time


def authenticated_within(request: HttpRequest, age: timedelta, key: str = AUTHENTICATED_AT) -> bool:
    moment: float = request.session.get(key, 0)
    return time.time() - moment < age.total_seconds()
