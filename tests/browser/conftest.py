import os

import pytest

from tests.browser.checks import PATIENCE_MS, PHONE, watch_console
from tests.support.harness import NoChromium, chromium


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="package")
def browser():
    try:
        with chromium(prefer_shell=True) as launched:
            yield launched
    except NoChromium as error:
        if os.environ.get("LETTERLOFT_TEST_STRICT"):
            raise
        pytest.skip(str(error))


@pytest.fixture(scope="package")
def site(browser, make_site):
    """One server for the browser tests. A test that changes words or settings makes its own."""
    with make_site() as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Opens a page in a browser of its own. An error in its console fails the test."""
    contexts, errors = [], []

    def open_page(**options):
        context = browser.new_context(**{"timezone_id": "UTC", **options})
        context.set_default_timeout(PATIENCE_MS)
        context.on("page", lambda page: watch_console(page, errors))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page(viewport={"width": 1280, "height": 800})


@pytest.fixture
def phone(new_page):
    return new_page(**PHONE)
