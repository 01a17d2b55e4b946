"""Answers each request that cannot be served with the reason why."""

import logging
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import filesizeformat
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.log import log_response
from django.utils.translation import gettext as _

from lexicon.words import WordListError
from lexicon.workbench.reviewers import is_reviewer
from puzzles.core.parsing import MalformedRequest
from puzzles.core.views.errors import refuse, too_many
from puzzles.operations import disk
from puzzles.web.admission import REFUSED, UNREAD_BODY, ServeAgain
from puzzles.web.lanes import DEFERRED
from puzzles.web.rates import RateLimited

logger = logging.getLogger(__name__)


class RefusalMiddleware(MiddlewareMixin):
    """Goes above all middleware that uses the database or reads the body."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        match status := request.META.get(REFUSED):
            case HTTPStatus.TOO_MANY_REQUESTS:
                return too_many(request, _("The site is very busy. Try again in a moment."), 5)
            case HTTPStatus.SERVICE_UNAVAILABLE:
                message = _("The site isn’t answering just now. Your moves so far are safe.")
                return _unavailable(request, message, "the database is frozen, or the site is busy")
            case HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
                return _too_large(request, settings.LARGEST_REQUEST)
            case HTTPStatus.BAD_REQUEST | HTTPStatus.REQUEST_TIMEOUT:
                message = _("Only part of that arrived, so nothing was changed. Send it again.")
                return refuse(request, status, message)
        return None

    def process_view(self, request: HttpRequest, view: Any, *arguments: Any) -> HttpResponse | None:
        if DEFERRED in request.META:
            response: HttpResponse = request.META[DEFERRED][0]
            return response
        # Granian does not say whether chunks were cut off. Moves are JSON, where a cut would show.
        if "Transfer-Encoding" in request.headers and not hasattr(view, "covers"):
            return refuse(request, 411, _("A form must be sent with its length, not in chunks."))
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and int(length) > settings.LARGEST_REQUEST:
            in_admin = request.path.startswith(reverse("admin:index"))
            trusted = in_admin and (request.user.is_staff or is_reviewer(request))
            largest = settings.LARGEST_ADMIN_REQUEST if trusted else settings.LARGEST_REQUEST
            if int(length) > largest:
                return _too_large(request, largest)
        return ServeAgain(request.META[UNREAD_BODY]) if UNREAD_BODY in request.META else None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        match error:
            case MalformedRequest():
                return refuse(request, 400, str(error))
            case RateLimited():
                return too_many(request, str(error), error.seconds)
            case WordListError():
                return _unavailable(request, str(error), str(error))
            case OperationalError() | InterfaceError() if disk.is_cause_of(error):
                message = _(
                    "The server’s disk is full, so nothing can be saved until its owner makes room."
                )
                return _unavailable(request, message, "the disk is full")
            case OperationalError() | InterfaceError():
                message = _("The database is away for a moment. Your moves so far are safe.")
                return _unavailable(request, message, str(error).partition("\n")[0])
        return None


def _too_large(request: HttpRequest, largest: int) -> HttpResponse:
    message = _("That is too large: over %(size)s.") % {"size": filesizeformat(largest)}
    return refuse(request, 413, message)


def _unavailable(request: HttpRequest, message: str, cause: str) -> HttpResponse:
    response = refuse(request, 503, message)
    response["Retry-After"] = 1
    log_response("Cannot serve requests: %s", cause, response=response, logger=logger)
    return response
