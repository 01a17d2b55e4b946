import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.conf import settings
from django.core.cache import caches
from django.db import connection

from puzzles.env import stored_secret
from puzzles.operations import sqlite
from puzzles.services import WAL_BYTES

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="About SQLite alone"),
]


def file(suffix=""):
    return Path(f"{connection.settings_dict['NAME']}{suffix}")


def pragma(name):
    with connection.cursor() as cursor:
        return cursor.execute(f"PRAGMA {name}").fetchone()[0]


def test_each_commit_is_synced_and_makes_no_checkpoint():
    full = 2
    assert (pragma("synchronous"), pragma("wal_autocheckpoint")) == (full, 0)


def test_a_checkpoint_never_runs_beside_a_write(guest, monkeypatch):
    cache, connect, could_write = caches["default"], sqlite3.connect, []

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(connect(file(), timeout=0)) as other:
                try:
                    could_write.append(bool(other.execute("BEGIN IMMEDIATE")))
                except sqlite3.OperationalError:
                    could_write.append(False)

    def watched(*arguments, **options):
        opened = connect(*arguments, **options)
        opened.set_trace_callback(try_to_write)
        return opened

    monkeypatch.setattr(sqlite.sqlite3, "connect", watched)
    cache.set("large", bytes(WAL_BYTES))
    with closing(connect(file())) as writer:
        writer.execute("BEGIN IMMEDIATE")
        sqlite.checkpoint()
    assert (could_write, file("-wal").stat().st_size > WAL_BYTES) == ([], True)

    guest.get("/robots.txt")
    cache.set("small", 1)
    assert (could_write, file("-wal").stat().st_size <= WAL_BYTES) == ([False], True)


def test_the_database_and_the_key_become_private():
    files = [file(), file("-wal"), file("-shm"), settings.SECRET_KEY_FILE]
    with closing(sqlite3.connect(file())) as other:
        other.execute("SELECT * FROM core_round")
        for each in files:
            each.chmod(0o644)
        connection.close()
        connection.connect()
        stored_secret(settings.SECRET_KEY_FILE)
        assert [each.stat().st_mode & 0o777 for each in files] == [0o600] * 4
