"""A room's pages, without the browser: what they ask for, and when, is as in static/rooms."""

import asyncio
import math
import random
import re
import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from django.db import connection

from benchmarks.crowd import SECONDS_A_CELL
from benchmarks.load import request
from benchmarks.tabs import CLOCKS, LIVE, ROUND, Flight, Link, MoveQueue, Readout, jitter
from puzzles.kit import Answer
from puzzles.together.rooms.models import Heat, Seat

ROUND_SECONDS = 30
# A strong player, with a word every four seconds.
SECONDS_A_WORD = 4
GIVE_UP_SECONDS = 40

POLL_STATE = re.compile(rb'data-seen="([^"]+)".*?data-countdown="(\d*)"', re.DOTALL)
ROW = re.compile(rb'data-standing="([^"]+)" data-points="(\d+)"')


class Sitter(NamedTuple):
    seat: Seat
    # The value of their session's cookie, and any cookies after it.
    session: str
    tag: str


class Deal(NamedTuple):
    """What the benchmark knows of the round, and a page would learn from its board."""

    moves_path: str
    readout_path: str
    letters: str
    answers: list[Answer]
    starts_at: float
    deadline: float


class Page:
    """Its times are by `time.time`, as the server's are."""

    def __init__(self, port: int, sitter: Sitter) -> None:
        self.link, self.seat = Link(port, sitter.session), sitter.seat
        self.address = self.seat.room.get_absolute_url()
        self.seen = ""
        self.polls = 0
        self.news: list[tuple[float, bytes]] = []
        # By the earliest that any reply has given.
        self.starts_at = math.inf

    @property
    def phase(self) -> str:
        return self.seen.split("-")[1]

    async def send(self, message: bytes, seconds: float = GIVE_UP_SECONDS) -> bytes:
        reply: asyncio.Future[bytes] = self.link.loop.create_future()
        Flight(self.link, message, seconds, lambda _, body: reply.set_result(body))
        return await reply

    async def get(self, path: str) -> bytes:
        return await self.send(request(path, None, "", self.link.session).message, LIVE["TIME_OUT"])

    async def load(self) -> bytes:
        message = request(self.address, None, "", self.link.session).message
        body = await self.send(message.replace(b"HX-Request: true", b"Accept: text/html"))
        if not self._read_state(body):
            raise RuntimeError(f"Expected a room in: {body[:2000]!r}")
        return body

    async def poll(self, part: str, until: float = math.inf) -> None:
        await asyncio.sleep(jitter(LIVE["POLL"]))
        if time.time() < until:
            body = await self.get(f"/rooms/news/{self.seat.key}/?seen={self.seen}&parts={part}")
            self.polls += 1
            if self._read_state(body):
                self.news.append((time.time(), body))

    def _read_state(self, body: bytes) -> bool:
        if state := POLL_STATE.search(body):
            self.seen = state[1].decode()
            if state[2]:
                self.starts_at = min(self.starts_at, time.time() + int(state[2]) / 1000)
        return bool(state)


class Screen(Page):
    """The host's big screen, which loads again at each phase."""

    async def host(self, dealt: "asyncio.Future[Deal]") -> None:
        form: dict[str, object] = {"game": "hunt", "seconds": ROUND_SECONDS}
        await self.send(request(f"{self.address}start/", form, "", self.link.session).message)
        dealt.set_result(await asyncio.to_thread(_read_deal, self.seat.room_id))
        while self.phase != "over":
            await self.load()
            shown = self.phase
            while self.phase == shown != "over":
                await self.poll("standings")
        await self.load()


class Tab(Page):
    """One player's page."""

    def __init__(self, port: int, sitter: Sitter) -> None:
        super().__init__(port, sitter)
        self.queue = MoveQueue(self.link, "", sitter.tag)
        # When each word was entered, and its points.
        self.entered: list[tuple[float, int]] = []
        self.board_at = self.result_at = math.inf

    async def sit_through(self, dealt: "asyncio.Future[Deal]") -> None:
        while self.phase == "lobby":
            await self.poll("people")
        page = await self.load()
        deal = await dealt
        polling = asyncio.create_task(self._poll_until(deal.deadline + LIVE["GRACE"]))
        self.queue.path = deal.moves_path
        if b"data-tile" in page:
            # It came so late that it has the board.
            self.queue.sync()
        else:
            await self._begin()
        self.board_at = time.time()
        await self._find_words(deal)
        await _sleep_until(deal.deadline + ROUND["CLOSES_AFTER"])
        await self._reach("over", ask_every=1)
        self.result_at = time.time()
        await polling

    async def _begin(self) -> None:
        self.queue.phase = "ready"
        while time.time() < self.starts_at:
            await asyncio.sleep(min(self.starts_at - time.time(), 0.25))
        path = f"/rooms/news/{self.seat.key}/board/1/?seen={self.seen}"
        board = asyncio.create_task(self.get(path))
        await asyncio.wait([board], timeout=CLOCKS["TRY_AGAIN"])
        if not (board.done() and b"data-tile" in board.result()):
            self.queue.add(kind="start")
            while self.queue.phase == "ready":
                if board.done() and b"data-tile" in board.result():
                    break
                await asyncio.sleep(0.02)
            else:
                self.queue.sync()
        self.queue.phase = "playing"

    async def _poll_until(self, moment: float) -> None:
        while time.time() < moment:
            await self.poll("standings", until=moment)

    async def _reach(self, phase: str, ask_every: float) -> None:
        ask_at = time.time()
        while self.queue.phase != phase:
            if time.time() >= ask_at:
                self.queue.sync()
                ask_at += ask_every
            await asyncio.sleep(0.05)

    async def _find_words(self, deal: Deal) -> None:
        dice, readout = random.Random(self.seat.pk), Readout(self.link, deal.readout_path)
        for answer in dice.sample(deal.answers, len(deal.answers)):
            dragging = SECONDS_A_CELL * len(answer.trail)
            looking = dice.uniform(0, 2 * (SECONDS_A_WORD - dragging))
            if time.time() + looking + dragging > deal.deadline:
                return
            await asyncio.sleep(looking)
            for cells in range(1, len(answer.trail) + 1):
                readout.follow(deal.letters, answer.trail[:cells])
                await asyncio.sleep(SECONDS_A_CELL)
            readout.clear()
            self.queue.add(word=answer.word, trail=answer.trail, in_time=True)
            self.entered.append((time.time(), answer.points))

    def ages(self, tabs: list["Tab"]) -> list[float]:
        """For each word of every player, the seconds until this page's standings counted it."""
        shown: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for at, body in self.news:
            for name, points in ROW.findall(body):
                shown[name.decode()].append((int(points), at))
        ages = []
        for tab in tabs:
            rows = shown[tab.seat.nickname]
            totals = accumulate(points for _, points in tab.entered)
            for (entered_at, _), total in zip(tab.entered, totals, strict=True):
                first = bisect_left(rows, (total, 0))
                # A word that no poll showed is first seen in the results.
                ages.append((rows[first][1] if first < len(rows) else self.result_at) - entered_at)
        return ages


class Played(NamedTuple):
    tabs: list[Tab]
    deal: Deal

    @property
    def ages(self) -> list[float]:
        return [age for tab in self.tabs for age in tab.ages(self.tabs)]


async def play(port: int, rooms: Sequence[tuple[Sitter, list[Sitter]]]) -> list[Played]:
    """Each room is a host and its players. All the hosts press Start at the same moment."""
    screens = [Screen(port, host) for host, _ in rooms]
    tabs = [[Tab(port, each) for each in players] for _, players in rooms]
    pages = [*screens, *(tab for own in tabs for tab in own)]
    # Everyone has had the lobby open for a while.
    await asyncio.gather(*(page.load() for page in pages))
    for _ in range(3):
        await asyncio.gather(*(page.poll("people") for page in pages))

    deals: list[asyncio.Future[Deal]] = [asyncio.Future() for _ in rooms]
    playing = asyncio.gather(
        *(screen.host(dealt) for screen, dealt in zip(screens, deals, strict=True)),
        *(tab.sit_through(dealt) for own, dealt in zip(tabs, deals, strict=True) for tab in own),
    )
    await asyncio.wait_for(playing, ROUND_SECONDS + GIVE_UP_SECONDS)
    for page in pages:
        page.link.close()
    return [Played(own, dealt.result()) for own, dealt in zip(tabs, deals, strict=True)]


def _read_deal(room_id: int) -> Deal:
    heat = Heat.objects.select_related("puzzle").get(room=room_id)
    puzzle = heat.puzzle
    answers = [a for a in puzzle.game.answers(puzzle.board, puzzle.lexicon) if a.familiar]
    connection.close()
    assert heat.deadline
    own = f"/hunt/play/{puzzle.key}/"
    readout = f"{own}readout/" if puzzle.policy.open_to_pupils else "/hunt/readout/"
    times = heat.starts_at.timestamp(), heat.deadline.timestamp()
    return Deal(f"{own}moves/", readout, puzzle.board.letters, answers, *times)


async def _sleep_until(moment: float) -> None:
    await asyncio.sleep(moment - time.time())
