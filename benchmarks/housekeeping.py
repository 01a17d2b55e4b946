"""How long a move waits while a site with 200,000 rounds is backed up and cleaned up."""

import asyncio
import os
import subprocess
import time
from collections.abc import Iterator
from itertools import takewhile

from django.db import connection

from benchmarks import figures
from benchmarks.growth import fill
from benchmarks.load import Request, send_all
from benchmarks.regulars import Regular, make_site
from tests.support.harness import Site

ROUNDS = 200_000
MOVES_A_ROUND = 10
PLAYERS = 20
SECONDS_BETWEEN_MOVES = 0.02


def main() -> None:
    players = [Regular() for _ in range(PLAYERS)]
    connection.close()
    site = make_site()
    fill(site, ROUNDS, MOVES_A_ROUND)
    site.sql("UPDATE accounts_player SET seen_at = datetime('now', '-2 years') WHERE id % 2")
    moves = (move for turn in zip(*(p.moves for p in players), strict=True) for move in turn)
    with site:
        asyncio.run(send_all(site.port, moves, 3))
        alone = asyncio.run(send_all(site.port, moves, 20))
        print(f"With nothing else to do, the slowest of {len(alone):,} moves: {max(alone):.0f} ms")
        _measure(site, moves, "A backup", "backup", str(site.data_dir / "backup.gz"))
        _measure(site, moves, "Deleting half of the guests", "cleanup")
        _measure(site, moves, "A day’s housekeeping after that", "housekeeping")
    [(left,)] = site.sql("SELECT count(*) FROM core_round")
    if left > ROUNDS * 0.6:
        raise RuntimeError(f"The clean-up left {left:,} rounds.")


def _measure(site: Site, moves: Iterator[Request], what: str, *arguments: str) -> None:
    began = time.perf_counter()
    with subprocess.Popen([*site.command, *arguments], env=site.environment) as command:

        def is_running(move: Request) -> bool:
            time.sleep(SECONDS_BETWEEN_MOVES)
            return command.poll() is None

        took = asyncio.run(send_all(site.port, takewhile(is_running, moves), 3600))
    if command.returncode:
        raise RuntimeError(f"{arguments[0]} failed.")
    print(f"{what} took {time.perf_counter() - began:.0f} s, at a load of {os.getloadavg()[0]:.1f}")
    slowest = f"  The slowest of {len(took):,} moves (p99 {figures.percentile(took, 99):.0f} ms)"
    figures.under(slowest, max(took), 500, " ms")


if __name__ == "__main__":
    main()
