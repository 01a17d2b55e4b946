import math
import os
import shutil
from pathlib import Path

import pytest
from django.conf import settings
from django.contrib.auth.models import Group
from hypothesis import settings as hypothesis_settings

from lexicon import live, snapshots
from lexicon.lists import load_lists
from lexicon.live import listed_lexicon
from lexicon.workbench.reviewers import GROUP_NAME
from puzzles.core.access import find_puzzle
from puzzles.limits import rates
from tests.playing import Browser
from tests.support.harness import Site

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        asks_for_database = {"db", "transactional_db", "live_server"} & set(item.fixturenames)
        if asks_for_database or item.get_closest_marker("django_db"):
            item.add_marker(pytest.mark.database)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    strict = os.environ.get("LETTERLOFT_TEST_STRICT")
    if strict and report.skipped and item.get_closest_marker("browser"):
        report.outcome, report.longrepr = "failed", f"A browser test must run: {report.longrepr}"
    return report


def pytest_terminal_summary(terminalreporter):
    reasons = {str(report.longrepr[-1]) for report in terminalreporter.stats.get("skipped", [])}
    for reason in sorted(reasons):
        if "NOT TESTED" in reason:
            terminalreporter.write_sep("!", reason.removeprefix("Skipped: "), red=True, bold=True)


@pytest.fixture(scope="session")
def shared():
    """The folder of reference lists and known answers that turns the conformance tests on."""
    folder = os.environ.get("LETTERLOFT_TEST_SHARED")
    if not folder:
        pytest.skip("LETTERLOFT_TEST_SHARED is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def reference(shared):
    return load_lists(shared / "reference")


@pytest.fixture(scope="session")
def shipped():
    return listed_lexicon()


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
    find_puzzle.cache_clear()


@pytest.fixture(scope="session")
def make_site(tmp_path_factory, shipped):
    """Makes a real server, to use in a `with`. Keyword arguments are its environment."""
    assert shipped.graph

    collected = []

    def make(**environment):
        folder = tmp_path_factory.mktemp("site")
        # Saves each server the seconds that building the word graph takes.
        shutil.copytree(settings.WORDLISTS_CACHE_DIR, folder / "cache")
        # And those that compressing the static files takes, once any server has done it.
        if done := next((each for each in collected if (each / ".collected").exists()), None):
            shutil.copytree(done, folder / "static")
        collected.append(folder / "static")
        return Site(folder, **environment)

    return make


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
