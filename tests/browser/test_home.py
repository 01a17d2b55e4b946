"""Coming back to the home page: later that day, and on the next."""

from playwright.sync_api import expect

from puzzles.core.registry import daily_series, games
from tests.browser.checks import PHONE, check_accessibility, end_round, expect_found
from tests.support.hands import answers, open_puzzle, type_word, values

RESUME = "document.dispatchEvent(new Event('visibilitychange'))"


def check_page(phone):
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    check_accessibility(phone)


def test_yesterdays_answers_are_two_taps_from_home(new_page, site, shipped):
    # These two zones show the same time, a day apart.
    today = new_page(**PHONE, timezone_id="Pacific/Honolulu")
    today.goto(site.url)
    open_puzzle(today, f"{site.url}/hive/daily/")
    words = [answer.word for answer in answers(today, shipped)]
    type_word(today, words[-1])
    expect_found(today, words[-1:])

    phone = new_page(**PHONE, timezone_id="Pacific/Kiritimati")
    phone.context.add_cookies([c for c in today.context.cookies() if c["name"] != "zone"])
    zone = {"name": "zone", "value": "Pacific%2FKiritimati", "url": site.url}
    phone.context.add_cookies([zone])
    phone.goto(site.url)
    expect(phone.locator("#yesterday [data-game=hive]")).to_contain_text("counts for your streak")
    check_page(phone)

    phone.get_by_role("link", name=f"Answers to yesterday’s {games()['hive'].title}").tap()
    expect(phone.get_by_role("heading", name="End your round?")).to_be_visible()
    check_page(phone)
    phone.get_by_role("button", name="End and see answers").tap()
    expect(phone.locator("[data-yours]")).to_have_attribute("data-answer", words[-1])
    assert sorted(values(phone, "data-answer")) == sorted(words)
    check_page(phone)


def test_the_countdown_ticks_without_reloading_the_page_until_midnight(phone, site):
    for slug in daily_series():
        open_puzzle(phone, f"{site.url}/{slug}/daily/")
        end_round(phone)
    phone.goto(site.url)
    check_page(phone)

    phone.clock.install()
    phone.reload()
    phone.evaluate("window.loaded = true")
    countdown = phone.locator("[data-ticking]")
    page_of_later = phone.request.get(site.url).text().replace("data-ticking>", "data-ticking>9")
    phone.route(f"{site.url}/", lambda route: route.fulfill(body=page_of_later), times=1)
    with phone.expect_request_finished(lambda request: request.url == phone.url):
        phone.evaluate(RESUME)
    phone.wait_for_timeout(500)
    assert phone.evaluate("window.loaded")

    seconds = int(countdown.get_attribute("data-seconds-left"))
    with phone.expect_navigation():
        phone.clock.fast_forward(1000 * (seconds + 2))


def test_the_theme_is_chosen_in_settings_as_in_the_menu(phone, site):
    phone.goto(f"{site.url}/accounts/")
    phone.locator("main").get_by_label("Theme").select_option("dark")
    expect(phone.locator("#theme")).to_have_value("dark")
    phone.reload()
    expect(phone.locator("html")).to_have_attribute("data-theme", "dark")
    expect(phone.locator("main").get_by_label("Theme")).to_have_value("dark")
