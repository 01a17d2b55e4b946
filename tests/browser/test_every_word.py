"""Word Hunt's Every word mode, played through on a phone."""

from collections import Counter

from playwright.sync_api import expect

from puzzles.kit import trails_spelling
from tests.browser.checks import check_accessibility, end_round
from tests.support.hands import (
    Finger,
    answers,
    centres,
    enter_at_once,
    open_puzzle,
    type_word,
    values,
)

LABELS_AND_MARKS = "(tiles) => tiles.map((tile) => [tile.ariaLabel, 'spent' in tile.dataset])"


def expect_left(page, unfound):
    grid = "".join(values(page, "data-tile"))
    lengths = sorted(Counter(len(answer.word) for answer in unfound).items())
    expect(page.locator("#remaining li")).to_have_text(
        [f"{length} letters: {count} left" for length, count in lengths]
    )
    trails = [list(trails_spelling(grid, answer.word)) for answer in unfound]
    tiles = page.locator("[data-tile]").evaluate_all(LABELS_AND_MARKS)
    for cell, (label, marked) in enumerate(tiles):
        spent = not any(cell in trail for each in trails for trail in each)
        assert marked == ("no words left" in label) == spent


def test_finding_every_word_wins(site, shipped, phone):
    open_puzzle(phone, f"{site.url}/hunt/complete/7/")
    words = answers(phone, shipped)
    needed = [answer for answer in words if answer.familiar and len(answer.word) >= 4]
    dragged, tapped, *typed, second_last, last = needed
    expect(phone.locator("#clock")).to_have_count(0)

    Finger(phone).swipe(centres(phone, dragged.trail))
    for cell in (*tapped.trail, tapped.trail[-1]):
        phone.locator("[data-tile]").nth(cell).tap()
    enter_at_once(phone, *(answer.word for answer in typed))
    expect(phone.locator("[data-found]")).to_have_count(len(needed) - 2)

    expect_left(phone, [second_last, last])
    check_accessibility(phone)
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")

    phone.get_by_role("button", name="Rotate the grid").tap()
    type_word(phone, second_last.word)
    expect_left(phone, [last])

    type_word(phone, next(answer.word for answer in words if answer not in needed))
    expect(phone.locator("[data-found]")).to_have_count(len(needed))
    expect(phone.locator("#progress[data-won]")).to_have_count(0)

    type_word(phone, last.word)
    expect(phone.locator("#progress[data-won]")).to_be_visible()
    expect(phone.locator("[data-tile][data-spent]")).to_have_count(16)
    end_round(phone)
    expect(phone.locator("#outcome")).to_contain_text("Every word")
    expect(phone.locator(".tally")).to_contain_text(f"{len(needed)} of {len(needed)} words")
