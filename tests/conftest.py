import gc
import math
import os
import shutil
from pathlib import Path

import pytest
from django.conf import settings
from django.contrib.auth.models import Group
from django.db import connection
from hypothesis import settings as hypothesis_settings

from lexicon import live, snapshots
from lexicon.lists import load_lists
from lexicon.live import listed_lexicon
from lexicon.workbench.reviewers import GROUP_NAME
from puzzles.core.access import cached_puzzle
from puzzles.web import rates
from puzzles.web.locks import file_lock
from tests.markers import markers_for
from tests.playing import Browser
from tests.support.harness import Site
from tests.support.migrated import MigratedSite, migrated_database

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")

# At Python's own threshold, the collector walks the word graphs again and again.
gc.set_threshold(50_000)
# The same, for each process that a test starts.
STARTUP = str(Path(__file__).parent / "support" / "startup")
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [STARTUP, os.environ.get("PYTHONPATH")]))


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        for marker in markers_for(item):
            item.add_marker(marker)
    yield
    if hasattr(config, "workerinput"):
        put_slow_files_first(items)


def pytest_collection_finish():
    """The modules and tests stay to the end, so no collection need walk them again."""
    gc.freeze()


def put_slow_files_first(items):
    """So that no core is idle at the end of a run."""
    # Whole folders, since a worker that leaves one closes its browser and its server.
    browser = {item.path.parent for item in items if item.get_closest_marker("browser")}
    server = {item.path for item in items if item.get_closest_marker("server")}

    def place(item):
        path = item.path
        covers_whole_site = path.parent == Path(__file__).parent
        return (path.parent not in browser, path not in server, not covers_whole_site, path)

    items.sort(key=place)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    strict = os.environ.get("LETTERLOFT_TEST_STRICT")
    # One with `skipif` lacks nothing: it runs only when asked for.
    is_due = item.get_closest_marker("browser") and not item.get_closest_marker("skipif")
    if strict and report.skipped and is_due:
        report.outcome, report.longrepr = "failed", f"A browser test must run: {report.longrepr}"
    return report


def pytest_terminal_summary(terminalreporter):
    reasons = {str(report.longrepr[-1]) for report in terminalreporter.stats.get("skipped", [])}
    for reason in sorted(reasons):
        if "NOT TESTED" in reason:
            terminalreporter.write_sep("!", reason.removeprefix("Skipped: "), red=True, bold=True)


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings):
    """On SQLite, Django finds its test database already migrated."""
    if connection.vendor != "sqlite":
        return False
    shutil.copy(migrated_database(), connection.settings_dict["TEST"]["NAME"])
    return True


@pytest.fixture(scope="session")
def shared():
    """The folder of reference lists and known answers that turns the conformance tests on."""
    folder = os.environ.get("LETTERLOFT_TEST_SHARED")
    if not folder:
        pytest.skip("LETTERLOFT_TEST_SHARED is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def reference(shared):
    return load_lists(shared / "reference", settings.WORDLISTS_CACHE_DIR)


@pytest.fixture(scope="session")
def shipped():
    # One worker fills the cache, and the others read it.
    with file_lock(settings.WORDLISTS_CACHE_DIR / "shipped.lock"):
        lexicon = listed_lexicon()
        assert lexicon.graph
    return lexicon


@pytest.fixture(autouse=True)
def _own_decisions(request, monkeypatch):
    """Each test sees its own decisions alone, and with no database it sees the word lists."""
    live.forget_decisions()
    # Only the first call and a decision cause a poll, so query counts do not depend on the clock.
    monkeypatch.setattr(live, "POLL_SECONDS", math.inf)
    if not request.node.get_closest_marker("database"):
        monkeypatch.setattr(snapshots, "latest_revision", lambda: 0)


@pytest.fixture(autouse=True)
def _same_dailies(request):
    """A daily comes from the secret and the date, and a test must get the same one in every run."""
    if request.node.get_closest_marker("database"):
        request.getfixturevalue("settings").SECRET_KEY = "deals the same dailies in every run"
        request.getfixturevalue("time_machine").move_to("2027-03-01T12:00Z")


@pytest.fixture(autouse=True)
def _own_limits():
    """Every test comes from one address, and must not use up another's allowance."""
    rates.counts.clear()


@pytest.fixture(autouse=True)
def _own_puzzles():
    """A custom board has one key all day, and its row goes with the test that made it."""
    cached_puzzle.cache_clear()


@pytest.fixture(scope="session")
def make_site(tmp_path_factory, shipped):
    """Makes a real server, to use in a `with`. Keyword arguments are its environment.

    With `first_start`, it makes its own tables and collects its own static files.
    """
    collected = []

    def make(*, first_start=False, **environment):
        folder = tmp_path_factory.mktemp("site")
        # Saves each server the seconds that building the word graph takes.
        (folder / "cache").symlink_to(settings.WORDLISTS_CACHE_DIR)
        if first_start:
            return Site(folder, **environment)
        # And those that compressing the static files takes, once any server has done it.
        if done := next((each for each in collected if (each / ".collected").exists()), None):
            shutil.copytree(done, folder / settings.STATIC_ROOT.name)
        collected.append(folder / settings.STATIC_ROOT.name)
        return MigratedSite(folder, **environment)

    return make


@pytest.fixture
def client():
    """In place of pytest-django's, so that its requests are admitted as a server's are."""
    return Browser()


@pytest.fixture
def admin_client(admin_user):
    browser = Browser()
    browser.user = admin_user
    browser.force_login(admin_user)
    return browser


@pytest.fixture
def alice(db):
    """A player with an account, who plays through the views."""
    return Browser.logged_in("alice")


@pytest.fixture
def bob(db):
    return Browser.logged_in("bob")


@pytest.fixture
def rita(db):
    """A player who is also a word reviewer."""
    browser = Browser.logged_in("rita")
    browser.user.groups.add(Group.objects.get(name=GROUP_NAME))
    return browser


@pytest.fixture
def guest(db):
    return Browser()
