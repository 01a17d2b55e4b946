"""Two taps on a button, on a link so slow that the second comes before the answer."""

import re
import secrets
import time
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PASSWORD, PHONE, sign_up_reviewer, with_service_worker
from tests.support.links import BadLink

PUT_AT = """(button, [x, y]) => Object.assign(button.style,
    { position: "fixed", zIndex: 9, left: `${x - 20}px`, top: `${y - 20}px` })"""


@pytest.fixture(params=["script", "no script"])
def phone(request, new_page):
    return new_page(**PHONE, java_script_enabled=request.param == "script")


@pytest.fixture
def link(site):
    with BadLink(site) as link:
        yield link


def tap_twice(page, link, name):
    button = page.get_by_role("button", name=name, exact=True)
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    link.round_trip = 1
    with page.expect_event("load"):
        for _ in range(2):
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            time.sleep(0.25)
        link.round_trip = 0


def fill(page, **fields):
    for name, value in fields.items():
        page.fill(f"[name={name}]", value)


def count(site, table):
    return site.sql(f"SELECT count(*) FROM {table}")[0][0]


def test_an_account_a_group_a_duel_and_a_new_password_are_each_made_once(site, link, phone):
    name = f"player{secrets.token_hex(4)}"
    phone.goto(f"{link.url}/accounts/signup/")
    fill(phone, username=name, email=f"{name}@example.org", password1=PASSWORD, password2=PASSWORD)
    tap_twice(phone, link, "Sign up")
    expect(phone.locator("#menu-title")).to_have_text(name)

    before = [count(site, "leaderboards_group"), count(site, "duels_duel")]
    phone.goto(f"{link.url}/groups/")
    fill(phone, name="Attic club")
    tap_twice(phone, link, "Create group")
    phone.goto(f"{link.url}/duels/")
    tap_twice(phone, link, "New duel")
    after = [count(site, "leaderboards_group"), count(site, "duels_duel")]
    assert after == [each + 1 for each in before]

    phone.goto(f"{link.url}/accounts/password/change/")
    fill(phone, oldpassword=PASSWORD, password1=PASSWORD * 2, password2=PASSWORD * 2)
    tap_twice(phone, link, "Change password")
    expect(phone.get_by_text("Your password is changed.")).to_be_visible()
    expect(phone.locator("#menu-title")).to_have_text(name)

    phone.context.clear_cookies()
    phone.goto(link.url + site.manage("resetlink", name).split()[-1])
    fill(phone, password1=PASSWORD, password2=PASSWORD)
    tap_twice(phone, link, "Change password")
    expect(phone.locator("h1")).to_have_text("All set")


def test_the_workbench_stores_one_change(page, make_site):
    with make_site(workers=1) as site, BadLink(site) as link:
        sign_up_reviewer(page, site)
        page.goto(f"{link.url}/admin/lexicon/word/?q=apple")
        page.get_by_label("Tick every word on this page").check()
        page.get_by_label("New status").select_option("blocked")
        page.get_by_label("Reason").fill("A test")
        posts = []
        page.on("request", lambda request: request.method == "POST" and posts.append(request))
        tap_twice(page, link, "Change ticked words")
        assert (len(posts), count(site, "lexicon_change")) == (1, 1)


@with_service_worker
def test_a_form_works_again_after_back_and_after_a_failure(site, page):
    page.context.failures_expected = True
    before = count(site, "duels_duel")
    page.goto(f"{site.url}/duels/")
    for offline in (False, False, True, False):
        page.context.set_offline(offline)
        with page.expect_event("requestfailed") if offline else page.expect_navigation():
            page.get_by_role("button", name="New duel").click()
        if offline:
            page.wait_for_url("chrome-error://**")
        page.context.set_offline(False)
        page.go_back()
    assert count(site, "duels_duel") == before + 3


def test_a_page_that_the_browser_kept_for_back_sends_a_new_form(site, page):
    before = count(site, "duels_duel")
    page.goto(f"{site.url}/duels/")
    # Playwright switches that cache off. A form sent to another tab leaves its page alive too.
    page.evaluate("document.querySelector('main form').target = '_blank'")
    # With no news of itself, the page does not reload.
    page.route(f"{site.url}/duels/", lambda route: route.fulfill(status=204))
    for _ in range(2):
        with page.context.expect_page() as opened:
            page.get_by_role("button", name="New duel").click()
        opened.value.wait_for_url(re.compile("/duels/.+"))
        page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    assert count(site, "duels_duel") == before + 2


def test_a_download_can_be_had_again(site, page):
    page.goto(f"{site.url}/accounts/")
    for _ in range(2):
        with page.expect_download():
            page.get_by_role("button", name="Download").click()
        expect(page.locator("form[aria-busy]")).to_have_count(0)


def test_an_htmx_form_is_sent_once_and_then_works_again(site, page):
    page.goto(f"{site.url}/words/apple/")
    form, sent = page.locator("form[hx-post]").first, []
    page.route("**/appeal/**", lambda route: sent.append(route))
    for answered in range(2):
        with page.expect_request("**/appeal/**"):
            form.get_by_role("button").click()
        form.get_by_role("button").click()
        sent[answered].fulfill(status=204)
        expect(form).not_to_have_class(re.compile("htmx-request"))
    assert len(sent) == 2


@pytest.mark.parametrize(
    ("address", "button"),
    [("/hunt/classic/1/", "[data-start]"), ("/chute/", '.daily a[href="/chute/daily/"]')],
)
def test_the_second_tap_does_not_play_on_the_board_that_replaces_a_button(
    site, new_page, address, button
):
    phone = new_page(**PHONE)
    # The taps are 200 ms apart by the page's clock, however long the board takes to come.
    now = datetime.now(UTC)
    phone.clock.set_fixed_time(now)
    phone.goto(site.url + address)
    x, y = 140, 450
    phone.locator(button).evaluate(PUT_AT, [x, y])
    phone.touchscreen.tap(x, y)
    phone.wait_for_selector('[data-tile][tabindex="0"]')
    for later, lit in ((0.2, 0), (1, 1)):
        phone.clock.set_fixed_time(now + timedelta(seconds=later))
        phone.touchscreen.tap(x, y)
        assert phone.locator("[data-tile][data-lit]").count() == lit
