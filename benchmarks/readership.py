"""Times the editor's readership page on a site with a million rounds at a year's dailies.

It runs in process on a scratch SQLite database. The last three days are counted from their rounds
for each request, and the rest come from the totals that housekeeping stores.
"""

import time
from datetime import timedelta
from functools import partial

from django.contrib.auth.models import User
from django.db import connection, transaction
from django.utils import timezone

from benchmarks.pages import logged_in, report
from puzzles.accounts.models import Player
from puzzles.core.kinds import DAILY
from puzzles.core.models import Puzzle, Round
from puzzles.core.registry import daily_series
from puzzles.editing.readership.totals import store_totals

ROUNDS = 1_000_000
DAYS = 365
TARGET_MS = 300
PAGE = "/admin/readership/daytotal/"

# Each daily is played by every other reader in a window, which moves on a little with each daily.
# So most readers play several games and come back for weeks, and some are new each day.
READERS_GAINED_A_DAILY = 8
FILL = """
    INSERT INTO core_round (
        player_id, puzzle_id, attempt, started_at, started_on, closes_at, won_on, clues_used,
        score, word_count, longest_word, rank, progress, goal, assisted,
        ranked, ranked_progress, ranked_penalty
    )
    SELECT
        reader.id, daily.id, 1, daily.date || ' 00:00:00', daily.date,
        CASE WHEN (reader.id + daily.id) %% 3 = 0 THEN daily.date || ' 00:10:00' END,
        CASE WHEN (reader.id + daily.id) %% 5 < 3 THEN daily.date END,
        (reader.id + daily.id) %% 7 = 0,
        20, 20, '', '', 20, 20, false, false, 0, 0
    FROM core_puzzle daily CROSS JOIN accounts_player reader
    WHERE reader.id >= daily.id * %(gained)s AND reader.id < daily.id * %(gained)s + %(window)s
        AND (reader.id + daily.id) %% 2 = 0
"""


def main(rounds: int = ROUNDS) -> None:
    _fill(rounds)
    assert Round.objects.count() >= rounds
    print(f"{Round.objects.count():,} rounds by {Player.objects.count():,} readers")
    began = time.perf_counter()
    store_totals()
    print(f"Storing a year's totals, as after an upgrade: {time.perf_counter() - began:.1f} s")

    client = logged_in(User.objects.create_superuser("benchmark"))
    today = timezone.localdate()
    year = f"?first={today - timedelta(days=DAYS - 1)}"
    todays_readers = Round.objects.filter(started_on=today).values("player").distinct().count()
    assert f"<td>{todays_readers:,}</td>" in client.get(PAGE).text
    for name, query in [("30 days", ""), ("a year", year), ("one game", f"{year}&game=hive")]:
        report(name, partial(client.get, PAGE + query), target=TARGET_MS)


@transaction.atomic
def _fill(rounds: int) -> None:
    today = timezone.localdate()
    dailies = Puzzle.objects.bulk_create(
        Puzzle(**series.lookup, kind=DAILY.name, date=today - timedelta(days=back), stored_board={})
        for back in reversed(range(DAYS))
        for series in daily_series().values()
    )
    window = 2 * -(-rounds // len(dailies))
    readers = READERS_GAINED_A_DAILY * len(dailies) + window
    Player.objects.bulk_create(Player(guest_tag=f"reader{number}") for number in range(readers))
    with connection.cursor() as cursor:
        cursor.execute(FILL, {"gained": READERS_GAINED_A_DAILY, "window": window})


if __name__ == "__main__":
    main()
