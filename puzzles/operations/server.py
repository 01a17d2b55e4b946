"""Runs granian: one parent that has loaded everything, and the workers that it forks."""

import multiprocessing
import os
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server import MPServer

from lexicon.live import SWITCH_SECONDS
from puzzles.limits.lanes import LANES
from puzzles.operations.addresses import local_address

WORKERS = 2
# These threads only wait for a lane, and start as they are needed. puzzles/limits/lanes.py sets
# how many threads do the work.
WAITING_THREADS = sum(lane.places for lane in LANES)
STOP_SECONDS = 10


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
            websockets=False,
            respawn_failed_workers=True,
            workers_kill_timeout=STOP_SECONDS,
            log_level=LogLevels.error,
            log_dictconfig=deepcopy(settings.LOGGING),
            log_access=access_log,
            log_access_format="%(addr)s %(method)s %(path)s %(status)d %(dt_ms).0f ms",
        )
        self.announce = announce

    def run(self) -> None:
        if sys.platform == "linux":
            # Not the default from Python 3.14, and only forked workers share the parent's memory.
            multiprocessing.set_start_method("fork", force=True)
        self.serve(target_loader=_start_worker, wrap_loader=False)

    def startup(self, *args: Any, **kwargs: Any) -> None:
        super().startup(*args, **kwargs)  # type: ignore[no-untyped-call]
        # Each worker opens the port for itself, a moment after it starts.
        while not self.main_loop_interrupt.is_set():
            own = (local_address(self.bind_addr), self.bind_port)
            with suppress(OSError), socket.create_connection(own, timeout=1):
                return self.announce()
            time.sleep(0.01)


def _start_worker() -> WSGIApplication:
    from puzzles.wsgi import application

    # A move lets go of the GIL at each query, and a search beside it must soon give it back.
    sys.setswitchinterval(SWITCH_SECONDS)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    return application


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its workers, and they would keep the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
