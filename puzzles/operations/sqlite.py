"""Keeps a SQLite database private, and its checkpoints apart from its writes."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from django.db import connection as default_connection
from django.db.backends.base.base import BaseDatabaseWrapper

from puzzles.env import make_private
from puzzles.services import WAL_BYTES


def keep_private(connection: BaseDatabaseWrapper, **kwargs: Any) -> None:
    """SQLite gives later side files the database's own permissions."""
    if connection.vendor == "sqlite":
        for suffix in ("", "-wal", "-shm"):
            make_private(Path(f"{connection.settings_dict['NAME']}{suffix}"))


def checkpoint(**kwargs: Any) -> None:
    """Copies a long write-ahead log into the database, while holding the write lock.

    SQLite's own checkpoints are switched off. They run beside other connections' writes, which
    before 3.51.3 can lose commits: https://sqlite.org/wal.html#walresetbug
    """
    if default_connection.vendor != "sqlite":
        return
    name = default_connection.settings_dict["NAME"]
    # If the lock is taken or the disk is full, the next request tries again.
    with suppress(FileNotFoundError, sqlite3.OperationalError):
        if Path(f"{name}-wal").stat().st_size > WAL_BYTES:
            # A connection cannot checkpoint in a transaction of its own, so it takes two.
            with (
                closing(sqlite3.connect(name, timeout=0)) as lock,
                closing(sqlite3.connect(name, timeout=0)) as copier,
            ):
                lock.execute("BEGIN IMMEDIATE")
                copier.execute("PRAGMA wal_checkpoint(PASSIVE)")
