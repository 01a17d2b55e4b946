"""Tells a full disk from the database's other failures."""

import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path

from django.db import connection

# With less room than this, some writes still fit and others fail.
MIN_FREE_BYTES = 1024 * 1024
POSTGRES_DISK_FULL = "53100"


def is_full() -> bool:
    """Only SQLite's disk can be measured from here."""
    if connection.vendor == "sqlite":
        with suppress(OSError):
            folder = Path(connection.settings_dict["NAME"]).parent
            return shutil.disk_usage(folder).free < MIN_FREE_BYTES
    return False


def is_cause_of(error: Exception) -> bool:
    from_driver = error.__cause__
    return (
        getattr(from_driver, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        or getattr(from_driver, "sqlstate", None) == POSTGRES_DISK_FULL
        # SQLite reports some writes to a full disk as a plain I/O error.
        or is_full()
    )
