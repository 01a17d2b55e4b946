"""A load generator light enough to share two cores with the server that it measures."""

import asyncio
import re
import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from urllib.parse import urlencode

CSRF_TOKEN = "b" * 32
PATIENCE_SECONDS = 180


class Request(NamedTuple):
    message: bytes
    # What the reply must hold, so that a refusal is never timed as a success.
    proof: bytes


def request(path: str, form: dict[str, object] | None, proof: str, session: str = "") -> Request:
    """A POST of the form if there is one, else a GET."""
    body = urlencode(form or {})
    lines = [
        f"{'GET' if form is None else 'POST'} {path} HTTP/1.1",
        "Host: 127.0.0.1",
        f"Cookie: csrftoken={CSRF_TOKEN}; sessionid={session}; zone=Europe%2FLondon",
        f"X-CSRFToken: {CSRF_TOKEN}",
        "HX-Request: true",
        "Content-Type: application/x-www-form-urlencoded",
        f"Content-Length: {len(body)}",
    ]
    return Request("\r\n".join([*lines, "", body]).encode(), proof.encode())


async def send_all(port: int, requests: Iterable[Request], seconds: float) -> list[float]:
    """One client: each request as soon as the last is answered. Returns their milliseconds."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    stop, took = time.perf_counter() + seconds, []
    for message, proof in requests:
        began = time.perf_counter()
        writer.write(message)
        head = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), PATIENCE_SECONDS)
        length = re.search(rb"content-length: (\d+)", head, re.IGNORECASE)
        reply = head + await reader.readexactly(int(length[1]) if length else 0)
        took.append((time.perf_counter() - began) * 1000)
        if proof not in reply:
            raise RuntimeError(f"Expected {proof!r} in: {reply.decode()[:2000]}")
        if time.perf_counter() > stop:
            break
    writer.close()
    return took


async def crowd(port: int, clients: Iterable[Iterator[Request]], seconds: float) -> list[float]:
    each = await asyncio.gather(*(send_all(port, client, seconds) for client in clients))
    return [milliseconds for took in each for milliseconds in took]
