"""A player with low vision: 400% zoom, forced colours, larger tiles and no motion."""

import re

from playwright.sync_api import expect

from puzzles.core.registry import games
from tests.browser.checks import end_round, expect_all_in_view
from tests.support.hands import open_puzzle, type_word, values
from tests.support.harness import ROOT

LAPTOP = {"width": 1280, "height": 800}
ZOOM = 4
ZOOMED = {side: length // ZOOM for side, length in LAPTOP.items()}
PUZZLES = [*(f"{slug}/{game.daily_mode}/3" for slug, game in games().items()), "hunt/big/1"]
IN_PLAY = "[data-tile], #message, #enter, .score, #clock, #slots, .round:not(:has(#slots)) #readout"
OVERLAPS = """(parts) => parts.flatMap((one, place) => parts.slice(0, place).filter((other) => {
    const [a, b] = [one, other].map((each) => each.getBoundingClientRect());
    return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
}).map((other) => [one.outerHTML, other.outerHTML]))"""
# Gives each one the focus, and returns those whose middle is then under something else.
COVERED = """(parts) => parts.filter((part) => {
    part.focus();
    const { x, y, width, height } = part.getBoundingClientRect();
    return !part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((part) => part.outerHTML)"""


def style(element, name):
    return element.evaluate("(element, name) => getComputedStyle(element)[name]", name)


def letter_size(tile):
    return float(style(tile, "fontSize").removesuffix("px"))


def expect_no_sideways_scroll(page):
    assert page.evaluate("document.documentElement.scrollWidth") == ZOOMED["width"], page.url


def test_playing_at_400_percent_in_forced_colours(new_page, site, newspaper):
    page = new_page(viewport=ZOOMED, forced_colors="active", color_scheme="dark")
    tile = page.locator("[data-tile]").first
    for path in PUZZLES:
        open_puzzle(page, f"{site.url}/{path}/")
        expect_all_in_view(page, "[data-tile]")
        zoomed_width = tile.bounding_box()["width"] * ZOOM

        # Typing brings the board back from further down the page.
        page.locator("#finish").scroll_into_view_if_needed()
        type_word(page, "zzzz")
        expect(page.locator("#message [data-verdict]")).to_be_visible()
        page.keyboard.type(values(page, "data-tile")[0])
        expect_all_in_view(page, IN_PLAY, ratio=0.99)
        parts = page.locator("#frame, .score, #clock, #message, .controls > *, .words, #finish")
        assert parts.evaluate_all(OVERLAPS) == [], path
        expect_no_sideways_scroll(page)

        page.set_viewport_size(LAPTOP)
        assert zoomed_width > 1.3 * tile.bounding_box()["width"], path
        page.set_viewport_size(ZOOMED)

    # The trail's first tile is filled, in the colour of its line.
    lit, unlit = page.locator("[data-lit]").first, page.locator("[data-tile]:not([data-lit])").first
    assert style(lit, "backgroundColor") == style(page.locator(".line polyline"), "stroke")
    assert style(lit, "backgroundColor") != style(unlit, "backgroundColor")
    assert style(unlit, "borderTopColor") == style(page.locator("body"), "color")

    # Larger tiles take effect at once, and last.
    before = letter_size(tile)
    page.get_by_role("button", name="How to play").click()
    page.locator("#help").get_by_label("Larger, lower-case tiles").check()
    expect(tile).to_have_css("text-transform", "lowercase")
    page.reload()
    expect(page.locator("#menu [name=large_tiles]")).to_be_checked()
    expect(page.locator("#readout")).to_have_css("text-transform", "lowercase")
    assert letter_size(tile) > 1.4 * before
    assert page.evaluate("""document.fonts.load('1em "Atkinson Hyperlegible"', "bdpqñ")""")

    end_round(page)
    expect_no_sideways_scroll(page)
    assert page.locator("#missed a").evaluate_all(COVERED) == []
    expect_all_in_view(page, ".tracing .tile")

    page.goto(f"{site.url}/hive/standard/3/")
    page.click("#open-clues")
    expect(page.locator("#clues h2")).to_be_in_viewport(ratio=1)
    for path in ("/", "/hunt/", "/accounts/"):
        page.goto(site.url + path)
        expect_no_sideways_scroll(page)

    page.goto(newspaper.page(f"{site.url}/embed/hive/"))
    assert page.locator("iframe").bounding_box()["height"] == ZOOMED["height"]


def test_nothing_moves_by_a_means_that_ignores_reduced_motion():
    """tokens.css stops styles, and feedback.js scripts. A picture must ask for itself."""
    for path in (ROOT / "static").rglob("*.*"):
        if path.suffix not in {".css", ".js", ".svg"}:
            continue
        text = path.read_text()
        assert not re.search(r"<animate|behavior: *\"?smooth", text), path
        assert ".animate(" not in text or path.name == "feedback.js", path
        if path.suffix == ".svg" and "animation" in text:
            assert "prefers-reduced-motion" in text, path
