"""The statements that every move runs while it holds the lock.

They are plain SQL because the ORM would take longer to build them than the database takes to run
them, and on SQLite that lock is the whole site's.
"""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, cast

from django.db import connection
from django.db.models import Field

from puzzles.accounts.models import Player
from puzzles.core.models import Puzzle, Round
from puzzles.kit import Play, Trail
from puzzles.plumbing import sql

# A round's moves by their keys, in the order played.
History = dict[str, Play]
# In a shared history, this begins the key of another player's move. No page may send it.
TEAMMATE = "*"
ROUND_COLUMNS = [field.attname for field in Round._meta.concrete_fields]


def lock_round(player: Player, puzzle: Puzzle, attempt: int) -> Round | None:
    """As `select_for_update`. On SQLite, the transaction took the lock as it began."""
    lock = "FOR UPDATE" if connection.features.has_select_for_update else ""
    found = sql.rows(
        f"SELECT {', '.join(ROUND_COLUMNS)} FROM core_round"
        f" WHERE player_id = %s AND puzzle_id = %s AND attempt = %s {lock}",
        player.pk,
        puzzle.pk,
        attempt,
    )
    if not found:
        return None
    return Round.from_db(connection.alias, ROUND_COLUMNS, list(map(_as_loaded, found[0])))


def load_history(round_: Round | None) -> History:
    if round_ is None:
        return {}
    moves = sql.rows(
        "SELECT key, kind, word, points, trail, overtime FROM core_move"
        " WHERE round_id = %s ORDER BY number",
        round_.pk,
    )
    return {
        key: Play(kind, word, points, _read_trail(trail), overtime)
        for key, kind, word, points, trail, overtime in moves
    }


def lock_puzzle(puzzle: Puzzle) -> None:
    """Makes all who share a puzzle's moves take turns."""
    if connection.features.has_select_for_update:
        sql.rows("SELECT 1 FROM core_puzzle WHERE id = %s FOR NO KEY UPDATE", puzzle.pk)


def history_at(puzzle: Puzzle, round_: Round | None) -> History:
    """A round's own moves, or everyone's if the puzzle's kind shares them."""
    if not puzzle.policy.shares_moves:
        return load_history(round_)
    own = round_.pk if round_ else None
    moves = sql.rows(
        "SELECT round_id, key, kind, word, points, trail, overtime FROM core_move"
        " JOIN core_round ON core_round.id = round_id"
        " WHERE puzzle_id = %s ORDER BY core_move.id",
        puzzle.pk,
    )
    return {
        (key if by == own else f"{TEAMMATE}{by} {key}"): Play(
            kind, word, points, _read_trail(trail), overtime
        )
        for by, key, kind, word, points, trail, overtime in moves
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
    with connection.cursor() as cursor:
        cursor.execute(
            f"UPDATE core_round SET {assignments} WHERE id = %s",
            [*(_as_stored(name, value) for name, value in changes.items()), round_.pk],
        )


def _as_stored(name: str, value: object) -> Any:
    return cast("Field[Any, Any]", Round._meta.get_field(name)).get_db_prep_save(value, connection)


def _as_loaded(value: object) -> object:
    """SQLite keeps a time without its zone."""
    return value.replace(tzinfo=UTC) if isinstance(value, datetime) else value


@lru_cache(maxsize=4096)
def _read_trail(stored: str) -> Trail:
    return tuple(json.loads(stored))
