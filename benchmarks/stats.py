"""Times the pages that read a player's whole history, and its download and deletion.

It runs in process on a scratch SQLite database. The long history is the hardest of its size: every
round is a daily, so all of them bear on a streak.
"""

import os
import tempfile
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import django

ROUNDS = 5000
CROWD = 100_000
RUNS = 15
TARGET_MS = 100
PAGES = ["/stats/", "/", "/wheel/archive/"]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            LETTERLOFT_DATA_DIR=folder, DATABASE_URL="", DJANGO_SETTINGS_MODULE="puzzles.settings"
        )
        django.setup()
        client = _prepare()
        report("login page", partial(type(client)().get, "/accounts/login/"), RUNS, "for scale")
        for url in PAGES:
            report(url, partial(client.get, url), RUNS, f"target {TARGET_MS} ms")
        report("download", partial(client.post, "/accounts/download/"), 1, "no target")
        delete = partial(client.post, "/accounts/delete/", {"sure": "on"}, follow=True)
        report("deletion", delete, 1, "no target")
        _check_deleted()


def _prepare() -> Any:
    from django.contrib.auth.models import User
    from django.core.management import call_command
    from django.test import Client

    from benchmarks.histories import fill_crowd, fill_history
    from lexicon.commands import ensure_database
    from puzzles.accounts.models import Player
    from puzzles.core.models import Move
    from puzzles.core.registry import games

    ensure_database()
    call_command("collectstatic", interactive=False, verbosity=0)
    user = User.objects.create_user("benchmark")
    player = Player.objects.create(user=user)
    fill_history(player, ROUNDS // len(games()))
    fill_crowd(player.rounds.filter(puzzle__slug="wheel").latest("started_on"), CROWD)
    print(
        f"A player with {player.rounds.count():,} rounds and {Move.objects.count():,} moves,"
        f" and {CROWD:,} other rounds on one of today's dailies"
    )
    client = Client(SERVER_NAME="localhost")
    client.force_login(user)
    client.get("/stats/")
    return client


def report(name: str, request: Callable[[], Any], runs: int, target: str) -> None:
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    elapsed, cpu = [], []
    for _ in range(runs):
        with CaptureQueriesContext(connection) as queries:
            began, cpu_began = time.perf_counter(), time.process_time()
            response = request()
            elapsed.append(1000 * (time.perf_counter() - began))
            cpu.append(1000 * (time.process_time() - cpu_began))
        assert response.status_code == 200
    print(
        f"{name:16} {median(elapsed):6.0f} ms ({target}), {median(cpu):.0f} ms of CPU,"
        f" {len(queries)} queries, {len(response.content) / 1000:,.0f} KB"
    )


def _check_deleted() -> None:
    from puzzles.core.models import Move, Round

    assert (Round.objects.count(), Move.objects.count()) == (CROWD, 0)


if __name__ == "__main__":
    main()
