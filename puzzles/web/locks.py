"""Lets processes that start at once take turns."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError
from django.db import connection

# PostgreSQL names an advisory lock by a number, and keeps those of each database apart.
SCHEMA_LOCK = int.from_bytes(b"loft")
HOUSEKEEPING_LOCK = SCHEMA_LOCK + 1


def schema_lock() -> AbstractContextManager[None]:
    return _database_lock(SCHEMA_LOCK, ".lock")


def housekeeping_lock() -> AbstractContextManager[None]:
    return _database_lock(HOUSEKEEPING_LOCK, ".housekeeping.lock")


@contextmanager
def _database_lock(number: int, suffix: str) -> Iterator[None]:
    """Held by one process at a time, on any server, and let go if it dies."""
    if connection.vendor == "sqlite":
        with file_lock(Path(f"{connection.settings_dict['NAME']}{suffix}")):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [number])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [number])


@contextmanager
def file_lock(path: Path) -> Iterator[None]:
    with path.open("a") as file:
        locks.lock(file, locks.LOCK_EX)
        yield


@contextmanager
def site_lock(*, alone: bool) -> Iterator[None]:
    """Keeps a restore and a server from using one data folder at once."""
    with (settings.DATA_DIR / "site.lock").open("a+") as file:
        if not locks.lock(file, (locks.LOCK_EX if alone else locks.LOCK_SH) | locks.LOCK_NB):
            raise CommandError(
                "Letterloft is running on this data folder. Stop it first."
                if alone
                else "A backup is being restored. Wait until that has finished."
            )
        yield
