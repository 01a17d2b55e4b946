"""Moments when much is asked at once: a cold start, a class's last second, and a long batch."""

import asyncio
import json
import math
import resource
import time
from collections import Counter
from collections.abc import Coroutine
from datetime import timedelta
from itertools import count
from typing import Any

from django.utils import timezone

from benchmarks import figures
from benchmarks.load import PATIENCE_SECONDS, Request, request, send_all
from benchmarks.regulars import Regular, make_site
from benchmarks.tabs import Link, MoveQueue
from lexicon.live import listed_lexicon
from puzzles.core.dealing import daily_puzzle, practice_puzzle
from puzzles.core.models import Move, Puzzle, Round
from puzzles.core.registry import games
from puzzles.games.chute.rules import drop, format_columns
from tests.support import scratch
from tests.support.harness import Site

OPENERS = 200
CLASS_SIZE, WORDS_EACH = 40, 30
HISTORY, BATCH = 4790, 200
MOVE_MS = 300
# Each move goes to either worker, so it takes several players to be sure of meeting a busy one.
BYSTANDERS = 6
SECONDS_BETWEEN_MOVES = 0.2


def main() -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(4096, most_files), most_files))
    # With the limits that a real site has.
    with Site(scratch.DATA_DIR) as site:
        _cold_start(site)
    with make_site() as site:
        bystanders = [Regular() for _ in range(BYSTANDERS)]
        _endings(site, bystanders)
        _long_batch(site, bystanders)


def _cold_start(site: Site) -> None:
    async def open_daily(slug: str) -> int:
        status: asyncio.Future[int] = asyncio.Future()
        link = Link(site.port, session="")
        link.send(
            f"/{slug}/daily/", None, PATIENCE_SECONDS, lambda code, _: status.set_result(code)
        )
        await status
        link.close()
        return status.result()

    async def open_all() -> list[int]:
        return await asyncio.gather(*(open_daily(slug) for _ in range(OPENERS) for slug in games()))

    began = time.perf_counter()
    statuses = Counter(asyncio.run(open_all()))
    took = time.perf_counter() - began
    what = (
        f"Dailies not served, of {statuses.total()} opened at once on a cold start ({took:.1f} s)"
    )
    figures.under(what, statuses.total() - statuses[200], 1, "")


def _endings(site: Site, bystanders: list[Regular]) -> None:
    daily = daily_puzzle(games()["hunt"], timezone.localdate())
    answers = daily.game.answers(daily.board, listed_lexicon())[-WORDS_EACH:]
    moves = [{"kind": "start"}, *({"word": each.word, "trail": each.trail} for each in answers)]
    pupils = [Regular() for _ in range(CLASS_SIZE)]
    asyncio.run(send_all(site.port, [_batch(each, daily, 0, moves) for each in pupils], math.inf))
    past = timezone.now() - timedelta(seconds=1)
    Round.objects.filter(puzzle=daily).update(deadline=past, closes_at=past)

    async def end(pupil: Regular, delay: float) -> None:
        await asyncio.sleep(delay)
        link = Link(site.port, pupil.session)
        queue = MoveQueue(link, f"/hunt/play/{daily.key}/moves/", pupil.tag, len(moves))
        # A page whose clock has run out asks each second, until it has its ending.
        async with asyncio.timeout(PATIENCE_SECONDS):
            for tenths in count():
                if queue.phase == "over":
                    return link.close()
                if tenths % 10 == 0:
                    queue.sync()
                await asyncio.sleep(0.1)

    async def end_all() -> None:
        await asyncio.gather(*(end(each, n / CLASS_SIZE) for n, each in enumerate(pupils)))

    _meanwhile(f"{CLASS_SIZE} timed Hunts end in one second", site, bystanders, end_all())


def _long_batch(site: Site, bystanders: list[Regular]) -> None:
    player, puzzle = Regular(), practice_puzzle(games()["chute"], "standard", 1)
    columns, trail = puzzle.board.columns, puzzle.board.routes[0][0].trail
    there_and_back = [
        {"trail": trail, "at": format_columns(columns)},
        {"kind": "undo", "at": format_columns(drop(columns, trail))},
    ]
    asyncio.run(send_all(site.port, [_batch(player, puzzle, 0, there_and_back)], math.inf))
    stored = Move.objects.filter(round__puzzle=puzzle)
    pair = list(
        stored.order_by("number").values("round_id", "made_at", "kind", "word", "trail", "points")
    )
    Move.objects.bulk_create(
        Move(**pair[index % 2], number=index + 1, key=f"old{index}") for index in range(2, HISTORY)
    )
    batch = _batch(player, puzzle, HISTORY, there_and_back * (BATCH // 2))
    what = f"{BATCH} undo and redo moves come in one request, on a Chute round of {HISTORY:,}"
    _meanwhile(what, site, bystanders, send_all(site.port, [batch], math.inf))
    if stored.count() != HISTORY + BATCH:
        raise RuntimeError("The batch was not stored.")


def _batch(player: Regular, puzzle: Puzzle, version: int, moves: list[Any]) -> Request:
    keyed = [{"key": f"move{number}", **move} for number, move in enumerate(moves, version)]
    form = {"owner": player.tag, "version": version, "phase": "playing", "moves": json.dumps(keyed)}
    path = f"/{puzzle.slug}/play/{puzzle.key}/moves/"
    return request(path, form, 'data-verdict="accepted"', player.session)


def _meanwhile(
    what: str, site: Site, bystanders: list[Regular], rush: Coroutine[Any, Any, object]
) -> None:
    """Reports the slowest move that other players make during a rush."""

    async def keep_moving(player: Regular, delay: float, until: asyncio.Task[object]) -> float:
        await asyncio.sleep(delay)
        took = [0.0]
        while not until.done():
            took += await send_all(site.port, [next(player.moves)], math.inf)
            await asyncio.sleep(SECONDS_BETWEEN_MOVES)
        return max(took)

    async def measure() -> tuple[float, float]:
        for player in bystanders:
            await send_all(site.port, [next(player.moves)], math.inf)
        began, task = time.perf_counter(), asyncio.create_task(rush)
        gap = SECONDS_BETWEEN_MOVES / BYSTANDERS
        moving = asyncio.gather(*(keep_moving(p, n * gap, task) for n, p in enumerate(bystanders)))
        await task
        return time.perf_counter() - began, max(await moving)

    seconds, slowest = asyncio.run(measure())
    figures.under(f"The slowest other move while {what} ({seconds:.2f} s)", slowest, MOVE_MS, " ms")


if __name__ == "__main__":
    main()
