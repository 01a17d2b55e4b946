import runpy
from types import SimpleNamespace

import pytest

from tests.support.harness import ROOT


@pytest.fixture(scope="session")
def catalogues():
    """The functions of scripts/catalogues."""
    return SimpleNamespace(**runpy.run_path(str(ROOT / "scripts/catalogues")))


@pytest.fixture(scope="session")
def source(catalogues):
    return catalogues.source_messages()
