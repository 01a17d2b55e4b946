"""Gives each kind of slow request threads of its own, so that a move never queues behind one.

The server's threads only wait here. A few threads of ours do the work, first come first served, and
only they hold database connections. Forty logins at once thus form a line, and nobody is refused.
"""

import os
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from threading import Semaphore
from typing import TypeVar
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.urls import Resolver404, resolve

ViewT = TypeVar("ViewT", bound=Callable[..., object])

# Marks a request that found its lane full, for the middleware to refuse.
TURNED_AWAY = "letterloft.turned_away"


@dataclass(frozen=True)
class Lane:
    name: str
    threads: int
    # For requests being served and waiting, in one process.
    places: int
    # How far its threads stand back when the cores are all busy.
    niceness: int = 0


# Moves, read-outs and most pages. It is never full: beyond its places, the server queues them.
# More threads are slower: they take the GIL from the one that holds the database lock.
QUICK = Lane("quick", threads=1, places=32)
PUZZLES = Lane("puzzles", threads=2, places=100)
PASSWORDS = Lane("passwords", threads=1, places=60, niceness=4)
SEARCHES = Lane("searches", threads=1, places=60)
# The admin, downloads and mail.
ERRANDS = Lane("errands", threads=1, places=60)

LANES = (QUICK, PUZZLES, PASSWORDS, SEARCHES, ERRANDS)


def in_lane(lane: Lane) -> Callable[[ViewT], ViewT]:
    """Marks a slow view."""

    def mark(view: ViewT) -> ViewT:
        vars(view)["lane"] = lane
        return view

    return mark


def lane_for(method: str, path: str) -> Lane:
    # Only short paths are worth remembering, and no slow view has a long one.
    return _lane_for(method == "POST", path) if len(path) < 200 else QUICK


@lru_cache(maxsize=2048)
def _lane_for(posted: bool, path: str) -> Lane:
    try:
        match = resolve(path)
    except Resolver404:
        return QUICK
    # The views of other packages carry no mark.
    if match.namespace == "admin" or (posted and match.url_name == "account_reset_password"):
        return ERRANDS
    if posted and match.func.__module__.startswith("allauth."):
        return PASSWORDS
    return getattr(match.func, "lane", QUICK)


class Lanes:
    """Wraps a WSGI application. Its threads start with the first request, so after any fork."""

    def __init__(self, application: WSGIApplication) -> None:
        self._application = application
        self._threads = {
            lane: ThreadPoolExecutor(lane.threads, lane.name, _stand_back, (lane.niceness,))
            for lane in LANES
        }
        self._places = {lane: Semaphore(lane.places) for lane in LANES}

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        _receive_body(environ)
        lane = lane_for(environ["REQUEST_METHOD"], environ["PATH_INFO"])
        if lane is not QUICK:
            if self._places[lane].acquire(blocking=False):
                try:
                    return self._serve_in(lane, environ, start_response)
                finally:
                    self._places[lane].release()
            environ[TURNED_AWAY] = True
        return self._serve_in(QUICK, environ, start_response)

    def _serve_in(self, lane: Lane, environ: WSGIEnvironment, start: StartResponse) -> list[bytes]:
        return self._threads[lane].submit(self._serve, environ, start).result()

    def _serve(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        response = self._application(environ, start_response)
        try:
            return list(response)
        finally:
            # Closing checks this thread's database connection, so the server must not be left to.
            if hasattr(response, "close"):
                response.close()


def _stand_back(niceness: int) -> None:
    # Only on Linux is niceness a thread's own.
    if niceness and sys.platform == "linux":
        with suppress(OSError):
            os.nice(niceness)


def _receive_body(environ: WSGIEnvironment) -> None:
    """Wait for a slow connection here, where it holds up nobody."""
    length = environ.get("CONTENT_LENGTH", "")
    if length.isdecimal() and 0 < int(length) <= settings.LARGEST_REQUEST:
        environ["wsgi.input"] = BytesIO(environ["wsgi.input"].read(int(length)))
