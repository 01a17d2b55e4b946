"""A bad connection between a browser and a server on loopback."""

import http.client
import random
import threading
import time
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

from tests.support.harness import Site


class BadLink(ThreadingHTTPServer):
    """Delays each request by a round trip, and drops a share of a round's requests.

    Half of those dropped reach the server first. `fault` forces one failure on every move:
    an HTTP status, or "silence".
    """

    def __init__(self, site: Site, round_trip: float = 0, loss: float = 0) -> None:
        super().__init__(("127.0.0.1", 0), Relay)
        self.site, self.round_trip, self.loss = site, round_trip, loss
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.fault: int | str | None = None
        self.fates: Counter[str] = Counter()
        self.closing = threading.Event()
        self._dice = random.Random(5)

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser hangs up whenever it likes."""

    def fate(self, path: str) -> str:
        roll = self._dice.random() if "/moves/" in path or "/readout/" in path else 1
        fate = "lost" if roll < self.loss / 2 else "unanswered" if roll < self.loss else "delivered"
        self.fates[fate] += 1
        return fate


class Relay(BaseHTTPRequestHandler):
    server: BadLink

    def relay(self) -> None:
        link = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if link.fault and "/moves/" in self.path:
            if isinstance(link.fault, int):
                self.send_error(link.fault)
            else:
                link.closing.wait(30)
            return
        fate = link.fate(self.path)
        time.sleep(link.round_trip / 2)
        if fate == "lost":
            return
        server = http.client.HTTPConnection("127.0.0.1", link.site.port, timeout=30)
        server.request(self.command, self.path, body, dict(self.headers) | {"Connection": "close"})
        response = server.getresponse()
        content = response.read()
        server.close()
        time.sleep(link.round_trip / 2)
        if fate == "delivered":
            self.send_response_only(response.status)
            for name, value in response.getheaders():
                if name.lower() != "transfer-encoding":
                    self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

    do_GET = do_POST = relay

    def log_message(self, format: str, *arguments: Any) -> None:
        pass
