import re

import pytest
from playwright.sync_api import expect

from tests.accounts.provider import ITS_WARNINGS, running_provider
from tests.browser.checks import check_accessibility

pytestmark = pytest.mark.filterwarnings(ITS_WARNINGS)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def check_page(page, heading):
    expect(page.locator("h1")).to_have_text(heading)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    check_accessibility(page)


def test_a_guest_logs_in_at_a_provider(phone, make_site):
    # The provider's page asks another host for its styles.
    phone.context.route(re.compile("^https:"), lambda route: route.fulfill(content_type="text/css"))
    phone.context.route("**/favicon.ico", lambda route: route.fulfill())
    with running_provider() as provider, make_site(workers=1, **provider.environment) as site:
        provider.describe("pupil-7", preferred_username="dora")
        phone.goto(f"{site.url}/hunt/daily/")
        phone.click("[data-start]")
        expect(phone.locator("[data-tile]").first).to_be_visible()
        phone.goto(f"{site.url}/accounts/login/")
        check_page(phone, "Log in")

        press(phone, "Continue with School")
        press(phone, "Deny")
        check_page(phone, "Login cancelled")
        phone.goto(f"{site.url}/accounts/login/?next=/stats/")
        press(phone, "Continue with School")
        phone.fill("[name=sub][type=text]", "pupil-7")
        press(phone, "Authorize")
        check_page(phone, "Choose a username")
        press(phone, "Create my account")
        phone.wait_for_url(f"{site.url}/stats/")
    assert site.sql(
        "SELECT username FROM core_round JOIN accounts_player ON accounts_player.id = player_id"
        " JOIN auth_user ON auth_user.id = user_id"
    ) == [("dora",)]
    assert site.sql("SELECT provider, uid FROM socialaccount_socialaccount") == [("sso", "pupil-7")]
