import math
import os
from pathlib import Path

import pytest
from hypothesis import settings as hypothesis_settings

from lexicon import live, snapshots
from lexicon.lists import load_lists
from lexicon.live import listed_lexicon

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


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
    asks_for_database = {"db", "transactional_db", "live_server"} & set(request.fixturenames)
    if not asks_for_database and not request.node.get_closest_marker("django_db"):
        monkeypatch.setattr(snapshots, "latest_revision", lambda: 0)
