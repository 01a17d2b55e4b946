"""A full room plays one round of Hunt at a human pace, from the countdown to the results."""

import asyncio
import math
import random
import re
import time
from bisect import bisect_left
from collections import defaultdict
from itertools import accumulate
from typing import NamedTuple

from django.db import connection

from benchmarks import figures
from benchmarks.crowd import SECONDS_A_CELL
from benchmarks.regulars import Regular, make_site
from benchmarks.tabs import LIVE, ROUND, Link, MoveQueue, Readout, jitter
from lexicon.live import listed_lexicon
from puzzles.kit import Answer
from puzzles.together.rooms import seats
from puzzles.together.rooms.models import MAX_PLAYERS, Heat, Room, Seat

ROUND_SECONDS = 30
# A strong player, with a word every four seconds.
SECONDS_A_WORD = 4
GIVE_UP_SECONDS = 30

POLL_STATE = re.compile(rb'data-seen="([^"]+)".*?data-countdown="(\d*)"', re.DOTALL)
ROW = re.compile(rb'data-standing="([^"]+)" data-points="(\d+)"')


class Deal(NamedTuple):
    """What the benchmark knows of the round, and a page would learn from its board."""

    moves_path: str
    letters: str
    answers: list[Answer]
    deadline: float


class Tab:
    """One player's page. Its times are by `time.time`, as the server's are."""

    def __init__(self, port: int, regular: Regular, seat: Seat) -> None:
        self.link, self.owner, self.seat = Link(port, regular.session), regular.tag, seat
        self.queue = MoveQueue(self.link, "", self.owner)
        self.seen = ""
        self.polls = 0
        self.news: list[tuple[float, bytes]] = []
        # When each word was entered, and its points.
        self.entered: list[tuple[float, int]] = []
        self.board_at = self.result_at = math.inf

    async def get(self, path: str) -> bytes:
        reply: asyncio.Future[bytes] = self.link.loop.create_future()
        self.link.send(path, None, LIVE["TIME_OUT"], lambda _, body: reply.set_result(body))
        return await reply

    async def poll(self, part: str) -> bytes:
        await asyncio.sleep(jitter(LIVE["POLL"]))
        body = await self.get(f"/rooms/news/{self.seat.key}/?seen={self.seen}&parts={part}")
        self.polls += 1
        if state := POLL_STATE.search(body):
            self.seen = state[1].decode()
            self.news.append((time.time(), body))
        return body

    async def sit_through(self, dealt: "asyncio.Future[Deal]") -> None:
        while not re.search("countdown|playing", self.seen):
            await self.poll("people")
        while not (state := POLL_STATE.search(await self.get(self.seat.room.get_absolute_url()))):
            pass
        starts_at = time.time() + int(state[2]) / 1000
        deal = await dealt
        polling = asyncio.create_task(self._poll_until(deal.deadline))
        self.queue.path, self.queue.phase = deal.moves_path, "ready"
        await _sleep_until(starts_at)
        self.queue.add(kind="start")
        self.board_at = await self._reaches("playing")
        self.queue.sync()
        await self._find_words(deal)
        await _sleep_until(deal.deadline + ROUND["CLOSES_AFTER"])
        self.queue.sync()
        self.result_at = await self._reaches("over")
        await polling

    async def _poll_until(self, moment: float) -> None:
        while time.time() < moment:
            await self.poll("standings")

    async def _reaches(self, phase: str) -> float:
        while self.queue.phase != phase:
            await asyncio.sleep(0.02)
        return time.time()

    async def _find_words(self, deal: Deal) -> None:
        dice, readout = random.Random(self.seat.pk), Readout(self.link, "/hunt/readout/")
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
                # The last words of a round are first seen in its results.
                ages.append((rows[first][1] if first < len(rows) else self.result_at) - entered_at)
        return ages


def main(size: int = MAX_PLAYERS) -> None:
    with make_site() as site:
        host, regulars = Regular(), [Regular() for _ in range(size)]
        room = seats.make_room(host.user.player, "hunt", "")
        seated = [
            (each, room.seats.create(player=each.user.player, nickname=f"Player {n}", plays=True))
            for n, each in enumerate(regulars)
        ]
        tabs, deal = asyncio.run(_play(site.port, room, host, seated))

    took = [each for tab in tabs for each in tab.queue.took[1:]]
    words = sum(len(tab.entered) for tab in tabs)
    stored = sum(Heat.objects.get().puzzle.rounds.values_list("word_count", flat=True))
    print(f"{size} players: {words} words and {sum(tab.polls for tab in tabs)} polls", flush=True)
    figures.under("Words not stored", words - stored, 1, "")
    boards = [tab.board_at for tab in tabs]
    figures.under("From the first board to the last", max(boards) - min(boards), 1, " s")
    figures.under("A move at p99", figures.percentile(took, 99), 300, " ms")
    ages = [age for tab in tabs for age in tab.ages(tabs)]
    figures.under("The age of the standings at p95", figures.percentile(ages, 95), 2, " s")
    last = max(tab.result_at for tab in tabs) - deal.deadline
    figures.under("From the deadline to the last result", last, 3, " s")


async def _play(
    port: int, room: Room, host: Regular, seated: list[tuple[Regular, Seat]]
) -> tuple[list[Tab], Deal]:
    loop = asyncio.get_running_loop()
    tabs = [Tab(port, regular, seat) for regular, seat in seated]
    # Everyone has had the lobby open.
    await asyncio.gather(*(tab.get(room.get_absolute_url()) for tab in tabs))
    dealt: asyncio.Future[Deal] = loop.create_future()
    playing = asyncio.gather(*(tab.sit_through(dealt) for tab in tabs))

    started: asyncio.Future[int] = loop.create_future()
    path, form = f"{room.get_absolute_url()}start/", {"game": "hunt", "seconds": ROUND_SECONDS}
    Link(port, host.session).send(
        path, {**form}, GIVE_UP_SECONDS, lambda status, _: started.set_result(status)
    )
    await started
    dealt.set_result(await asyncio.to_thread(_read_deal))
    await asyncio.wait_for(playing, ROUND_SECONDS + GIVE_UP_SECONDS)
    for tab in tabs:
        tab.link.close()
    return tabs, dealt.result()


def _read_deal() -> Deal:
    heat = Heat.objects.select_related("puzzle").get()
    connection.close()
    puzzle = heat.puzzle
    answers = [a for a in puzzle.game.answers(puzzle.board, listed_lexicon()) if a.familiar]
    assert heat.deadline
    path = f"/hunt/play/{puzzle.key}/moves/"
    return Deal(path, puzzle.board.letters, answers, heat.deadline.timestamp())


async def _sleep_until(moment: float) -> None:
    await asyncio.sleep(moment - time.time())


if __name__ == "__main__":
    main()
