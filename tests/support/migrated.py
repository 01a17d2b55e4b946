"""Newly migrated databases to copy, since migrating one takes seconds."""

import hashlib
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from functools import cache
from importlib.metadata import version
from pathlib import Path

from lexicon.languages import LANGUAGES
from puzzles.web.locks import file_lock
from tests.support.harness import ROOT, Site

FOLDER = ROOT / ".pytest_cache" / "migrated"
# All that decides what `migrate` makes: the tables, the permissions and the reviewers' group.
SOURCES = ("migrations/*.py", "models.py", "models/*.py", "apps.py", "settings.py", "reviewers.py")


@cache
def _fingerprint() -> str:
    digest = hashlib.sha256(
        f"{sys.version} {version('django')} {version('django-allauth')}".encode()
    )
    for package in ("lexicon", "puzzles"):
        for path in sorted(path for name in SOURCES for path in (ROOT / package).rglob(name)):
            digest.update(bytes(path.relative_to(ROOT)) + path.read_bytes())
    return digest.hexdigest()[:16]


def made_once(suffix: str, make: Callable[[Path], Path]) -> Path:
    """The file that `make` leaves in a folder, kept for every process of this run and later."""
    kept = FOLDER / f"{_fingerprint()}.{suffix}"
    FOLDER.mkdir(parents=True, exist_ok=True)
    with file_lock(FOLDER / f"{suffix}.lock"):
        if not kept.exists():
            for outdated in FOLDER.glob(f"*.{suffix}"):
                outdated.unlink()
            with tempfile.TemporaryDirectory(dir=FOLDER) as folder:
                make(Path(folder)).replace(kept)
    return kept


def migrated_database() -> Path:
    """On SQLite, and in English."""

    def migrate(folder: Path) -> Path:
        site = Site(folder)
        site.manage("migrate", "--skip-checks")
        # Closing the last connection moves the write-ahead log into the file.
        with closing(sqlite3.connect(site.sqlite_file)) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return site.sqlite_file

    return made_once("sqlite3", migrate)


def copy_migrated(target: Path, language: str) -> None:
    """Leaves what `migrate` would have, on a site in that language."""
    shutil.copyfile(migrated_database(), target)
    with closing(sqlite3.connect(target)) as database, database:
        database.execute("UPDATE lexicon_storedlanguage SET code = ?", [LANGUAGES[language].base])


class MigratedSite(Site):
    """Serves from a copy, unless it has a database by then. Commands still meet an empty folder."""

    def launch(self, *arguments: str) -> None:
        self.copy_tables()
        super().launch(*arguments)

    def copy_tables(self) -> None:
        if "DATABASE_URL" not in self.environment and not self.sqlite_file.exists():
            copy_migrated(self.sqlite_file, self.environment.get("LETTERLOFT_LANGUAGE", "en"))
