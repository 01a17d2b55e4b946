"""Does a request's waiting on the server's own thread, where it holds up nobody else.

The body is received here, before the request takes a place in a lane.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http import HTTPStatus
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO
from wsgiref.types import WSGIEnvironment

from django.conf import settings
from django.http import HttpResponse, HttpResponseBase

# Keys of the WSGI environment. `RefusalMiddleware` answers for the first two.
REFUSED = "letterloft.refused"
UNREAD_BODY = "letterloft.unread_body"
ADMITTED = "letterloft.admitted"

# A sender is dropped if this many bytes take longer than this.
CHUNK_BYTES = 64 * 1024
CHUNK_SECONDS = 60

# A read from the server has no time-out, but a wait for another thread has.
_readers = ThreadPoolExecutor(2000, "body")


class ServeAgain(HttpResponse):
    """Never sent. It has `prepare` called outside the lane, and then the request served afresh."""

    status_code = HTTPStatus.ACCEPTED

    def __init__(self, prepare: Callable[[WSGIEnvironment], object]) -> None:
        super().__init__()
        self.prepare = prepare


def admit(environ: WSGIEnvironment, serve: Callable[[], HttpResponseBase]) -> HttpResponseBase:
    environ[ADMITTED] = True
    source, length = environ["wsgi.input"], str(environ.get("CONTENT_LENGTH", ""))
    with SpooledTemporaryFile(settings.LARGEST_REQUEST) as body:
        environ["wsgi.input"] = body
        if length.isdecimal() and int(length) > settings.LARGEST_REQUEST:
            # Only a few people may send so much, and we do not know yet who this is.
            environ[UNREAD_BODY] = partial(_receive, source, int(length))
        elif length.isdecimal():
            _receive(source, int(length), environ)
        elif environ["REQUEST_METHOD"] == "POST" and environ.get("wsgi.input_terminated"):
            _receive(source, None, environ)
        while isinstance(response := serve(), ServeAgain):
            response.prepare(environ)
            body.seek(0)
        return response


def _receive(source: IO[bytes], length: int | None, environ: WSGIEnvironment) -> None:
    """A body that is sent in chunks has no length."""
    body, most = environ["wsgi.input"], settings.LARGEST_REQUEST + 1 if length is None else length
    environ.pop(UNREAD_BODY, None)
    try:
        while (left := most - body.tell()) and (
            chunk := _readers.submit(source.read, min(left, CHUNK_BYTES)).result(CHUNK_SECONDS)
        ):
            body.write(chunk)
    except TimeoutError:
        environ[REFUSED] = HTTPStatus.REQUEST_TIMEOUT
    if length is None:
        # Django takes a body without a length for an empty one.
        environ["CONTENT_LENGTH"] = str(body.tell())
        if not left:
            environ[REFUSED] = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    elif left:
        environ.setdefault(REFUSED, HTTPStatus.BAD_REQUEST)
    body.seek(0)


def refused(environ: WSGIEnvironment, status: HTTPStatus) -> WSGIEnvironment:
    """A copy to refuse, since a thread that is stuck may still be using the original."""
    return environ | {REFUSED: status, "wsgi.input": BytesIO()}
