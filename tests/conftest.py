import os
from pathlib import Path

import pytest
from hypothesis import settings as hypothesis_settings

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
