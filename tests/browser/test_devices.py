"""What phones, keyboards and translating browsers do to a page, acted out in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from puzzles.core.registry import games
from tests.browser.checks import end_round
from tests.support.hands import answers, open_puzzle, type_word
from tests.support.harness import ROOT

# As on iOS: the page keeps its height, and is scrolled a little under the keyboard.
SHOW_KEYBOARD = """([height, offsetTop]) => {
    Object.defineProperties(visualViewport, {
        height: { value: height, configurable: true },
        offsetTop: { value: offsetTop, configurable: true },
    });
    visualViewport.dispatchEvent(new Event("resize"));
}"""
BOXES = "(parts) => parts.map((part) => part.getBoundingClientRect().toJSON())"
SMALL_FIELDS = """() => [...document.querySelectorAll("input, select, textarea")]
    .filter((field) => !/^(hidden|checkbox|radio|submit|button)$/.test(field.type))
    .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
    .map((field) => field.outerHTML)"""
# Each text that is a lone letter or one of the words, where a browser may translate it.
TRANSLATABLE = """(words) => {
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const open = [];
    while (texts.nextNode()) {
        const [text, holder] = [texts.currentNode.data.trim(), texts.currentNode.parentElement];
        const isPlayed = /^[a-z]$/i.test(text) || words.includes(text.toLowerCase())
            && (text === text.toLowerCase() || text === text.toUpperCase());
        if (isPlayed && !holder.closest("[translate=no], .unseen")) open.push(holder.outerHTML);
    }
    return open;
}"""
COUNT_RESUMES = """
    window.resumes = 0;
    window.AudioContext = class extends AudioContext {
        get state() { return window.locked ? "interrupted" : "running"; }
        async resume() { window.resumes++; window.locked = false; }
    };
"""


def test_every_game_on_a_phone(phone, site):
    for slug, game in games().items():
        open_puzzle(phone, f"{site.url}/{slug}/{game.daily_mode}/5/")
        before = phone.locator("#board").bounding_box()
        phone.get_by_role("button", name="Use the keyboard").tap()
        phone.evaluate(SHOW_KEYBOARD, [340, 40])
        for box in phone.locator("[data-tile], #keyboard, #progress").evaluate_all(BOXES):
            assert 40 <= box["top"] < box["bottom"] <= 380, slug
        assert phone.locator("[data-tile]").first.bounding_box()["width"] >= 24, slug
        phone.get_by_role("button", name="Use the keyboard").tap()
        assert phone.locator("#board").bounding_box() == before, slug

        assert phone.evaluate(TRANSLATABLE, []) == [], slug
        end_round(phone)
        links = "(all) => all.map((link) => link.pathname.split('/').at(-2))"
        words = phone.locator('#round a[href^="/words/"]').evaluate_all(links)
        assert phone.evaluate(TRANSLATABLE, words) == [], slug
        assert phone.evaluate(SMALL_FIELDS) == [], slug


def test_no_field_is_small_enough_for_ios_to_zoom(phone, site):
    for path in ("hunt", "hunt/solver", "accounts", "accounts/signup", "hunt/archive"):
        assert phone.goto(f"{site.url}/{path}/").ok
        assert phone.evaluate(SMALL_FIELDS) == []


def test_vibration_is_offered_only_where_it_can_be_felt(page, phone, new_page, site):
    iphone = new_page(has_touch=True, is_mobile=True)
    iphone.add_init_script("delete Navigator.prototype.vibrate")
    for each, offered in ((phone, True), (page, False), (iphone, False)):
        each.goto(site.url)
        each.get_by_role("button", name="Menu").click()
        expect(each.get_by_label("Sound")).to_be_visible()
        expect(each.get_by_label("Vibration")).to_be_visible(visible=offered)


def test_sound_comes_back_after_the_screen_was_locked(phone, site):
    phone.add_init_script(COUNT_RESUMES + "localStorage.setItem('option:sound', 'true')")
    open_puzzle(phone, f"{site.url}/hive/standard/5/")
    for _ in range(2):
        phone.tap("[data-centre]")
    assert phone.evaluate("resumes") == 0
    phone.evaluate("window.locked = true")
    phone.tap("[data-centre]")
    assert phone.evaluate("resumes") == 1


def test_on_a_tile_enter_only_submits_and_space_only_picks(page, site, shipped):
    open_puzzle(page, f"{site.url}/hive/standard/5/")
    page.locator("[data-centre]").press("Enter")
    expect(page.locator("#readout")).to_be_empty()
    word = answers(page, shipped)[0].word
    for letter in word:
        page.locator(f'[data-tile="{letter}"]').press("Space")
    page.keyboard.press("Enter")
    expect(page.locator("[data-found]")).to_have_attribute("data-found", word)


@pytest.mark.parametrize("slug", ["wheel", "scramble"])
def test_a_key_after_a_hint_buys_no_second_one(page, site, slug):
    open_puzzle(page, f"{site.url}/{slug}/{games()[slug].daily_mode}/6/")
    page.locator("#open-clues").press("Enter")
    if slug == "wheel":
        page.locator(".clue-group a").first.press("Enter")
    page.locator("#next-step").press("Space")
    expect(page.locator("#round")).to_have_attribute("data-version", "1")
    page.keyboard.press("Space")
    expect(page.locator("#announcer")).to_contain_text("Shuffled")
    page.keyboard.press("Enter")
    # Moves go in order, so a second hint would be in by the time this is refused.
    type_word(page, "zz")
    expect(page.locator("#message [data-verdict]:not([data-verdict=accepted])")).to_be_visible()
    expect(page.locator("#round")).to_have_attribute("data-version", "1")


def test_no_style_is_written_in_a_way_that_webkit_drops():
    for path in (ROOT / "static").rglob("*.css"):
        css = path.read_text()
        assert css.count("-webkit-user-select") * 2 == css.count("user-select"), path
        assert not re.search(r"text-decoration: *[\w-]+ +[^;}! ]", css), path
