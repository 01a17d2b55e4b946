"""Chromium's own PDFs: a sheet is one page of A4 or Letter, with nothing cut off."""

import re

from playwright.sync_api import expect

from puzzles.core.registry import games
from tests.browser.checks import (
    check_accessibility,
    end_round,
    expect_all_in_view,
    expect_found,
    sign_up,
)
from tests.support.hands import open_puzzle, type_word, values

TEN_WORDS = "because friend school people beautiful different enough thought through February"
TWENTY_WORDS = (
    f"{TEN_WORDS} cat Priya rhythm queue responsibility mischievous accommodation "
    "acknowledgement parliament vocabulary"
)
RICH_GRID = "dsrodgtemensrasitodgntrpreiaestsclpd"
LONGEST_TEXT = {"title": "Words of the week " * 3, "byline": "Class 4 " * 5, "note": "Go on. " * 34}
# The parts of a sheet that stick out of it, or that are too small for what they hold.
CUT_OFF = """() => [...document.querySelectorAll(".sheet, .sheet > :not(.lines), .sheet li > *")]
    .filter((part) => part.scrollHeight > part.clientHeight + 5
        || part.scrollWidth > part.clientWidth + 2)
    .map((part) => part.outerHTML.slice(0, 80))"""


def pages(page):
    """How many it prints on, the same for both sizes of paper."""
    pdfs = (page.pdf(format=paper) for paper in ("A4", "Letter"))
    [count] = {len(re.findall(rb"/Type\s*/Page\b", pdf)) for pdf in pdfs}
    return count


def make(page, site, game, words, **fields):
    """With the longest title, byline and note."""
    page.goto(f"{site.url}/make/new/")
    page.check(f"[name=game][value={game}]")
    submit(page, words=words, **fields)
    submit(page, **LONGEST_TEXT)
    expect(page.locator("h1")).to_have_text(LONGEST_TEXT["title"])


def submit(page, **fields):
    for name, value in fields.items():
        page.locator(f"[name={name}]").evaluate("(field, value) => field.value = value", value)
    with page.expect_navigation():
        page.locator(f"form:has([name={name}])").evaluate("form => form.submit()")


def test_each_game_prints_on_one_sheet_and_a_booklet_adds_its_answers(site, page):
    count = len(games())
    page.goto(f"{site.url}/print/booklet/?of=mixed&first=1&count={count}")
    check_accessibility(page)
    page.emulate_media(media="print")
    expect(page.locator(".sheet .qr svg")).to_have_count(count)
    assert page.evaluate(CUT_OFF) == []
    assert page.get_by_role("button").count() == 0
    page.locator(".paper:not(.sheet)").evaluate("answers => answers.remove()")
    assert pages(page) == count


def test_the_largest_made_puzzles_print_on_one_sheet_and_play_on_a_phone(site, phone):
    sign_up(phone, site)
    for game, words, more in (
        ("hunt", TEN_WORDS, {}),
        ("scramble", TWENTY_WORDS, {"final": "congratulations"}),
    ):
        make(phone, site, game, words, **more)
        phone.get_by_role("link", name="Print", exact=True).click()
        phone.wait_for_load_state()
        phone.emulate_media(media="print")
        assert phone.evaluate(CUT_OFF) == []
        assert pages(phone) == 1
        phone.emulate_media(media="screen")

        open_puzzle(phone, site.url + phone.get_by_text("Play it here").get_attribute("href"))
        type_word(phone, "february")
        expect_found(phone, ["february"])
        expect_all_in_view(phone, "[data-tile]")


def test_printing_a_game_page_keeps_its_board_and_drops_its_buttons(site, page):
    open_puzzle(page, f"{site.url}/hive/standard/1/")
    page.emulate_media(media="print")
    assert page.get_by_role("button").count() == page.locator("[data-tile]").count() == 7
    expect(page.locator("[data-centre]")).to_have_css("print-color-adjust", "exact")
    assert pages(page) == 1


def test_a_six_by_six_key_is_one_page_that_shows_where_its_words_lie(site, page):
    sign_up(page, site)
    make(page, site, "hunt", TEN_WORDS)
    page.get_by_role("link", name="Answer key").click()
    expect(page.locator(".paths svg").first).to_have_attribute("viewBox", "0 0 180 180")
    theme = ", ".join(page.locator(".starred span").all_inner_texts()).lower().split(", ")
    assert values(page, "data-drawn") == theme
    assert pages(page) == 1

    page.goto(f"{site.url}/hunt/solver/?letters={RICH_GRID}")
    page.get_by_role("button", name="Play this board").click()
    page.wait_for_url("**/play/*/")
    open_puzzle(page, page.url)
    end_round(page)
    page.goto(page.url + "print/key/")
    expect(page.get_by_text("do not fit on this page")).to_be_visible()
    assert pages(page) == 1
