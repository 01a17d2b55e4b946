"""A newly migrated SQLite database to copy, since migrating one takes seconds."""

import hashlib
import sqlite3
import sys
import tempfile
from contextlib import closing
from functools import cache
from importlib.metadata import version
from pathlib import Path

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


def migrated_database(language: str = "en") -> Path:
    """Made once, for every process of this run and of later ones."""
    kept = FOLDER / f"{language}-{_fingerprint()}.sqlite3"
    FOLDER.mkdir(parents=True, exist_ok=True)
    with file_lock(FOLDER / f"{language}.lock"):
        if not kept.exists():
            for outdated in FOLDER.glob(f"{language}-{'?' * 16}.sqlite3"):
                outdated.unlink()
            with tempfile.TemporaryDirectory(dir=FOLDER) as folder:
                site = Site(Path(folder), LETTERLOFT_LANGUAGE=language)
                site.manage("migrate", "--skip-checks")
                # Closing the last connection moves the write-ahead log into the file.
                with closing(sqlite3.connect(site.sqlite_file)) as database:
                    database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                site.sqlite_file.replace(kept)
    return kept


class MigratedSite(Site):
    """Serves from a copy, unless it has a database by then. Commands still meet an empty folder."""

    def launch(self, *arguments: str) -> None:
        self.copy_tables()
        super().launch(*arguments)

    def copy_tables(self) -> None:
        """Leaves the site as `migrate` would have."""
        if "DATABASE_URL" not in self.environment and not self.sqlite_file.exists():
            language = self.environment.get("LETTERLOFT_LANGUAGE", "en")
            self.sqlite_file.write_bytes(migrated_database(language).read_bytes())
