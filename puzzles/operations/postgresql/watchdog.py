"""Frees the requests that are waiting for a frozen PostgreSQL.

No time-out in libpq covers this. The system still acknowledges packets, and `statement_timeout` is
kept by the frozen server itself. A slow query looks just the same, so when a request is slow, the
watchdog tries a new connection: a server that is only busy answers that.
"""

import logging
import socket
import threading
import time
from contextlib import suppress
from typing import Any
from weakref import WeakSet

import psycopg
from django.db import connection

SLOW_SECONDS = 1
CHECK_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Watchdog:
    def __init__(self) -> None:
        self.frozen = False
        self._connections: WeakSet[psycopg.Connection[Any]] = WeakSet()
        # When the request on each thread began.
        self._requests: dict[int, float] = {}
        self._thread: threading.Thread | None = None
        self._lock = threading.Lock()

    def watch(self, opened: psycopg.Connection[Any]) -> None:
        with self._lock:
            self._connections.add(opened)

    def request_started(self, **kwargs: Any) -> None:
        self._requests[threading.get_ident()] = time.monotonic()
        with self._lock:
            # Started by the first request, and so after any fork.
            if not self._thread:
                self._thread = threading.Thread(target=self._run, name="watchdog", daemon=True)
                self._thread.start()

    def request_finished(self, **kwargs: Any) -> None:
        self._requests.pop(threading.get_ident(), None)

    def _run(self) -> None:
        while True:
            time.sleep(CHECK_SECONDS)
            now = time.monotonic()
            if self.frozen or now - min(self._requests.copy().values(), default=now) > SLOW_SECONDS:
                self._check()

    def _check(self) -> None:
        was_frozen, self.frozen = self.frozen, _connecting_times_out()
        if self.frozen and not was_frozen:
            logger.error("PostgreSQL is not answering. Requests get a 503 until it does.")
            with self._lock:
                for each in self._connections:
                    _cut(each)


def _connecting_times_out() -> bool:
    try:
        psycopg.connect(**connection.get_connection_params()).close()
    except psycopg.Error as error:
        # A refusal, such as "too many clients", is still an answer.
        return isinstance(error, psycopg.errors.ConnectionTimeout)
    return False


def _cut(stuck: psycopg.Connection[Any]) -> None:
    """Makes its query fail. Closing it would free memory that the waiting thread is using."""
    with (
        suppress(psycopg.Error, OSError),
        socket.fromfd(stuck.fileno(), socket.AF_INET, socket.SOCK_STREAM) as duplicate,
    ):
        duplicate.shutdown(socket.SHUT_RDWR)


watchdog = Watchdog()
