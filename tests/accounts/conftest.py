import pytest

from tests.accounts.steps import sign_up
from tests.playing import Browser


@pytest.fixture(autouse=True)
def _public_address(settings):
    """A site mails no link without one."""
    settings.PUBLIC_URL = "http://testserver"


@pytest.fixture
def carol(db):
    """A player who signed up through the form, and so has a password and an email address."""
    browser = Browser()
    sign_up(browser, "carol", "carol@example.org", remember="on")
    return browser
