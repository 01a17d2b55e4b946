"""Gives a form that arrives twice the answer that it got the first time.

A browser drops the first answer when a button is tapped again, and with it any new session cookie.
static/core/forms.js stops most repeats from being sent. This covers browsers without JavaScript.
"""

import re
import time
from contextlib import suppress
from http import HTTPStatus

from django.conf import settings
from django.core.cache import cache
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.utils.crypto import salted_hmac

from puzzles.accounts.middleware import Handler, wants_page
from puzzles.web.admission import ServeAgain

# How long an answer is kept, and the longest that a repeat waits for one.
REMEMBER_SECONDS = 30
POLL_SECONDS = 0.2
PENDING = "pending"
# Django masks the token anew for each page, so no two pages or visitors send the same body.
PAGE_TOKEN = re.compile(rb"csrfmiddlewaretoken=\w{64}")


def ignore_repeated_forms(get_response: Handler) -> Handler:
    """Goes above all middleware that sets a cookie, since a repeat needs those cookies too."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not _is_form(request):
            return get_response(request)
        sent = request.get_full_path().encode() + b" " + request.body
        key = "form:" + salted_hmac(__name__, sent, algorithm="sha256").hexdigest()
        # If the database is away, the view will say so.
        with suppress(DatabaseError):
            if not cache.add(key, PENDING, REMEMBER_SECONDS):
                return _earlier_answer(key)
        response = get_response(request)
        with suppress(DatabaseError):
            _remember(key, response)
        return response

    return middleware


def _is_form(request: HttpRequest) -> bool:
    length = str(request.META.get("CONTENT_LENGTH", ""))
    return (
        request.method == "POST"
        and wants_page(request)
        and request.content_type == "application/x-www-form-urlencoded"
        and length.isdecimal()
        and int(length) <= settings.LARGEST_REQUEST
        and PAGE_TOKEN.search(request.body) is not None
    )


def _earlier_answer(key: str) -> HttpResponseBase:
    answer = cache.get(key, PENDING)
    if answer == PENDING:
        return ServeAgain(lambda environ: time.sleep(POLL_SECONDS))
    location, cookies = answer
    response = HttpResponseRedirect(location)
    response.cookies = cookies
    return response


def _remember(key: str, response: HttpResponseBase) -> None:
    """A form that changes something redirects. Any other may be tried again."""
    if response.status_code == HTTPStatus.FOUND:
        cache.set(key, (response["Location"], response.cookies), REMEMBER_SECONDS)
    else:
        cache.delete(key)
