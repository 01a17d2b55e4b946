"""Gives each kind of slow request threads of its own, so that a move never queues behind one.

The server's threads only wait here. A few threads of ours do the work, and only they hold database
connections. Forty logins at once thus form a line, and nobody is refused.
"""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from threading import Semaphore
from typing import Any, NamedTuple, TypeVar
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.urls import Resolver404, resolve, set_script_prefix
from django.utils import translation

from puzzles.limits.bodies import receive_body
from puzzles.limits.lines import Covers, Line, Resendable
from puzzles.plumbing.stack import in_one_block

ViewT = TypeVar("ViewT", bound=Callable[..., object])

# Marks a request that found its lane full, for the middleware to refuse.
TURNED_AWAY = "letterloft.turned_away"
# Where a view names the lane that is to make its response's body.
RENDER_IN = "letterloft.render_in"

# A read-out that has waited this long is about tiles that the finger has left.
SHED_AFTER_SECONDS = 0.5
SHEDDABLE_PLACES = 64

# Two requests share a reply only if all of these are the same.
_SENDER = ("PATH_INFO", "CONTENT_TYPE", "HTTP_COOKIE", "HTTP_X_CSRFTOKEN", "HTTP_HX_REQUEST")


@dataclass(frozen=True)
class Lane:
    name: str
    threads: int
    # For requests being served and waiting, in one process.
    places: int
    # How far its threads stand back when the cores are all busy.
    niceness: int = 0


# Moves, read-outs and most pages.
# More threads are slower: they take the GIL from the one that holds the database lock.
QUICK = Lane("quick", threads=1, places=2000)
# Static files need no database, so they must not wait behind a request that is stuck on one.
FILES = Lane("files", threads=1, places=2000)
# There is room for a school to open every daily at once.
PUZZLES = Lane("puzzles", threads=2, places=1000)
PASSWORDS = Lane("passwords", threads=1, places=60, niceness=4)
SEARCHES = Lane("searches", threads=1, places=60)
# The admin, downloads, mail and single sign-on.
ERRANDS = Lane("errands", threads=1, places=60)

LANES = (QUICK, FILES, PUZZLES, PASSWORDS, SEARCHES, ERRANDS)


def in_lane(lane: Lane) -> Callable[[ViewT], ViewT]:
    """Marks a slow view."""

    def mark(view: ViewT) -> ViewT:
        vars(view)["lane"] = lane
        return view

    return mark


def sheddable(view: ViewT) -> ViewT:
    """Marks a view that play can do without. It goes last, and on a busy site answers 204."""
    vars(view)["sheddable"] = True
    return view


def resendable(covers: Covers) -> Callable[[ViewT], ViewT]:
    """Marks a view whose requests are sent again when it is slow, so that one reply serves all."""

    def mark(view: ViewT) -> ViewT:
        vars(view)["covers"] = covers
        return view

    return mark


def render_later(request: HttpRequest, render: Callable[[], str], lane: Lane) -> HttpResponseBase:
    """For a quick view whose reply is sometimes slow to make: does that last in a lane."""
    if RENDER_IN not in request.META:
        # There are no lanes, as under `runserver`.
        return HttpResponse(render())
    request.META[RENDER_IN] = lane

    language = translation.get_language()

    def body() -> Iterator[str]:
        with translation.override(language):
            text = in_one_block(render)
        yield text

    return StreamingHttpResponse(body())


class _Marks(NamedTuple):
    lane: Lane = QUICK
    sheddable: bool = False
    covers: Covers | None = None


def lane_for(method: str, path: str) -> Lane:
    return _marks_for(method, path).lane


def _marks_for(method: str, path: str) -> _Marks:
    if (settings.PUBLIC_PATH + path).startswith(settings.STATIC_URL):
        return _Marks(FILES)
    # Only short paths are worth remembering, and no marked view has a long one.
    return _read_marks(method == "POST", path) if len(path) < 200 else _Marks()


@lru_cache(maxsize=2048)
def _read_marks(posted: bool, path: str) -> _Marks:
    try:
        match = resolve(path)
    except Resolver404:
        return _Marks()
    # The views of other packages carry no mark.
    if match.namespace == "admin" or (posted and match.url_name == "account_reset_password"):
        return _Marks(ERRANDS)
    if posted and match.func.__module__.startswith("allauth."):
        return _Marks(PASSWORDS)
    marks = vars(match.func)
    return _Marks(marks.get("lane", QUICK), "sheddable" in marks, marks.get("covers"))


class _Reply(NamedTuple):
    """A response, kept apart from its request because a resend may share it."""

    # The arguments of each call to `start_response`.
    head: list[tuple[Any, ...]]
    body: Iterable[bytes]
    # The lane that has still to make the body, if any.
    render_in: Lane | None = None


_SHED = _Reply([("204 No Content", [("Cache-Control", "no-store")])], [])


class Lanes:
    """Wraps a WSGI application. Its threads start with the first request, so after any fork."""

    def __init__(self, application: WSGIApplication) -> None:
        self._application = application
        self._lines: dict[Lane, Line[_Reply]] = {
            lane: Line(ThreadPoolExecutor(lane.threads, lane.name, _start_thread, (lane,)))
            for lane in LANES
        }
        self._places = {lane: Semaphore(lane.places) for lane in LANES}

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        body = receive_body(environ)
        marks = _marks_for(environ["REQUEST_METHOD"], environ["PATH_INFO"])
        request = None
        if marks.covers:
            request = Resendable(tuple(map(environ.get, _SENDER)), body, marks.covers)
        reply = self._wait_for(environ, marks, request)
        if reply.render_in:
            line = self._lines[reply.render_in]
            reply = line.join(partial(_finish, reply), request, can_wait=True).result()
        for status, headers, *error in reply.head:
            start_response(status, list(headers), *error)
        return reply.body

    def _wait_for(
        self, environ: WSGIEnvironment, marks: _Marks, request: Resendable | None
    ) -> _Reply:
        work, line = partial(self._serve, environ), self._lines[marks.lane]
        if marks.sheddable:
            return line.do_if_time(work, SHEDDABLE_PLACES, SHED_AFTER_SECONDS) or _SHED
        if not self._places[marks.lane].acquire(blocking=False):
            environ[TURNED_AWAY] = True
            return self._lines[QUICK].join(work).result()
        try:
            return line.join(work, request).result()
        finally:
            self._places[marks.lane].release()

    def _serve(self, environ: WSGIEnvironment) -> _Reply:
        head: list[tuple[Any, ...]] = []

        def start_response(*given: Any) -> Any:
            head.append(given)

        environ[RENDER_IN] = None
        body = self._application(environ, start_response)
        reply = _Reply(head, body, environ[RENDER_IN])
        return reply if reply.render_in else _finish(reply)


def _finish(reply: _Reply) -> _Reply:
    try:
        return _Reply(reply.head, list(reply.body))
    finally:
        # Closing checks this thread's database connection, so the server must not be left to.
        if hasattr(reply.body, "close"):
            reply.body.close()


def _start_thread(lane: Lane) -> None:
    # Django sets this with each request, but a thread's first work may be another's reply.
    set_script_prefix(settings.PUBLIC_PATH)
    _stand_back(lane.niceness)


def _stand_back(niceness: int) -> None:
    # Only on Linux is niceness a thread's own.
    if niceness and sys.platform == "linux":
        with suppress(OSError):
            os.nice(niceness)
