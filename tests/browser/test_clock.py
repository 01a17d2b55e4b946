"""The clock, as a player meets it."""

import time
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.checks import expect_found
from tests.support.hands import answers, open_puzzle, type_word

LATEST_ROUND = "(SELECT max(id) FROM core_round)"


def seconds_left(site):
    [[deadline]] = site.sql(f"SELECT deadline FROM core_round WHERE id = {LATEST_ROUND}")
    left = datetime.fromisoformat(deadline).replace(tzinfo=UTC) - datetime.now(UTC)
    return left.total_seconds()


def offer(page):
    return page.get_by_label("Play on after the clock")


def test_a_word_entered_in_overtime_scores_nothing_even_within_the_grace(page, site, shipped):
    page.clock.install()
    page.goto(f"{site.url}/hunt/big/1/")
    with page.expect_response("**/overtime/"):
        offer(page).check()
    open_puzzle(page, page.url)
    word = answers(page, shipped)[0].word
    # A screen reader hears of the last minute once the word being typed is done.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 170)
    page.keyboard.type("q")
    while page.text_content("#clock") >= "1:00":
        page.keyboard.press("q")
        page.clock.run_for(1000)
    expect(page.locator("#announcer")).not_to_contain_text("left")
    page.keyboard.press("Escape")
    page.clock.resume()
    expect(page.locator("#announcer")).to_contain_text("seconds left")
    page.clock.fast_forward("01:01")
    expect(page.locator("#overtime")).to_be_visible()

    def arrive_within_the_grace(route):
        site.sql(f"UPDATE core_round SET deadline = datetime('now') WHERE id = {LATEST_ROUND}")
        route.continue_()

    page.route("**/moves/", arrive_within_the_grace)
    type_word(page, word)
    expect(page.locator("#found")).to_contain_text("overtime")
    expect(page.locator("[data-score]")).to_have_text("0")


@pytest.mark.parametrize("slow_part", ["**/hunt/big/1/", "**/hunt/game*.js"])
def test_a_slow_reload_shows_no_more_time_than_is_left(page, site, slow_part):
    open_puzzle(page, f"{site.url}/hunt/big/1/")

    def delay(route):
        response = route.fetch()
        time.sleep(4)
        route.fulfill(response=response)

    page.route(slow_part, delay)
    with page.expect_response("**/moves/"):
        page.reload()
    page.wait_for_function("() => document.querySelector('#clock').textContent <= '3:56'")
    left = seconds_left(site)
    minutes, seconds = map(int, page.text_content("#clock").split(":"))
    # The delay would leave it four seconds out. Up to one is rounding, and the rest is the reply.
    assert minutes * 60 + seconds < left + 3.5


def test_the_overtime_box_shows_what_was_saved(page, site):
    page.context.failures_expected = True
    page.goto(f"{site.url}/hunt/classic/1/")
    for saved in (False, True):
        page.route("**/overtime/", lambda route: route.abort(), times=1)
        offer(page).click()
        expect(page.locator("#status")).to_contain_text("didn’t go through")
        expect(offer(page)).to_be_checked(checked=saved)
        with page.expect_response("**/overtime/"):
            offer(page).click()
        expect(page.locator("[data-start]")).to_be_enabled()


def test_words_that_an_outage_made_late_are_shown_as_late_after_a_reload_too(page, site, shipped):
    page.context.failures_expected = True
    open_puzzle(page, f"{site.url}/hunt/big/1/")
    *_, in_time, first, second = answers(page, shipped)
    type_word(page, in_time.word)
    expect_found(page, [in_time.word])
    page.context.set_offline(True)
    for answer in (first, second):
        type_word(page, answer.word)
    past = "deadline = started_at, closes_at = started_at"
    site.sql(f"UPDATE core_round SET {past} WHERE id = {LATEST_ROUND}")

    late = f"{first.word}, {second.word}".upper()
    for come_back in (lambda: page.context.set_offline(False), page.reload):
        come_back()
        expect(page.locator("#late")).to_have_text(f"Too late to count: {late}")
        expect(page.locator("[data-score]")).to_have_text(str(in_time.points))
    stored = f"SELECT word FROM core_move WHERE round_id = {LATEST_ROUND} AND kind = 'word'"
    assert site.sql(stored) == [(in_time.word,)]
