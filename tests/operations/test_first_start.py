"""`serve` leaves migrating and parsing to a child process, which the operator need not know."""

import lzma
from pathlib import Path

import pytest

from puzzles.operations.management.commands.serve import _is_prepared
from tests.operations.remote import wait_for
from tests.releases import kept
from tests.support.harness import Site, child_ids


def test_a_restart_needs_no_child_until_the_lists_change(db, shipped, settings, tmp_path):
    assert shipped.graph
    assert _is_prepared()
    for name in ("validation.txt", "familiar.txt"):
        (tmp_path / name).write_text(tmp_path.name)
    settings.WORDLISTS_DIR = tmp_path
    assert not _is_prepared()


@pytest.mark.server
def test_an_upgrade_that_fails_says_why_once(tmp_path):
    site = Site(tmp_path, LETTERLOFT_HOUSEKEEPING="on")
    site.environment["LETTERLOFT_BACKUP_DIR"] = str(site.sqlite_file / "no folder")
    site.sqlite_file.write_bytes(
        lzma.decompress((kept.FOLDER / "1.0" / kept.DATABASE).read_bytes())
    )
    done = site.run("serve", "--port", str(site.port))
    [line] = done.stderr.splitlines()
    assert (done.returncode, "Cannot back up" in line) == (1, True)


@pytest.mark.server
def test_stopping_a_first_start_stops_its_child(tmp_path):
    site = Site(tmp_path)
    site.launch()
    wait_for(site.sqlite_file.exists)
    wait_for(lambda: site.sql("SELECT name FROM sqlite_master"))
    [child] = child_ids(site.process.pid)
    site.stop()
    assert site.process.returncode == 0
    assert not Path(f"/proc/{child}").exists()
    assert site.log.read_text() == ""
