"""Importing this sets Django up on a data folder that lasts as long as the process."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

import django
from django.conf import settings

from puzzles.web.commands import ensure_database
from tests.support.migrated import copy_migrated

DATA_DIR = Path(tempfile.mkdtemp(prefix="letterloft-benchmark-"))
atexit.register(shutil.rmtree, DATA_DIR, ignore_errors=True)

os.environ.update(
    LETTERLOFT_DATA_DIR=str(DATA_DIR),
    DATABASE_URL="",
    REDIS_URL="",
    DJANGO_SETTINGS_MODULE="puzzles.settings",
)
django.setup()
copy_migrated(DATA_DIR / "letterloft.sqlite3", settings.WORD_LANGUAGE.code)
ensure_database()
