"""The queries that every move runs while it holds the lock.

They are plain SQL because the ORM takes longer to build them than the database takes to run them,
and on SQLite that lock is the whole site's. The `throughput` benchmark shows the difference.
"""

import json
from collections.abc import Mapping
from datetime import datetime

from django.db import connection

from puzzles.accounts.models import Player
from puzzles.core.models import Puzzle, Round
from puzzles.kit import Play

ROUND_FIELDS = {field.name: field for field in Round._meta.concrete_fields}


def lock_round(player: Player, puzzle: Puzzle, attempt: int) -> Round | None:
    """As `select_for_update`. On SQLite, the transaction took the lock as it began."""
    columns = ", ".join(field.column for field in ROUND_FIELDS.values())
    lock = "FOR UPDATE" if connection.features.has_select_for_update else ""
    rounds = Round.objects.raw(
        f"SELECT {columns} FROM core_round"
        f" WHERE player_id = %s AND puzzle_id = %s AND attempt = %s {lock}",
        [player.pk, puzzle.pk, attempt],
    )
    return next(iter(rounds), None)


def load_history(round_: Round | None) -> dict[str, Play]:
    if round_ is None:
        return {}
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT key, kind, word, points, trail, overtime FROM core_move"
            " WHERE round_id = %s ORDER BY number",
            [round_.pk],
        )
        return {
            key: Play(kind, word, points, tuple(json.loads(trail)), overtime)
            for key, kind, word, points, trail, overtime in cursor.fetchall()
        }


def add_move(round_: Round, number: int, key: str, play: Play, now: datetime) -> None:
    made_at = connection.ops.adapt_datetimefield_value(now)
    kind, word, points, trail, overtime = play
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO core_move"
            " (round_id, number, key, made_at, kind, word, points, trail, overtime)"
            " VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s)",
            [round_.pk, number, key, made_at, kind, word, points, json.dumps(trail), overtime],
        )


def update_round(round_: Round, changes: Mapping[str, object]) -> None:
    """As `save(update_fields=...)`, without its signals."""
    if not changes:
        return
    vars(round_).update(changes)
    assignments = ", ".join(f"{connection.ops.quote_name(name)} = %s" for name in changes)
    values = [ROUND_FIELDS[name].get_db_prep_save(changes[name], connection) for name in changes]
    with connection.cursor() as cursor:
        cursor.execute(f"UPDATE core_round SET {assignments} WHERE id = %s", [*values, round_.pk])
