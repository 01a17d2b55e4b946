"""Pages that come back into view after the world has moved on."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import expect_found
from tests.support.hands import answers, open_puzzle, type_word

RESUME = "document.dispatchEvent(new Event('visibilitychange'))"
COME_BACK = "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))"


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


@pytest.mark.parametrize("path", ["/", "/hive/", "/stats/"])
def test_a_page_that_is_gone_back_to_shows_the_progress_since(page, site, shipped, path):
    page.goto(site.url + path)
    before = page.text_content("main")
    game = page.context.new_page()
    open_puzzle(game, f"{site.url}/hive/daily/")
    word = answers(game, shipped)[-1].word
    type_word(game, word)
    expect_found(game, [word])
    page.evaluate(COME_BACK)
    expect(page.locator("main")).not_to_have_text(before)


def test_a_page_that_is_current_is_left_alone(page, site):
    page.goto(f"{site.url}/hunt/")
    page.fill("[name=number]", "42")
    page.evaluate("window.loaded = true")
    with page.expect_request_finished(lambda request: request.url == page.url):
        page.evaluate(RESUME)
    page.wait_for_timeout(500)
    assert page.evaluate("window.loaded")


def test_the_offline_page_goes_back_to_the_round_by_itself(page, make_site, shipped):
    page.context.failures_expected = True
    with make_site(workers=1) as site:
        open_puzzle(page, f"{site.url}/hive/standard/1/")
        word = answers(page, shipped)[0].word
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        site.stop()
        type_word(page, word)
        page.reload()
        with page.expect_navigation():
            page.get_by_role("link", name="Try again").click()
        expect(page.get_by_role("heading", name="You’re offline")).to_be_visible()
        assert page.url == f"{site.url}/hive/standard/1/"
        site.start()
        expect_found(page, [word])


@pytest.mark.parametrize("slug", ["hunt", "hive"])
def test_a_page_on_a_redealt_daily_goes_on_to_the_new_one(page, make_site, slug):
    page.context.failures_expected = True
    with make_site(workers=1) as site:
        page.goto(f"{site.url}/{slug}/daily/")
        old = page.get_attribute("#move", "action")
        site.sql("DELETE FROM core_puzzle")
        if slug == "hunt":
            page.click("[data-start]")
        else:
            page.wait_for_selector('[data-tile][tabindex="0"]')
            type_word(page, "tile")
        expect(page.locator("#status")).to_contain_text("That puzzle was replaced")
        assert page.get_attribute("#move", "action") != old
