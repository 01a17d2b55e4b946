"""Rides out a restart of the database."""

import logging
import selectors
from typing import Any

from django.core.signals import request_started
from django.db import InterfaceError, OperationalError, connection
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.log import log_response

from puzzles.core.views.errors import refuse

MESSAGE = "The database is away for a moment. Your moves so far are safe."

# One system call, where the default selector makes four. Windows lacks it.
Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)

logger = logging.getLogger(__name__)


class OutageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        response = refuse(request, 503, MESSAGE)
        response["Retry-After"] = 1
        cause = str(error).partition("\n")[0]
        log_response(
            "The database failed %s: %s", request.path, cause, response=response, logger=logger
        )
        return response


@receiver(request_started)
def drop_dead_connection(**kwargs: Any) -> None:
    """PostgreSQL writes to an idle connection only to end it, so this needs no query to tell."""
    if connection.vendor != "postgresql" or not connection.connection or connection.in_atomic_block:
        return
    if connection.connection.closed or _has_news(connection.connection.fileno()):
        connection.close()


def _has_news(socket: int) -> bool:
    with Selector() as selector:
        selector.register(socket, selectors.EVENT_READ)
        return bool(selector.select(timeout=0))
