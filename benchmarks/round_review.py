"""Times the review of a crowded daily, and the solver on the hardest grids we know.

It runs in process on a scratch SQLite database.
"""

import random
from functools import partial
from typing import Any

from django.contrib.auth.models import User
from django.db import connection, transaction
from django.test import Client, override_settings

from benchmarks.pages import logged_in, report
from lexicon.live import current_lexicon
from puzzles.accounts.visitors import visitor_of
from puzzles.core.dealing import daily_puzzle
from puzzles.core.registry import games
from puzzles.core.rounds import play
from puzzles.kit import END, START, MoveRequest
from tests.support.histories import fill_crowd

CROWD = 100_000
WORDS_A_ROUND = 20
GRIDS = {
    "an ordinary 4×4": "teamrsinlodequit",
    "36 common letters": "rsclsddeiaeagntrpsiaesoelmidcrsetans",
    "one letter": "e" * 36,
    "countless trails": "esesesslsnsseseseessnslseseseessslsn",
}


@override_settings(SECRET_KEY="the same daily for every run on one date", LIMIT_FACTOR=10)
def main() -> None:
    client, mine = _play_the_daily()
    review = partial(client.get, "/hunt/daily/")
    report("review, alone", review)
    for name, grid in GRIDS.items():
        report(f"solver, {name}", partial(client.get, f"/hunt/solver/?letters={grid}"), target=None)

    _add_crowd(mine)
    assert "a sample" in report(f"review, {CROWD:,} rounds", review)
    # The worst case: the search for finished rounds passes every one of them.
    mine.puzzle.rounds.exclude(pk=mine.pk).update(closes_at=None)
    report("review, all of them open", review)


def _play_the_daily() -> tuple[Client, Any]:
    client = logged_in(User.objects.create_user("benchmark"))
    visitor = visitor_of(client.get("/").wsgi_request)
    daily = daily_puzzle(games()["hunt"], visitor.today)
    answers = daily.game.answers(daily.board, current_lexicon())
    words = [MoveRequest(word=each.word, key=each.word) for each in answers[-WORDS_A_ROUND:]]
    moves = [MoveRequest(START, key="1"), *words, MoveRequest(END, key="2")]
    print(f"A Word Hunt daily of {len(answers)} words")
    return client, play(daily, visitor, 1, moves)[0].round


def _add_crowd(mine: Any) -> None:
    """Copies of one round, each with its own run of the daily's words."""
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


if __name__ == "__main__":
    main()
