"""Moves and read-outs a second against a minimal view, and moves while the site is busy."""

import asyncio
import random
import subprocess
import time
from collections.abc import Iterator
from itertools import cycle

from django.contrib.auth import get_user_model
from django.contrib.auth.hashers import make_password

from benchmarks import figures
from benchmarks.load import Request, crowd, request, send_all
from benchmarks.regulars import Regular, make_site
from lexicon.live import listed_lexicon
from puzzles.core.dealing import practice_puzzle
from puzzles.core.registry import games
from puzzles.games.chute.rules import drop, format_columns, playable_grid
from puzzles.games.hunt.solver import solve
from tests.support.harness import MANAGE, Site

CLIENTS = 16
# The three kinds of request take turns, so that a slow spell of the machine hits them alike.
TURNS, TURN_SECONDS = 5, 2
LOGINS = 40
COACHED_PLAYERS = 4
IMPORTED_WORDS = 300_000
MAX_BUSY_SECONDS = 180
PASSWORD = "a benchmark's password"


def main() -> None:
    players = [Regular() for _ in range(CLIENTS)]
    with make_site() as site:
        _compare(site, players)
        _while_busy(site, players)


def _compare(site: Site, players: list[Regular]) -> None:
    took: dict[str, list[float]] = {"baselines": [], "moves": [], "readouts": []}
    seconds = dict.fromkeys(took, 0.0)
    for turn in range(TURNS + 1):
        for kind in took:
            began = time.perf_counter()
            clients = [getattr(player, kind) for player in players]
            times = asyncio.run(crowd(site.port, clients, TURN_SECONDS))
            # The first turn only warms up.
            if turn:
                took[kind] += times
                seconds[kind] += time.perf_counter() - began
    rate = {kind: len(took[kind]) / seconds[kind] for kind in took}
    print(", ".join(f"{rate[kind]:.0f} {kind} a second" for kind in rate))
    figures.at_least("Moves against the baseline", rate["moves"] / rate["baselines"], 0.6, "×")
    figures.under("A move at p99", figures.percentile(took["moves"], 99), 150, " ms")
    figures.at_least("Read-outs against it", rate["readouts"] / rate["baselines"], 1.5, "×")


def _while_busy(site: Site, players: list[Regular]) -> None:
    logins, questions = _logins(), [_questions(site) for _ in range(COACHED_PLAYERS)]
    dice = random.Random(1)
    words = ("".join(dice.choices("aeioubcdlmnrst", k=9)) for _ in range(IMPORTED_WORDS))
    upload = site.data_dir / "import.txt"
    upload.write_text("\n".join(words))
    command = [*MANAGE, "words", "import", str(upload), "--status", "valid"]

    async def measure(importing: subprocess.Popen[bytes]) -> list[float]:
        rush = asyncio.gather(*(send_all(site.port, [login], 60) for login in logins))
        coaching = asyncio.create_task(crowd(site.port, questions, MAX_BUSY_SECONDS))
        took: list[float] = []
        give_up = time.monotonic() + MAX_BUSY_SECONDS
        # The workers take the import in during the seconds after it ends.
        for _ in range(3):
            while True:
                took += await crowd(site.port, [player.moves for player in players], 2)
                if (rush.done() and importing.poll() is not None) or time.monotonic() > give_up:
                    break
        await rush
        coaching.cancel()
        return took

    with subprocess.Popen(command, env=site.environment, stdout=subprocess.DEVNULL) as importing:
        took = asyncio.run(measure(importing))
    if importing.returncode:
        raise RuntimeError("The import failed.")
    what = f"A move at p99 during logins, coaching and an import ({len(took)} moves)"
    figures.under(what, figures.percentile(took, 99), 500, " ms")


def _logins() -> list[Request]:
    names, hashed = [f"pupil{number}" for number in range(LOGINS)], make_password(PASSWORD)
    for name in names:
        get_user_model().objects.create(username=name, password=hashed)
    forms: list[dict[str, object]] = [{"login": name, "password": PASSWORD} for name in names]
    return [request("/accounts/login/", form, "302 Found") for form in forms]


def _questions(site: Site) -> Iterator[Request]:
    """A player who has left the stored routes, so that each answer takes a search."""
    player, puzzle = Regular(), practice_puzzle(games()["chute"], "standard", 1)
    columns = puzzle.board.columns
    trail = solve(playable_grid(columns), listed_lexicon())[-1].trail
    moves = [
        player.move(puzzle, 0, trail=trail, at=format_columns(columns)),
        player.move(puzzle, 1, kind="coach", at=format_columns(drop(columns, trail))),
    ]
    asyncio.run(send_all(site.port, moves, 60))
    return cycle(
        [request(f"/chute/play/{puzzle.key}/advice/", None, "data-advice", player.session)]
    )


if __name__ == "__main__":
    main()
