"""Times the review of a crowded daily, and the solver on the hardest grids we know.

It runs in process on a scratch SQLite database.
"""

import os
import random
import tempfile
import time
from statistics import median
from typing import Any

import django

CROWD = 100_000
WORDS_A_ROUND = 20
RUNS = 15
TARGET = "target 100 ms"
GRIDS = {
    "an ordinary 4×4": "teamrsinlodequit",
    "36 common letters": "rsclsddeiaeagntrpsiaesoelmidcrsetans",
    "one letter": "e" * 36,
    "countless trails": "esesesslsnsseseseessnslseseseessslsn",
}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            LETTERLOFT_DATA_DIR=folder,
            LETTERLOFT_SECRET_KEY="the same daily for every run on one date",
            LETTERLOFT_LIMIT_FACTOR="10",
            DATABASE_URL="",
            DJANGO_SETTINGS_MODULE="puzzles.settings",
        )
        django.setup()
        client, mine = _play_the_daily()
        _report("review, alone", client, "/hunt/daily/", TARGET)
        for name, grid in GRIDS.items():
            _report(f"solver, {name}", client, f"/hunt/solver/?letters={grid}", "no target")

        _add_crowd(mine)
        assert "a sample" in _report(f"review, {CROWD:,} rounds", client, "/hunt/daily/", TARGET)
        # The worst case: the search for finished rounds passes every one of them.
        mine.puzzle.rounds.exclude(pk=mine.pk).update(closes_at=None)
        _report("review, all of them open", client, "/hunt/daily/", TARGET)


def _play_the_daily() -> tuple[Any, Any]:
    from django.contrib.auth.models import User
    from django.core.management import call_command
    from django.test import Client

    from lexicon.commands import ensure_database
    from lexicon.live import current_lexicon
    from puzzles.accounts.visitors import visitor_of
    from puzzles.core.dealing import daily_puzzle
    from puzzles.core.moves import END, START, MoveRequest
    from puzzles.core.registry import games
    from puzzles.core.rounds import play

    ensure_database()
    call_command("collectstatic", interactive=False, verbosity=0)
    client = Client(SERVER_NAME="localhost")
    client.force_login(User.objects.create_user("benchmark"))
    visitor = visitor_of(client.get("/").wsgi_request)
    daily = daily_puzzle(games()["hunt"], visitor.today)
    answers = daily.game.answers(daily.board, current_lexicon())
    words = [MoveRequest(word=each.word, key=each.word) for each in answers[-WORDS_A_ROUND:]]
    moves = [MoveRequest(START, key="1"), *words, MoveRequest(END, key="2")]
    print(f"A Word Hunt daily of {len(answers)} words")
    return client, play(daily, visitor, 1, moves)[0].round


def _add_crowd(mine: Any) -> None:
    """Copies of one round, each with its own run of the daily's words."""
    from django.db import connection, transaction

    from benchmarks.histories import fill_crowd

    words = list(mine.puzzle.board.words)
    random.Random(0).shuffle(words)
    with transaction.atomic(), connection.cursor() as cursor:
        fill_crowd(mine, CROWD)
        cursor.execute("CREATE TEMP TABLE words (place INTEGER PRIMARY KEY, word TEXT)")
        cursor.executemany("INSERT INTO words VALUES (%s, %s)", list(enumerate(words * 2)))
        cursor.execute(
            "INSERT INTO core_move"
            " (round_id, number, key, made_at, kind, word, trail, points, overtime)"
            " SELECT r.id, place - r.id %% %s + 1, word, started_at, 'word', word, '[]', 1, FALSE"
            " FROM core_round r CROSS JOIN words"
            " WHERE r.id != %s AND place BETWEEN r.id %% %s AND r.id %% %s + %s",
            [len(words), mine.pk, len(words), len(words), WORDS_A_ROUND - 1],
        )
        print(f"{CROWD:,} more rounds, with {cursor.rowcount:,} moves")


def _report(name: str, client: Any, url: str, target: str) -> str:
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    elapsed, cpu = [], []
    for _ in range(RUNS):
        with CaptureQueriesContext(connection) as queries:
            began, cpu_began = time.perf_counter(), time.process_time()
            response = client.get(url)
            elapsed.append(1000 * (time.perf_counter() - began))
            cpu.append(1000 * (time.process_time() - cpu_began))
        assert response.status_code == 200
    print(
        f"{name:28} {median(elapsed):5.0f} ms ({target}), {median(cpu):.0f} ms of CPU,"
        f" {len(queries)} queries, {len(response.content) / 1000:,.0f} KB"
    )
    return str(response.text)


if __name__ == "__main__":
    main()
