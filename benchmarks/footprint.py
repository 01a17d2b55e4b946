"""A worker's memory with every game warm, and how soon a restarted server answers."""

import asyncio
import gc
import re
import time
from importlib import import_module
from pathlib import Path
from statistics import median
from timeit import timeit

from benchmarks import figures
from benchmarks.load import crowd, request
from benchmarks.regulars import Regular, make_site
from puzzles.core.registry import games

RESTARTS = 5
CLIENTS = 8


def main() -> None:
    players = [Regular() for _ in range(CLIENTS)]
    pages = [
        request(f"/{slug}/{game.daily_mode}/{number}/", None, "200 OK")
        for number in range(5)
        for slug, game in games().items()
    ]
    with make_site() as site:
        restarts = []
        for _ in range(RESTARTS):
            site.stop()
            began = time.perf_counter()
            site.start()
            asyncio.run(crowd(site.port, [iter(pages[:1])], 60))
            restarts.append(time.perf_counter() - began)
        figures.under("A game page after a restart", median(restarts), 3, " s")

        asyncio.run(crowd(site.port, [iter(pages) for _ in players], 60))
        asyncio.run(crowd(site.port, [player.moves for player in players], 5))
        largest = max(map(megabytes, site.worker_ids()))
        figures.under("The largest worker, shared pages included", largest, 150, " MB")
    time_a_collection()


def time_a_collection() -> None:
    """No request is served meanwhile. It also unshares every page that it writes to."""
    import_module("puzzles.wsgi")
    figures.under("A full garbage collection", timeit(gc.collect, number=1) * 1000, 100, " ms")
    gc.unfreeze()
    print(f"  Without gc.freeze(): {timeit(gc.collect, number=1) * 1000:.0f} ms")


def megabytes(process: int, measure: str = "VmRSS") -> float:
    [kibibytes] = re.findall(rf"{measure}:\s+(\d+)", Path(f"/proc/{process}/status").read_text())
    return int(kibibytes) * 1024 / 1e6


if __name__ == "__main__":
    main()
