"""A player's tab, without the browser: when it sends and resends is as in static/core.

It is made of callbacks on bare sockets, so that hundreds can share two cores with the server.
"""

import asyncio
import json
import random
import re
import secrets
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, cast

from benchmarks.load import request
from puzzles.kit import LOOK_AHEAD, SHORTEST_WORD, Trail

# static/core/queue.js, in seconds. test_machinery.py checks that they agree.
QUEUE = {
    "RETRY": 0.25,
    "SLOW_RETRY": 2,
    "MIN_RESEND": 0.45,
    "MAX_RESEND": 2,
    "TIME_OUT": 6,
}
QUICK_RETRIES = 40
# static/core/readout.js.
READOUT = {"RETRY": 0.3, "MAX_BACKOFF": 2, "TIME_OUT": 2, "QUICK_LINK": 0.04, "FRESH": 60}
ROUND_TRIPS_KEPT = 10
FAILURES_BEFORE_BACKOFF = 3
MAX_IN_FLIGHT = 3
TOO_BUSY = 204
# static/rooms/live.js, static/rooms/clocks.js and static/core/round.js.
LIVE = {"POLL": 1, "GRACE": 2, "TIME_OUT": 6}
CLOCKS = {"TRY_AGAIN": 2}
ROUND = {"CLOSES_AFTER": 2.1}

LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)
STANDING = re.compile(rb'id="reply" data-phase="(\w+)" data-version="(\d+)"')

# Takes the status, which is 0 if there was no reply, and the body.
OnReply = Callable[[int, bytes], None]


def jitter(seconds: float) -> float:
    return seconds * random.uniform(0.75, 1.25)


class Flight:
    """One request, on one of its tab's idle connections or else on a new one."""

    def __init__(self, link: "Link", message: bytes, seconds: float, on_reply: OnReply) -> None:
        self.link, self.message, self.on_reply = link, message, on_reply
        self.landed = False
        self.connection: Connection | None = None
        self.time_out = link.loop.call_later(seconds, self.abort)
        if link.idle:
            link.idle.pop().carry(self)
        else:
            self.connecting = link.loop.create_task(self._connect())

    async def _connect(self) -> None:
        try:
            _, connection = await self.link.loop.create_connection(
                partial(Connection, self.link), "127.0.0.1", self.link.port
            )
        except OSError:
            return self.land(0, b"")
        connection.carry(self)

    def abort(self) -> None:
        if self.connection:
            self.connection.transport.abort()
        else:
            self.connecting.cancel()
        self.link.loop.call_soon(self.land, 0, b"")

    def land(self, status: int, body: bytes) -> None:
        if not self.landed:
            self.landed = True
            self.time_out.cancel()
            self.on_reply(status, body)


class Connection(asyncio.Protocol):
    def __init__(self, link: "Link") -> None:
        self.link = link
        self.flight: Flight | None = None
        self.received = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def carry(self, flight: Flight) -> None:
        self.flight, flight.connection = flight, self
        self.transport.write(flight.message)

    def data_received(self, data: bytes) -> None:
        self.received += data
        head, whole, body = self.received.partition(b"\r\n\r\n")
        if self.flight and whole and _is_complete(head, body):
            flight, self.flight, self.received = self.flight, None, b""
            self.link.idle.append(self)
            flight.land(int(head[9:12]), body)

    def connection_lost(self, error: Exception | None) -> None:
        if self in self.link.idle:
            self.link.idle.remove(self)
        if self.flight:
            self.flight.land(0, b"")


def _is_complete(head: bytes, body: bytes) -> bool:
    if length := LENGTH.search(head):
        return len(body) >= int(length[1])
    return b"chunked" not in head or body.endswith(b"\r\n0\r\n\r\n")


class Link:
    """A tab's connections, and its login."""

    def __init__(self, port: int, session: str) -> None:
        self.port, self.session = port, session
        self.loop = asyncio.get_running_loop()
        self.idle: list[Connection] = []

    def send(
        self, path: str, form: dict[str, object] | None, seconds: float, on_reply: OnReply
    ) -> Flight:
        return Flight(self, request(path, form, "", self.session).message, seconds, on_reply)

    def close(self) -> None:
        for connection in self.idle:
            connection.transport.close()


class Waiting(NamedTuple):
    fields: dict[str, Any]
    since: float


class MoveQueue:
    def __init__(self, link: Link, path: str, owner: str, version: int = 0) -> None:
        self.link, self.path, self.owner = link, path, owner
        self.version, self.phase = version, "playing"
        self.waiting: list[Waiting] = []
        # The milliseconds from each move to its verdict.
        self.took: list[float] = []
        self.requests = 0
        self._flights: list[Flight] = []
        self._awaited: Flight | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._failures = self._unanswered_in_a_row = self._syncs_requested = (
            self._syncs_answered
        ) = 0
        self._round_trip = 0.0

    @property
    def has_work_to_send(self) -> bool:
        return bool(self.waiting) or self._syncs_answered < self._syncs_requested

    def add(self, **fields: Any) -> None:
        self.waiting.append(
            Waiting({**fields, "key": secrets.token_hex(12)}, self.link.loop.time())
        )
        if not self._awaited:
            self._send()

    def sync(self) -> None:
        self._syncs_requested += 1
        if not self._awaited:
            self._send()

    def _send(self) -> None:
        self._unanswered_in_a_row += self._awaited in self._flights
        self._awaited = None
        if not self.has_work_to_send:
            return
        if len(self._flights) >= MAX_IN_FLIGHT:
            self._flights.pop(1).abort()
        usual = max(self._round_trip * 1.5, QUEUE["MIN_RESEND"])
        self._send_in(
            jitter(min(usual * 2 ** max(self._unanswered_in_a_row - 1, 0), QUEUE["MAX_RESEND"]))
        )

        moves, syncs_requested, began = (
            self.waiting[:],
            self._syncs_requested,
            self.link.loop.time(),
        )
        form = {
            "owner": self.owner,
            "attempt": 1,
            "version": self.version,
            "phase": self.phase,
            "moves": json.dumps([move.fields for move in moves]),
        }

        def on_reply(status: int, body: bytes) -> None:
            self._flights = [each for each in self._flights if each is not flight]
            if status:
                self._round_trip = self.link.loop.time() - began
            if standing := STANDING.search(body):
                self._syncs_answered = max(self._syncs_answered, syncs_requested)
                self._receive(moves, standing[1].decode(), int(standing[2]))
                delay = 0.0
            else:
                self._failures += self.has_work_to_send
                delay = jitter(QUEUE["SLOW_RETRY" if self._failures > QUICK_RETRIES else "RETRY"])
            if flight is self._awaited:
                self._send_in(delay)

        flight = self._awaited = self.link.send(self.path, form, QUEUE["TIME_OUT"], on_reply)
        self._flights.append(flight)
        self.requests += 1

    def _receive(self, moves: list[Waiting], phase: str, version: int) -> None:
        self._failures = self._unanswered_in_a_row = 0
        if version >= self.version:
            self.phase, self.version = phase, version
        now = self.link.loop.time()
        self.took += [(now - move.since) * 1000 for move in moves if move in self.waiting]
        self.waiting = [move for move in self.waiting if move not in moves]

    def _send_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self.link.loop.call_later(seconds, self._send)


def query_for(tiles: str, trail: Trail) -> str:
    return f"tiles={tiles}&trail={','.join(map(str, trail))}"


class Readout:
    def __init__(self, link: Link, path: str) -> None:
        self.link, self.path = link, path
        # The milliseconds from each question to its answer. Many get none on a busy site.
        self.took: list[float] = []
        self.questions = 0
        self._wanted: tuple[str, float] | None = None
        self._unasked: tuple[str, float] | None = None
        self._in_flight = self._failures = self._backoffs = 0
        self._resting = False
        self._answered_at: dict[str, float] = {}
        self._trips: deque[float] = deque(maxlen=ROUND_TRIPS_KEPT)

    def follow(self, tiles: str, trail: Trail) -> None:
        """Asks about a trail, unless an earlier reply says enough. As in trail.js."""
        lead = 1 if min(self._trips, default=1) < READOUT["QUICK_LINK"] else LOOK_AHEAD
        recent = [trail, trail[:-1]] if lead < LOOK_AHEAD else [trail]
        since = self.link.loop.time() - READOUT["FRESH"]
        fresh = (self._answered_at.get(query_for(tiles, each), since) > since for each in recent)
        if len(trail) + lead < SHORTEST_WORD or any(fresh):
            self.clear()
        else:
            self.ask(query_for(tiles, trail))

    def ask(self, query: str) -> None:
        self.questions += 1
        self._wanted = self._unasked = (query, self.link.loop.time())
        self._ask_latest()

    def clear(self) -> None:
        self._wanted = self._unasked = None

    def _ask_latest(self) -> None:
        if self._unasked and not self._resting and self._in_flight < MAX_IN_FLIGHT:
            question, self._unasked = self._unasked, None
            self._in_flight += 1
            on_reply = partial(self._receive, question, self.link.loop.time())
            self.link.send(f"{self.path}?{question[0]}", None, READOUT["TIME_OUT"], on_reply)

    def _receive(self, question: tuple[str, float], sent: float, status: int, body: bytes) -> None:
        self._in_flight -= 1
        if b"data-readout" in body:
            self._answered_at[question[0]] = sent
            self._trips.append(self.link.loop.time() - sent)
            self._failures, self._backoffs = 0, max(self._backoffs - 1, 0)
            self.took.append((self.link.loop.time() - question[1]) * 1000)
        else:
            self._failures += status != TOO_BUSY
            if status == TOO_BUSY or self._failures >= FAILURES_BEFORE_BACKOFF:
                self._rest()
            else:
                self.link.loop.call_later(jitter(READOUT["RETRY"]), self._ask_again, question)
        self._ask_latest()

    def _ask_again(self, question: tuple[str, float] | None) -> None:
        if question == self._wanted:
            self._unasked = question
            self._ask_latest()

    def _rest(self) -> None:
        if not self._resting:
            self._resting = True
            rest = min(READOUT["RETRY"] * 2**self._backoffs, READOUT["MAX_BACKOFF"])
            self._backoffs += rest < READOUT["MAX_BACKOFF"]
            self.link.loop.call_later(jitter(rest), self._wake)

    def _wake(self) -> None:
        self._resting = False
        self._ask_again(self._wanted)
