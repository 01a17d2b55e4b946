"""Lets processes that start at once take turns."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.files import locks
from django.db import connection

# PostgreSQL names an advisory lock by a number, and keeps those of each database apart.
SCHEMA_LOCK = int.from_bytes(b"loft")


@contextmanager
def schema_lock() -> Iterator[None]:
    """Held by one process at a time, and let go if it dies."""
    if connection.vendor == "sqlite":
        with file_lock(Path(f"{connection.settings_dict['NAME']}.lock")):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [SCHEMA_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [SCHEMA_LOCK])


@contextmanager
def file_lock(path: Path) -> Iterator[None]:
    with path.open("a") as file:
        locks.lock(file, locks.LOCK_EX)
        yield
