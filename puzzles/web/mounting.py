"""Serves the site under a path, such as /words, beside whatever else is on its host."""

import re
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment


class PathPrefixMiddleware:
    """Wraps a WSGI application, so that nothing inside need know where it is.

    It takes the path off each request, unless a proxy has already. And it gives every cookie a
    name and a path of this site's own, since a site at the root sends its cookies here too.
    static/core/device.js names cookies in the same way.
    """

    def __init__(self, application: WSGIApplication, path: str) -> None:
        self._application = application
        self._path = path
        self._suffix = path.replace("/", "-")

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        asked = environ["PATH_INFO"]
        # A server that is told of the path, as by SCRIPT_NAME, takes it off itself.
        if not environ.get("SCRIPT_NAME") and f"{asked}/".startswith(f"{self._path}/"):
            environ["PATH_INFO"] = asked.removeprefix(self._path) or "/"
        environ["HTTP_COOKIE"] = self._own_cookies(environ.get("HTTP_COOKIE", ""))

        def start(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            scoped = [
                (name, self._scoped(value) if name == "Set-Cookie" else value)
                for name, value in headers
            ]
            return start_response(status, scoped, *error)

        return self._application(environ, start)

    def _own_cookies(self, header: str) -> str:
        cookies = (cookie.strip().partition("=") for cookie in header.split(";"))
        return "; ".join(
            f"{name.removesuffix(self._suffix)}={value}"
            for name, _, value in cookies
            if name.endswith(self._suffix)
        )

    def _scoped(self, cookie: str) -> str:
        renamed = cookie.replace("=", f"{self._suffix}=", 1)
        return re.sub("; Path=/(?=;|$)", f"; Path={self._path}", renamed)
