"""SQLite on a small disk of its own, which only the server's processes have mounted."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.operations.remote import Remote
from tests.support.migrated import migrated_database

MOUNT = 'mount -t tmpfs -o size=16m tmpfs "$0" && {} && exec "$@"'


@pytest.fixture
def on_small_disk(quick_site, tmp_path):
    def make(then="true"):
        mount = ("unshare", "--map-root-user", "--mount", "sh", "-c", MOUNT.format(then), tmp_path)
        if not shutil.which("unshare") or subprocess.call([*mount, "true"]):
            pytest.skip("NOT TESTED, because this system lets no test mount a small disk")
        site = quick_site(DATABASE_URL=f"sqlite:///{tmp_path}/site.sqlite3")
        site.command = (*mount, *site.command)
        return site

    return make


@pytest.fixture
def site(on_small_disk):
    with on_small_disk(then=f'cp "{migrated_database()}" "$0/site.sqlite3"') as running:
        yield running


def health(site):
    reply = Remote(site).request("/healthz")
    return reply.status, json.loads(reply.text)


def test_a_full_disk_is_named_until_there_is_room(site, tmp_path):
    player = Remote(site).sign_up("alice")
    filler = Path(f"/proc/{site.process.pid}/root{tmp_path}/filler")
    with pytest.raises(OSError, match="No space left"):
        filler.write_bytes(bytes(17_000_000))
    assert health(site) == (503, {"database": "disk full"})

    # The first few may fit in room that SQLite already has.
    logins = (Remote(site).log_in("alice") for _ in range(200))
    refused = next(reply for reply in logins if reply.status != 302)
    for reply in (refused, Remote(site).log_in("alice"), player.request("/wheel/daily/")):
        assert reply.status == 503
        assert "disk is full" in reply.text

    logged = site.log.read_text()
    assert {player.request("/wheel/daily/").status for _ in range(50)} == {503}
    assert site.log.read_text().removeprefix(logged).count("\n") <= site.workers

    filler.unlink()
    assert health(site) == (200, {"database": "ok"})
    assert player.request("/wheel/daily/").status == 200


def test_a_start_on_a_full_disk_says_so(on_small_disk):
    site = on_small_disk(then='fallocate --length 16m "$0/filler"')
    done = site.run("serve", "--port", str(site.port))
    assert (done.returncode, done.stderr.endswith("is full. Make room on it.\n")) == (1, True)
