"""Another site, whose page frames one of ours."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

from puzzles.editing.embedding.snippets import HEIGHT, IFRAME

PAGE = """<!DOCTYPE html><html lang="en"><title>News</title><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width"><body style="margin:0;height:3000px">
<input id="comment" aria-label="Comment" autofocus><div style="width:300px">{}</div>"""
# Run in a frame. Only a cookie like this one could be kept there at all.
KEEPS_COOKIES = """(() => {
    document.cookie = "probe=1; SameSite=None; Secure";
    return document.cookie !== "";
})()"""


class _Page(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        src = dict(parse_qsl(urlsplit(self.path).query)).get("src", "")
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(PAGE.format(IFRAME.format(escape(src), "Puzzle", HEIGHT)).encode())

    def log_message(self, format: str, *args: object) -> None:
        pass


class Host(ThreadingHTTPServer):
    """To a browser, localhost and 127.0.0.1 are different sites."""

    @property
    def origin(self) -> str:
        return f"http://localhost:{self.server_port}"

    def page(self, src: str, *, named: bool = True) -> str:
        origin = self.origin if named else f"http://127.0.0.1:{self.server_port}"
        return f"{origin}/?{urlencode({'src': src})}"


@contextmanager
def host_site() -> Iterator[Host]:
    with Host(("127.0.0.1", 0), _Page) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
