"""Serves the current folder's checkout, and loads it for a second each time it is asked.

`releases.py` runs this file in other commits too, so it uses only what they all have.
"""

import asyncio
import importlib
import json
import sys
import time
from pathlib import Path

TURN_SECONDS = 1


def main() -> None:
    """Each kind of request named on standard input is answered with the number served a second."""
    from benchmarks.load import crowd
    from benchmarks.regulars import Regular, make_site
    from benchmarks.throughput import CLIENTS

    players = [Regular() for _ in range(CLIENTS)]
    with make_site() as site:
        print(json.dumps("ready"), flush=True)
        for kind in map(str.strip, sys.stdin):
            clients = [getattr(player, kind) for player in players]
            began = time.perf_counter()
            served = asyncio.run(crowd(site.port, clients, TURN_SECONDS))
            print(len(served) / (time.perf_counter() - began), flush=True)


if __name__ == "__main__":
    is_first_release = Path("benchmarks/scratch.py").exists()
    importlib.import_module("benchmarks.scratch" if is_first_release else "tests.support.scratch")
    main()
