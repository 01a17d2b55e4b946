"""Receives a request's body before it joins a lane, so that a slow connection holds up nobody."""

from io import BytesIO
from wsgiref.types import WSGIEnvironment

from django.conf import settings

# Marks a request that came in chunks, and of which no more than an ordinary one's size was read.
UNSIZED = "letterloft.unsized"


def receive_body(environ: WSGIEnvironment) -> bytes:
    """Leaves alone a body that says it is large: it is refused, or is a reviewer's upload."""
    length = environ.get("CONTENT_LENGTH", "")
    if length.isdecimal() and 0 < int(length) <= settings.LARGEST_REQUEST:
        body: bytes = environ["wsgi.input"].read(int(length))
    elif not length and environ["REQUEST_METHOD"] == "POST" and _marks_the_end(environ):
        body = environ["wsgi.input"].read(settings.LARGEST_REQUEST + 1)
        # Django takes a body without a length for an empty one.
        environ.update({"CONTENT_LENGTH": str(len(body)), UNSIZED: True})
    else:
        return b""
    environ["wsgi.input"] = BytesIO(body)
    return body


def _marks_the_end(environ: WSGIEnvironment) -> bool:
    """Under a server that does not, reading past the body would wait for ever."""
    return bool(environ.get("wsgi.input_terminated"))
