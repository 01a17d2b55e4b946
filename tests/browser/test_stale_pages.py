"""Pages that come back into view after the world has moved on."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import expect_found, with_service_worker
from tests.support.hands import answers, open_puzzle, type_word

RESUME = "document.dispatchEvent(new Event('visibilitychange'))"
COME_BACK = "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))"
INSTALL = """() => new Promise((waitUntil) => {
  const addEventListener = (type, listener) => type === "install" && listener({ waitUntil });
  const self = { addEventListener, skipWaiting() {} };
  %s
}).catch(() => "failed")"""


def test_a_resumed_home_page_turns_to_the_new_date(page, site):
    # These two zones are always on different dates, so moving from one to the other is a midnight.
    page.goto(site.url)
    page.evaluate("document.cookie = 'zone=Pacific%2FPago_Pago; path=/'")
    page.add_init_script("Intl.DateTimeFormat = () => ({ resolvedOptions: () => ({}) })")
    page.reload()
    yesterday = page.text_content(".masthead .eyebrow")
    page.evaluate("document.cookie = 'zone=Pacific%2FKiritimati; path=/'")
    page.evaluate(RESUME)
    expect(page.locator(".masthead .eyebrow")).not_to_have_text(yesterday)


def test_a_page_that_is_gone_back_to_shows_the_progress_since(page, site, shipped):
    before = {}
    for path in ("/", "/hive/", "/stats/"):
        tab = page.context.new_page()
        tab.goto(site.url + path)
        before[tab] = tab.text_content("main")
    open_puzzle(page, f"{site.url}/hive/daily/")
    word = answers(page, shipped)[-1].word
    type_word(page, word)
    expect_found(page, [word])
    for tab, text in before.items():
        tab.evaluate(COME_BACK)
        expect(tab.locator("main")).not_to_have_text(text)


def test_a_page_that_is_current_is_left_alone(page, site):
    page.goto(f"{site.url}/hunt/")
    page.fill("[name=number]", "42")
    page.evaluate("window.loaded = true")
    with page.expect_request_finished(lambda request: request.url == page.url):
        page.evaluate(RESUME)
    page.wait_for_timeout(500)
    assert page.evaluate("window.loaded")


@pytest.fixture(scope="module")
def own_site(browser, make_site):
    """One to stop, and to delete puzzles from."""
    with make_site(workers=1) as running:
        yield running


@with_service_worker
def test_the_site_installs_and_its_offline_page_goes_back_to_the_round(page, own_site, shipped):
    page.context.failures_expected = True
    page.goto(own_site.url)
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    session = page.context.new_cdp_session(page)
    problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [each["errorId"] for each in problems if each["errorId"] != "in-incognito"] == []
    worker = page.request.get(f"{own_site.url}/worker.js").text()
    open_puzzle(page, f"{own_site.url}/hive/standard/1/")
    word = answers(page, shipped)[0].word

    own_site.stop()
    try:
        type_word(page, word)
        page.reload()
        # An update that begins just as the network goes must leave the offline page in place.
        assert page.evaluate(INSTALL % worker) == "failed"
        with page.expect_navigation():
            page.get_by_role("link", name="Try again").click()
        expect(page.get_by_role("heading", name="You’re offline")).to_be_visible()
        assert page.url == f"{own_site.url}/hive/standard/1/"
    finally:
        own_site.start()
    expect_found(page, [word])


def test_a_page_on_a_redealt_daily_goes_on_to_the_new_one(page, own_site):
    page.context.failures_expected = True
    for slug in ("hunt", "hive"):
        page.goto(f"{own_site.url}/{slug}/daily/")
        old = page.get_attribute("#move", "action")
        own_site.sql("DELETE FROM core_puzzle WHERE slug = ? AND date IS NOT NULL", [slug])
        if slug == "hunt":
            page.click("[data-start]")
        else:
            page.wait_for_selector('[data-tile][tabindex="0"]')
            type_word(page, "tile")
        expect(page.locator("#status")).to_contain_text("That puzzle was replaced")
        assert page.get_attribute("#move", "action") != old
