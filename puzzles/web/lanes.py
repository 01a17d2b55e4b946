"""Gives each kind of slow request threads of its own, so that a move never queues behind one.

The server's threads only wait here. A few threads of ours do the work, and only they hold database
connections. Forty logins at once thus form a queue, and nobody is refused.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus
from io import BytesIO
from threading import Lock
from typing import Any, NamedTuple, TypeVar
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connections
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import Resolver404, resolve

from puzzles.web.admission import ADMITTED, REFUSED, ServeAgain, admit, refused

ViewT = TypeVar("ViewT", bound=Callable[..., object])
# Given the bodies of two requests: would the reply to the first answer both?
Covers = Callable[[bytes, bytes], bool]

# Where `render_later` leaves a response and its lane.
DEFERRED = "letterloft.deferred"
# Two requests share a reply only if all of these are the same.
_SENDER = (
    *("PATH_INFO", "CONTENT_TYPE", "HTTP_HX_REQUEST"),
    *("HTTP_COOKIE", "HTTP_X_CSRFTOKEN", "HTTP_LETTERLOFT_READER"),
)


class Lane(NamedTuple):
    name: str
    threads: int
    # How many requests may wait, in one process.
    places: int
    # After this long a request gets a 503. Nothing else notices a database that has frozen.
    seconds: float


# How many of the server's threads may wait at once, in all lanes together. With many more, a
# crowd's threads spend the whole processor on asking for the GIL.
WAITING_THREADS = 1200

# Moves, read-outs and most pages. More threads would only take the GIL from each other.
QUICK = Lane("quick", threads=1, places=WAITING_THREADS, seconds=15)
# A school may open every daily at once. Like the lane above, it refuses nobody: once every waiting
# thread is taken, the server holds further requests until one is free.
PUZZLES = Lane("puzzles", threads=2, places=WAITING_THREADS, seconds=30)
PASSWORDS = Lane("passwords", threads=1, places=60, seconds=30)
SEARCHES = Lane("searches", threads=1, places=60, seconds=60)
# The admin, downloads, mail and single sign-on.
ERRANDS = Lane("errands", threads=1, places=60, seconds=300)
# The quick lane's limits for a read-out, which is soon about tiles that the finger has left.
SHEDDABLE = QUICK._replace(places=64, seconds=0.5)


def _mark(**marks: object) -> Callable[[ViewT], ViewT]:
    def mark(view: ViewT) -> ViewT:
        vars(view).update(marks)
        return view

    return mark


def in_lane(lane: Lane) -> Callable[[ViewT], ViewT]:
    """Marks a slow view. One that play can do without is SHEDDABLE, and may be answered 204."""
    return _mark(lane=lane)


def resendable(covers: Covers) -> Callable[[ViewT], ViewT]:
    """Marks a view whose requests are sent again when it is slow, so that one reply serves all."""
    return _mark(covers=covers)


def render_later(request: HttpRequest, response: HttpResponse, lane: Lane) -> HttpResponse:
    """Has a `TemplateResponse` that is slow to render wait behind the rest of a lane's work."""
    if ADMITTED not in request.META:
        return response
    return ServeAgain(lambda environ: environ.update({DEFERRED: (response, lane)}))


def lane_for(method: str, path: str) -> tuple[Lane, Covers | None]:
    try:
        match = resolve(path)
    except Resolver404:
        return QUICK, None
    # The views of other packages carry no mark.
    posted = method == "POST"
    if match.namespace == "admin" or (posted and match.url_name == "account_reset_password"):
        return ERRANDS, None
    if posted and match.func.__module__.startswith("allauth."):
        return PASSWORDS, None
    return vars(match.func).get("lane", QUICK), vars(match.func).get("covers")


@dataclass(eq=False)
class _Job:
    environ: WSGIEnvironment
    sender: tuple[object, ...] = ()
    body: bytes = b""
    response: Future[HttpResponseBase] = field(default_factory=Future)


class _Queue:
    """First come, first served, except that work which can wait goes after all that cannot."""

    def __init__(self, lane: Lane, serve: Callable[[WSGIEnvironment], HttpResponseBase]) -> None:
        self.threads, self.serve = ThreadPoolExecutor(lane.threads, lane.name), serve
        self.lock = Lock()
        self.urgent: deque[_Job] = deque()
        self.patient: deque[_Job] = deque()

    def wait_for(self, job: _Job, lane: Lane, covers: Covers | None) -> HttpResponseBase | None:
        """Returns None if the lane is full, and raises `TimeoutError` if it is too slow."""
        waiting = self.patient if lane is SHEDDABLE or DEFERRED in job.environ else self.urgent
        with self.lock:
            earlier = next((each for each in reversed(waiting) if each.sender == job.sender), None)
            if covers and earlier and covers(job.body, earlier.body):
                # A resend takes the place of its first try, and answers both.
                earlier.environ, earlier.body = job.environ, job.body
                job = earlier
            elif covers and earlier and covers(earlier.body, job.body):
                job = earlier
            elif len(waiting) >= lane.places:
                return None
            else:
                waiting.append(job)
                self.threads.submit(self.serve_next)
        try:
            return job.response.result(lane.seconds)
        except TimeoutError as error:
            with self.lock:
                if job in waiting:
                    waiting.remove(job)
                    job.response.set_exception(error)
            raise

    def serve_next(self) -> None:
        with self.lock:
            if not (waiting := self.urgent or self.patient):
                return
            job = waiting.popleft()
        try:
            response = self.serve(job.environ)
            # Closing checks this thread's database connection, so the server must not be left to.
            response.close()
            job.response.set_result(response)
        except BaseException as error:
            job.response.set_exception(error)


class LanesHandler(WSGIHandler):
    """Its threads start with the first request, and so after any fork."""

    def __init__(self) -> None:
        super().__init__()
        lanes = (QUICK, PUZZLES, PASSWORDS, SEARCHES, ERRANDS)
        self.queues = {lane.name: _Queue(lane, self.serve) for lane in lanes}

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Any:
        path = settings.PUBLIC_PATH + environ["PATH_INFO"]
        if path.startswith(settings.STATIC_URL) and environ["REQUEST_METHOD"] in {"GET", "HEAD"}:
            # A file needs no lane. A missing one's page may open a connection on this thread.
            file = super().__call__(environ, start_response)
            connections.close_all()
            return file
        response = admit(environ, partial(self.serve_in_lane, environ))
        if environ.get(REFUSED) == HTTPStatus.REQUEST_TIMEOUT:
            # Granian hangs up on a silent sender only if the reply ends sooner than it promised.
            start_response("408 Request Timeout", [("Content-Length", "1")])
            return BytesIO()
        cookies = [("Set-Cookie", each.OutputString()) for each in response.cookies.values()]
        status = f"{response.status_code} {response.reason_phrase}"
        start_response(status, [*response.items(), *cookies])
        return list(response)

    def serve(self, environ: WSGIEnvironment) -> HttpResponseBase:
        return super().__call__(environ, lambda *head: BytesIO().write)

    def serve_in_lane(self, environ: WSGIEnvironment) -> HttpResponseBase:
        if REFUSED in environ:
            return self.serve(environ)
        lane, covers = lane_for(environ["REQUEST_METHOD"], environ["PATH_INFO"])
        lane = environ[DEFERRED][1] if DEFERRED in environ else lane
        job = _Job(environ)
        if covers:
            job = _Job(environ, tuple(map(environ.get, _SENDER)), environ["wsgi.input"].read())
            environ["wsgi.input"].seek(0)
        try:
            if (response := self.queues[lane.name].wait_for(job, lane, covers)) is not None:
                return response
            status = HTTPStatus.TOO_MANY_REQUESTS
        except TimeoutError:
            status = HTTPStatus.SERVICE_UNAVAILABLE
        if lane is SHEDDABLE:
            return HttpResponse(status=204, headers={"Cache-Control": "no-store"})
        return self.serve(refused(environ, status))
