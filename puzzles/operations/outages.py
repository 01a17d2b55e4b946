"""Tells players why the database cannot take their request."""

import logging

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.log import log_response

from puzzles.core.views.errors import refuse
from puzzles.kit import Phrase
from puzzles.operations import disk

MESSAGE = Phrase("The database is away for a moment. Your moves so far are safe.")
DISK_FULL_MESSAGE = Phrase(
    "The server’s disk is full, so nothing can be saved until its owner makes room."
)

logger = logging.getLogger(__name__)


class OutageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        message = DISK_FULL_MESSAGE if disk.is_cause_of(error) else MESSAGE
        response = refuse(request, 503, str(message))
        response["Retry-After"] = 1
        cause = str(error).partition("\n")[0]
        log_response(
            "The database failed %s: %s", request.path, cause, response=response, logger=logger
        )
        return response
