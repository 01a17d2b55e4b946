from playwright.sync_api import expect

from tests.browser.checks import (
    PASSWORD,
    check_accessibility,
    expect_found,
    sign_up,
    win_at_once,
)
from tests.support.hands import answers, open_puzzle, type_word


def choose(page, name):
    page.get_by_role("button", name="Menu").click()
    page.locator("#menu").get_by_role("link", name=name).click()


def test_a_guest_logs_in_from_a_won_daily_and_comes_back_to_it(site, phone, shipped):
    name = sign_up(phone, site)
    open_puzzle(phone, f"{site.url}/wheel/daily/")
    shortest = answers(phone, shipped)[-1].word
    type_word(phone, shortest)
    expect_found(phone, [shortest])

    phone.context.clear_cookies(name="sessionid")
    open_puzzle(phone, f"{site.url}/wheel/daily/")
    words = win_at_once(phone, site, shipped)
    choose(phone, "Log in")
    phone.fill("[name=login]", name)
    phone.fill("[name=password]", PASSWORD)
    phone.get_by_role("button", name="Log in").click()

    expect(phone.get_by_text("are now one round")).to_be_visible()
    expect(phone.locator("#progress[data-won]")).to_be_visible()
    check_accessibility(phone)
    expect_found(phone, [*words, shortest])


def test_signing_up_from_a_duels_menu_comes_back_to_it(site, phone):
    phone.goto(f"{site.url}/duels/")
    with phone.expect_navigation():
        phone.get_by_role("button", name="New duel").click()
    duel = phone.url
    choose(phone, "Sign up")
    phone.fill("[name=username]", "duellist")
    phone.fill("[name=password1]", PASSWORD)
    phone.fill("[name=password2]", PASSWORD)
    phone.get_by_role("button", name="Sign up").click()
    expect(phone).to_have_url(duel)
