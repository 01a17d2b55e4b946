"""A move with a million rounds stored, against the same with a thousand."""

import asyncio
import shutil
from statistics import median

from django.db import connection

from benchmarks import figures
from benchmarks.load import send_all
from benchmarks.regulars import ENVIRONMENT, Regular, hunts, make_site
from puzzles.core.models import Round
from tests.support import scratch
from tests.support.harness import Site

FEW, MANY = 1_000, 1_000_000
ROUNDS_A_PLAYER = 50
MOVES_A_ROUND = 5
TURNS, MOVES_A_TURN = 20, 70


def main() -> None:
    player = Regular()
    moves = [next(player.moves) for _ in range(TURNS * MOVES_A_TURN)]
    connection.close()
    twin = shutil.copytree(scratch.DATA_DIR, scratch.DATA_DIR / "twin")
    sites = {FEW: make_site(), MANY: Site(twin, workers=2, **ENVIRONMENT)}
    for rounds, site in sites.items():
        fill(site, rounds, MOVES_A_ROUND)

    took: dict[int, list[float]] = {FEW: [], MANY: []}
    with sites[FEW], sites[MANY]:
        for start in range(0, len(moves), MOVES_A_TURN):
            for rounds, site in sites.items():
                turn = moves[start : start + MOVES_A_TURN]
                took[rounds] += asyncio.run(send_all(site.port, turn, 60))
    few, many = median(took[FEW]), median(took[MANY])
    what = f"A move with {MANY:,} rounds ({many:.1f} ms) against {FEW:,} ({few:.1f} ms)"
    figures.under(what, many / few, 1.2, "×")


def fill(site: Site, rounds: int, moves_a_round: int) -> None:
    """Guests who have each played the very puzzles that the measured moves are for."""
    last_puzzle = hunts()[ROUNDS_A_PLAYER - 1][0].pk
    series = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
    site.sql(
        f"{series} INSERT INTO accounts_player (guest_tag, created_at, time_zone, plays_overtime)"
        " SELECT i, datetime(), '', 0 FROM n",
        [rounds // ROUNDS_A_PLAYER],
    )
    given = {"player_id": "player.id", "puzzle_id": "puzzle.id", "started_at": "datetime()"}
    given["started_on"] = "date()"
    defaults = {
        str(field.column): field.get_db_prep_save(field.get_default(), connection)
        for field in Round._meta.fields
        if not field.primary_key
    }
    site.sql(
        f"INSERT INTO core_round ({', '.join(defaults)})"
        f" SELECT {', '.join(given.get(column, '?') for column in defaults)}"
        " FROM accounts_player player, core_puzzle puzzle"
        " WHERE player.user_id IS NULL AND puzzle.id <= ?",
        [*(value for column, value in defaults.items() if column not in given), last_puzzle],
    )
    site.sql(
        f"{series} INSERT INTO core_move"
        " (round_id, number, key, made_at, kind, word, trail, points, overtime)"
        " SELECT id, i, hex(randomblob(12)), datetime(), 'word', 'tea', '[0, 1, 2]', 1, 0"
        " FROM core_round CROSS JOIN n",
        [moves_a_round],
    )
    if site.sql("SELECT count(*) FROM core_round") != [(rounds,)]:
        raise RuntimeError(f"The database does not hold {rounds:,} rounds.")


if __name__ == "__main__":
    main()
