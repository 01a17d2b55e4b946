import os
from contextlib import ExitStack

import pytest

from tests.browser.checks import PATIENCE_MS, PHONE, watch_console
from tests.operations.conftest import installed
from tests.support import engines
from tests.support.harness import NoChromium, chromium
from tests.support.hosts import host_site
from tests.support.orca import orca

FLAGS = (
    # No page lives long enough to repay the optimising compilers, or many small collections.
    "--js-flags=--no-opt --no-maglev --single-threaded --min-semi-space-size=32",
    # Each frame and each request passes through one process fewer.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
)
# Animations and the service worker are a third of the browser's work, so a test asks for them.
CONTEXT = {"timezone_id": "UTC", "reduced_motion": "reduce", "service_workers": "block"}


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="package")
def browser():
    try:
        with chromium(*FLAGS, prefer_shell=True) as launched:
            yield launched
    except NoChromium as error:
        if os.environ.get("LETTERLOFT_TEST_STRICT"):
            raise
        pytest.skip(str(error))


@pytest.fixture(scope="package")
def newspaper():
    """Another site, which may frame ours."""
    with host_site() as running:
        yield running


@pytest.fixture(scope="package")
def site(browser, make_site, newspaper):
    """One server for the browser tests. A test that changes words or settings makes its own."""
    with make_site(LETTERLOFT_EMBED_ORIGINS=newspaper.origin) as running:
        yield running


@pytest.fixture
def new_page(browser, request):
    """Opens a page in a browser of its own. An error in its console fails the test."""
    contexts, errors, defaults = [], [], dict(CONTEXT)
    for mark in request.node.iter_markers("browser_context_args"):
        defaults |= mark.kwargs

    def open_page(**options):
        context = browser.new_context(**defaults | options)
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


@pytest.fixture(scope="module")
def running_orca():
    with engines.dead_end() as outside, ExitStack() as running:
        yield installed(lambda: running.enter_context(orca(outside.proxy)))
    assert outside.requests == []


@pytest.fixture
def listener(running_orca):
    """Orca and Firefox. `pytest -rP` shows the transcript."""
    del running_orca.transcript[:-1]
    yield running_orca
    print(running_orca)
