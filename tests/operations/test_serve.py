"""One server's first start on SQLite, with its limits as they are shipped."""

import re

import pytest

from puzzles.core.links import names_on_network
from puzzles.operations.management.commands.serve import _path_advice
from tests.operations import races
from tests.operations.remote import Remote


@pytest.fixture(scope="module")
def site(quick_site):
    with quick_site(first_start=True, LETTERLOFT_LIMIT_FACTOR="1") as running:
        yield running


def test_it_prints_its_address_and_little_else(site):
    assert Remote(site).request("/no-such-page/").status == 404
    lines = site.log.read_text().splitlines()
    assert lines[0] == f"Letterloft is at {site.url}/"
    assert len(lines) == 4


@pytest.mark.parametrize("race", races.ALL)
def test_races(site, race):
    race([site])


def test_a_second_server_cannot_share_its_port(site):
    refused = site.run("serve", "--port", str(site.port))
    assert refused.returncode == 1
    assert re.fullmatch(f".*Port {site.port} is already in use.*\n", refused.stderr)


def test_a_restore_waits_until_it_has_stopped(site, tmp_path):
    site.manage("backup", str(tmp_path / "backup"))
    assert "Stop it first" in site.run("restore", "--replace", str(tmp_path / "backup")).stderr


def test_unused_builds_of_htmx_are_left_out(site):
    names = {path.name for path in (site.data_dir / "collected-static" / "django_htmx").iterdir()}
    assert "htmx-2.min.js" in names
    assert not [name for name in names if name.startswith(("htmax", "htmx-4", "ext"))]


def test_an_error_reaches_the_log(site):
    table = Remote(site).open("/hive/standard/7/")
    site.sql("UPDATE core_puzzle SET stored_board = '{}' WHERE number = 7")
    reply = table.remote.request(table.path)
    assert reply.status == 500
    assert "Traceback" not in reply.text
    assert re.search(r"ERROR .*/hive/standard/7/\nTraceback", site.log.read_text())


def test_it_warns_of_a_path_that_a_proxy_must_not_strip(settings):
    def is_warned_of(path):
        settings.PUBLIC_PATH = path
        return "must not strip" in _path_advice()

    clashing = ["/hive", "/stats", "/accounts", "/admin", "/logo", "/static", "/r", "/p", "/print"]
    others = ["", "/games", "/printer", "/year-5/hive"]
    assert list(filter(is_warned_of, clashing + others)) == clashing


def test_a_phone_is_never_sent_to_loopback():
    names = names_on_network()
    assert names
    assert not [name for name in names if name.startswith(("127.", "0.", "localhost"))]
