"""The interface in another language than the words, in a real browser."""

import pytest
from playwright.sync_api import expect

from puzzles.core.registry import games
from puzzles.web.i18n import offered_languages, script_messages
from tests.browser.checks import with_service_worker

OVERFLOWING = """() => [...document.querySelectorAll(
    "html, .button, .chip, .bar-link, .brand-name, .bar-title")]
  .filter((each) => each.checkVisibility())
  .filter((each) => each.scrollWidth > each.clientWidth + 1
    || each.getBoundingClientRect().right > 361)
  .map((each) => each.innerText.slice(0, 40))"""


def test_a_language_is_chosen_in_settings_and_reaches_the_scripts(phone, site):
    phone.goto(f"{site.url}/accounts/")
    phone.get_by_label("Language", exact=True).select_option(label="Français")
    phone.get_by_role("button", name="Change language").click()
    expect(phone.locator("html")).to_have_attribute("lang", "fr")
    phone.goto(f"{site.url}/wheel/daily/")
    # Only a script writes this heading, and French counts nothing in the singular.
    singular = script_messages("fr")["%(count)s word"][0]
    expect(phone.locator("#words-title")).to_have_text(singular % {"count": 0})
    expect(phone.locator("[data-tile] span").first).to_have_attribute("lang", "en")


@with_service_worker
def test_the_heaviest_first_visit_is_light_with_its_translations(phone, site):
    finished = []
    phone.context.add_cookies([{"name": "language", "value": "fr", "url": site.url}])
    phone.context.on("requestfinished", lambda request: finished.append(request))
    phone.goto(f"{site.url}/chute/daily/", wait_until="networkidle")
    expect(phone.locator("[name=script-text]")).to_have_count(1)
    sizes = [request.sizes() for request in finished]
    assert sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) < 100_000


@pytest.mark.parametrize("language", offered_languages()[1:])
def test_no_button_overflows_a_phone(phone, site, language):
    phone.context.add_cookies([{"name": "language", "value": language, "url": site.url}])
    found = {}
    for path in ("/", "/accounts/", "/duels/", *(f"/{slug}/daily/" for slug in games())):
        phone.goto(site.url + path)
        found[path] = phone.evaluate(OVERFLOWING)
    assert {path: buttons for path, buttons in found.items() if buttons} == {}
    phone.locator(".button:visible").first.evaluate("(button) => button.append('W'.repeat(60))")
    assert phone.evaluate(OVERFLOWING)
