"""Every release's database and backup must read today as they did when they were made."""

import json
import lzma
import os
import subprocess
import sys

import pytest
from django.conf import settings

from tests.releases import kept
from tests.support.harness import ROOT

RELEASES = sorted(path.parent for path in kept.FOLDER.glob(f"*/{kept.DATABASE}"))


def run(data, *arguments, database=""):
    """Runs Python on a site of its own, whichever database the suite is using."""
    environment = os.environ | {
        "LETTERLOFT_DATA_DIR": str(data),
        "DJANGO_SETTINGS_MODULE": "puzzles.settings",
        "DATABASE_URL": database,
        "REDIS_URL": "",
    }
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def migrate(release, data):
    database = lzma.decompress((release / kept.DATABASE).read_bytes())
    (data / "letterloft.sqlite3").write_bytes(database)
    (data / "secret-key").write_text(kept.SECRET_KEY)
    run(data, "manage.py", "migrate")


def restore(release, data, database=""):
    run(data, "manage.py", "restore", release / kept.BACKUP, database=database)


@pytest.fixture
def data(tmp_path, shipped):
    assert shipped.graph
    (tmp_path / "cache").symlink_to(settings.WORDLISTS_CACHE_DIR)
    return tmp_path


def test_the_first_release_is_kept():
    assert kept.FOLDER / "1.0" in RELEASES


@pytest.mark.server
@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_database_reads_as_it_did(release, data):
    migrate(release, data)
    check_reading(release, data)


def test_the_first_backup_reads_as_it_did_on_postgresql(data, postgres):
    """Its rows go through every later migration there."""
    database = postgres.new_database()
    restore(RELEASES[0], data, database)
    check_reading(RELEASES[0], data, database)


@pytest.mark.server
@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name)
def test_a_later_backup_reads_as_it_did(release, data):
    restore(release, data)
    check_reading(release, data)


def check_reading(release, data, database=""):
    seen = json.loads(run(data, "-m", "tests.releases.read", release, database=database))

    expected = expected_of(release)
    # A later release may add tables, and the reader may learn to look at more.
    seen["rows"] = {table: seen["rows"].get(table) for table in expected["rows"]}
    assert {part: seen[part] for part in expected} == expected


def expected_of(release):
    shown, corrections = (release / kept.EXPECTED).read_text(), release / kept.CORRECTED
    for correction in json.loads(corrections.read_text()) if corrections.exists() else []:
        assert shown.count(correction["was"]) == 1
        shown = shown.replace(correction["was"], correction["is"])
    return json.loads(shown)
