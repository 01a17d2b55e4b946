"""SQLite on a small disk of its own, which only the server's processes have mounted."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.operations.remote import Remote

MOUNT = 'mount -t tmpfs -o size=16m tmpfs "$0" && exec "$@"'


@pytest.fixture
def site(quick_site, tmp_path):
    on_small_disk = ("unshare", "--map-root-user", "--mount", "sh", "-c", MOUNT, str(tmp_path))
    if not shutil.which("unshare") or subprocess.call([*on_small_disk, "true"]):
        pytest.skip("NOT TESTED, because this system lets no test mount a small disk")
    site = quick_site(DATABASE_URL=f"sqlite:///{tmp_path}/site.sqlite3")
    site.command = (*on_small_disk, *site.command)
    with site:
        yield site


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

    filler.unlink()
    assert health(site) == (200, {"database": "ok"})
    assert player.request("/wheel/daily/").status == 200
