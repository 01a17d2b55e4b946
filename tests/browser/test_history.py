from playwright.sync_api import expect

from tests.browser.checks import check_accessibility, end_round, expect_found, follow_folded_link
from tests.support.hands import answers, type_word


def check_page(phone):
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    check_accessibility(phone)


def test_a_past_daily_is_played_from_the_archive_and_shows_in_the_stats(site, phone, shipped):
    phone.goto(f"{site.url}/stats/")
    check_page(phone)

    phone.goto(f"{site.url}/wheel/")
    phone.get_by_role("link", name="Archive of").click()
    phone.locator("[rel=prev]").click()
    phone.wait_for_url("**/?month=*")
    day = phone.locator("[data-date]").last
    date = day.get_attribute("data-date")
    day.click()
    phone.wait_for_url(f"**/wheel/daily/{date}/")
    phone.keyboard.press("Escape")
    word = answers(phone, shipped)[-1].word
    type_word(phone, word)
    expect_found(phone, [word])
    end_round(phone)

    follow_folded_link(phone, "Archive")
    expect(phone.locator(f"[data-date='{date}']")).to_contain_text("Not won")
    check_page(phone)

    phone.goto(f"{site.url}/stats/")
    expect(phone.locator("#wheel [data-stat=played]")).to_have_text("1")
    phone.get_by_text("Charts so far").click()
    expect(phone.locator("[data-chart=trend] > svg")).to_be_visible()
    phone.get_by_text("Show as a table").click()
    check_page(phone)
