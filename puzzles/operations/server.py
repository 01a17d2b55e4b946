"""Runs granian: one parent, and the workers that it starts and replaces."""

import multiprocessing
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.server import MPServer

from puzzles.operations.addresses import local_address
from puzzles.operations.worker import READY, start_worker
from puzzles.web.lanes import WAITING_THREADS

WORKERS = 2
# Granian's "backpressure". It counts idle connections too, and a browser keeps up to six.
MAX_CONNECTIONS = 2000
STOP_SECONDS = 10
# For the database, static files and logs.
SPARE_FILES = 100
# Long enough that a player who stops to think seldom has to connect again.
SILENCE_SECONDS = 30


class Server(MPServer):
    def __init__(
        self, address: str, port: int, workers: int, access_log: bool, announce: Callable[[], None]
    ) -> None:
        super().__init__(
            "puzzles.wsgi:application",
            address=address,
            port=port,
            interface=Interfaces.WSGI,
            workers=workers,
            blocking_threads=WAITING_THREADS,
            backpressure=allow_connections(),
            # Left to detect the version, granian waits for ever for a connection's first byte.
            http=HTTPModes.http1,
            # This also closes a kept-alive connection that sends no further request.
            http1_settings=HTTP1Settings(header_read_timeout=SILENCE_SECONDS * 1000),
            websockets=False,
            workers_kill_timeout=STOP_SECONDS,
            log_level=LogLevels.error,
            log_dictconfig=deepcopy(settings.LOGGING),
            log_access=access_log,
            log_access_format="%(addr)s %(method)s %(path)s %(status)d %(dt_ms).0f ms",
        )
        self.announce = announce
        self._reports, self._reporter = multiprocessing.Pipe(duplex=False)
        self._ready_workers = 0
        self._failure = "It was killed, or the log above says why."

    def run(self) -> None:
        """Returns once it has been told to stop. Any other ending is an error."""
        if sys.platform == "linux" and multiprocessing.get_start_method(allow_none=True) != "spawn":
            # Not the default from Python 3.14, and only forked workers share the parent's memory.
            multiprocessing.set_start_method("fork", force=True)
        # Granian's own exit gives no reason.
        with suppress(SystemExit):
            self.serve(target_loader=partial(start_worker, self._reporter.send), wrap_loader=False)
        if not self.interrupt_signal:
            self._read_reports()
            raise CommandError(f"A worker could not start, so Letterloft stopped. {self._failure}")

    def startup(self, *args: Any, **kwargs: Any) -> None:
        # Replacing a worker that never started would only repeat its error.
        self.respawn_failed_workers = False
        super().startup(*args, **kwargs)  # type: ignore[no-untyped-call]
        while not self.main_loop_interrupt.wait(0.01):
            self._read_reports()
            if self._ready_workers == self.workers and self._is_listening():
                self.respawn_failed_workers = True
                return self.announce()

    def _read_reports(self) -> None:
        while self._reports.poll():
            if (report := self._reports.recv()) == READY:
                self._ready_workers += 1
            else:
                self._failure = report.partition("\n")[0]

    def _is_listening(self) -> bool:
        """On Linux each worker opens the port for itself, a moment after it is ready."""
        own = (local_address(self.bind_addr), self.bind_port)
        with suppress(OSError), socket.create_connection(own, timeout=1):
            return True
        return False


def allow_connections() -> int:
    """Raises the limit on open files, often 256 or 1,024. Returns how many connections fit."""
    if sys.platform == "win32":
        return MAX_CONNECTIONS
    import resource

    wanted = MAX_CONNECTIONS + SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return max(1, files - SPARE_FILES)
