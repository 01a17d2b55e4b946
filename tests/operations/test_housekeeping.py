"""What a site does by itself each day, and before a migration."""

import lzma
import os
import shutil
import stat
from datetime import timedelta
from io import StringIO
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from puzzles.core.models import Puzzle
from puzzles.core.registry import games
from puzzles.core.scheduling import deal_ahead
from puzzles.operations import housekeeping
from puzzles.operations.backups import automatic, saving
from puzzles.operations.backups.files import read_header
from puzzles.operations.models import DailyJob
from puzzles.operations.secret import adopt_secret_key
from tests.operations.remote import wait_for
from tests.releases import kept
from tests.support.harness import Site

ON = {"LETTERLOFT_HOUSEKEEPING": ""}


@pytest.fixture
def folder(transactional_db, settings, tmp_path, monkeypatch):
    """Where backups go. Dealing is slow, and has a test of its own."""
    monkeypatch.setitem(housekeeping.JOBS, DailyJob.Name.SCHEDULE, lambda: "dealt none")
    settings.BACKUP_DIR = tmp_path / "backups"
    return settings.BACKUP_DIR


@pytest.fixture
def disk(folder, monkeypatch):
    """Has `room` bytes for backups, beyond what they must leave free."""
    disk = SimpleNamespace(room=10**9)

    def usage(path):
        used = sum(file.stat().st_size for file in folder.iterdir())
        return SimpleNamespace(free=saving.SPARE_BYTES + disk.room - used)

    monkeypatch.setattr(shutil, "disk_usage", usage)
    return disk


def run():
    return [job.name for job in housekeeping.run_due_jobs()]


def days_in(folder):
    return sorted(file.name[6:16] for file in folder.glob("daily-*"))


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_each_job_runs_once_a_day_and_catches_up(folder, time_machine):
    everything = ["backup", "cleanup", "schedule"]
    assert run() == everything
    time_machine.move_to("2027-03-02T02:59Z")
    assert run() == []
    time_machine.move_to("2027-03-02T03:01Z")
    assert run() == everything
    time_machine.move_to("2027-04-20T01:00Z")
    assert run() == everything
    assert days_in(folder) == ["2027-03-01", "2027-03-02", "2027-04-20"]
    assert {mode(folder), *map(mode, folder.iterdir())} == {0o700, 0o600}


def test_a_week_is_kept_and_nobody_elses_file_is_deleted(folder, settings, time_machine):
    run()
    (another_sites,) = folder.iterdir()
    mine = folder / "daily-notes.gz"
    mine.write_text("mine")
    settings.SECRET_KEY = "a blank site, started by mistake, has a key of its own"
    adopt_secret_key()
    for _ in range(9):
        time_machine.shift(timedelta(days=1))
        run()
    assert another_sites.exists()
    assert mine.exists()
    assert days_in(folder)[1:-1] == [f"2027-03-{day:02}" for day in range(4, 11)]


def test_the_draft_of_a_killed_backup_is_deleted(folder, time_machine):
    run()
    (made,) = folder.iterdir()
    draft = folder / f".{made.name}.x1y2z3"
    draft.touch()
    os.utime(draft, (0, timezone.now().timestamp()))
    time_machine.shift(timedelta(days=1))
    run()
    assert not draft.exists()


def test_the_oldest_make_way_on_a_small_disk_but_never_the_latest(folder, disk, time_machine):
    run()
    (first,) = folder.iterdir()
    disk.room = first.stat().st_size * 3.5
    for _ in range(4):
        time_machine.shift(timedelta(days=1))
        run()
    assert days_in(folder) == ["2027-03-03", "2027-03-04", "2027-03-05"]

    before, disk.room = set(folder.iterdir()), 0
    time_machine.shift(timedelta(days=1))
    run()
    assert set(folder.iterdir()) == before


def test_a_failure_shows_in_the_log_and_the_admin_until_a_retry_works(disk, admin_client, caplog):
    disk.room = -1
    with pytest.raises(CommandError, match="Still to do: backup"):
        call_command("housekeeping", stdout=StringIO())
    cause = "would leave under 100 MB free"
    assert cause in caplog.text
    assert cause in admin_client.get("/admin/").text

    disk.room = 10**9
    assert run() == ["backup"]
    page = admin_client.get("/admin/").text
    assert cause not in page
    assert "Last backup: 1 March 2027" in page


def test_the_admin_says_when_a_job_has_stopped_running(admin_client, settings):
    DailyJob.objects.create(name="backup", done_at=timezone.now() - timedelta(days=2))
    assert "backup has not finished since 27 February" in admin_client.get("/admin/").text
    settings.HOUSEKEEPING = False
    assert "backup" not in admin_client.get("/admin/").text


def test_it_deals_the_next_days_and_rates_those_that_were_previewed(db, settings, shipped):
    settings.GAMES = ("wheel",)
    today = timezone.localdate()
    deal_ahead(games()["wheel"], today + timedelta(days=9), shipped)
    housekeeping.JOBS[DailyJob.Name.SCHEDULE]()
    rated = {(daily.date - today).days: bool(daily.rating) for daily in Puzzle.objects.all()}
    assert rated == {0: True, 1: True, 2: True, 9: True}


def test_a_migration_that_keeps_failing_leaves_one_backup(folder, time_machine):
    for _ in range(3):
        time_machine.shift(timedelta(seconds=2))
        automatic.back_up_before_migrating(plan=["a step"])
    assert len(list(folder.iterdir())) == 1


def test_switched_off_it_makes_none_before_a_migration(folder, settings):
    settings.HOUSEKEEPING = False
    automatic.back_up_before_migrating(plan=["a step"])
    assert not folder.exists()


@pytest.mark.server
def test_no_command_migrates_without_a_backup(tmp_path):
    database = tmp_path / "letterloft.sqlite3"
    database.write_bytes(lzma.decompress((kept.FOLDER / "1.0" / kept.DATABASE).read_bytes()))
    site = Site(tmp_path, **ON)
    applied = "SELECT app, name FROM django_migrations ORDER BY 1, 2"
    before = site.sql(applied)

    no_folder = Site(tmp_path, LETTERLOFT_BACKUP_DIR=str(database / "x"), **ON)
    for command in ("migrate", "cleanup"):
        assert "Cannot back up" in no_folder.run(command).stderr
        assert site.sql(applied) == before

    site.manage("cleanup")
    (backup,) = tmp_path.glob("backups/before-upgrade-*")
    assert list(map(tuple, read_header(backup).migrations)) == before != site.sql(applied)


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_two_servers_do_the_days_work_once(quick_site, request, database):
    environment = ON | {"LETTERLOFT_GAMES": "scramble"}
    if database == "postgresql":
        environment["DATABASE_URL"] = request.getfixturevalue("postgres").migrated_database()
    first = quick_site(**environment)
    first.copy_tables()
    second = Site(first.data_dir, workers=1, **first.environment)
    second.launch()
    try:
        with first:
            second.wait_until_serving()
            wait_for(lambda: len(first.sql("SELECT * FROM operations_dailyjob")) == 3, seconds=180)
            assert "already done" in first.manage("housekeeping")
    finally:
        second.stop()
    assert len(list(first.data_dir.glob("backups/*"))) == 1
    assert first.sql("SELECT COUNT(*) FROM core_puzzle") == [(housekeeping.DAYS_DEALT,)]
    assert (first.log.read_text() + second.log.read_text()).count("The daily") == 3


@pytest.mark.server
@pytest.mark.parametrize("command", ["cleanup", "housekeeping", "promote ann", "dumpdata"])
def test_a_command_that_needs_a_site_makes_none(tmp_path, command):
    done = Site(tmp_path).run(*command.split())
    assert (done.returncode, "There is no site in" in done.stderr) == (1, True)
    assert not list(tmp_path.glob("*.sqlite3*"))
