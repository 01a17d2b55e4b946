import os
import shutil

import pytest
from django.conf import settings

from tests.support.harness import UNLIMITED
from tests.support.services import Nginx, NotInstalled, Postgres, Redis


def installed(service):
    try:
        return service()
    except NotInstalled as error:
        if os.environ.get("LETTERLOFT_TEST_STRICT"):
            raise
        pytest.skip(f"NOT TESTED, because {error}")


@pytest.fixture(scope="session")
def postgres():
    with installed(Postgres) as running:
        yield running


@pytest.fixture(scope="session")
def redis():
    with installed(Redis) as running:
        yield running


@pytest.fixture
def nginx():
    return installed(Nginx)


@pytest.fixture(scope="session")
def quick_site(make_site, tmp_path_factory):
    """Like `make_site`, with no limits, and knowing only familiar words so as to start sooner."""
    lists = tmp_path_factory.mktemp("lists")
    for name in ("familiar.txt", "validation.txt"):
        shutil.copy(settings.WORDLISTS_DIR / "familiar.txt", lists / name)

    def make(**environment):
        return make_site(workers=2, LETTERLOFT_WORDLISTS=str(lists), **UNLIMITED | environment)

    return make
