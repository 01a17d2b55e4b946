import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_accessibility, end_round, expect_found
from tests.support.hands import Finger, answers, centres, press_start, type_word, values


def solve(page, site, game, **fields):
    page.goto(f"{site.url}/hunt/solver/")
    form = page.locator(f"main [data-game={game}] form")
    for name, text in fields.items():
        form.locator(f"[name={name}]").fill(text)
    form.get_by_role("button", name="Solve").click()
    page.wait_for_url(f"**/{game}/solver/?*")


def test_a_refusal_and_a_solution_are_accessible(site, page):
    solve(page, site, "hunt", letters="tea")
    expect(page.locator(".errorlist")).to_contain_text("not 3")
    check_accessibility(page)
    solve(page, site, "hunt", letters="T E A\nX X M\nX X X")
    page.click("[data-answer=team]")
    assert page.locator("#board [data-lit]").all_text_contents() == list("team")
    check_accessibility(page)


@pytest.mark.parametrize("grid", ["tea rsm ino", "planet xzqvbs jkxzqv wvjkxz zqxwvj kjvqzx"])
def test_the_smallest_and_largest_grids_play_on_a_phone(site, phone, shipped, grid):
    solve(phone, site, "hunt", letters=grid)
    phone.get_by_role("button", name="Play this board").tap()
    press_start(phone)
    phone.wait_for_selector('[data-tile][tabindex="0"]')
    assert values(phone, "data-tile") == list(grid.replace(" ", ""))
    for part in ("#board", "#enter"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=1)

    longest = answers(phone, shipped)[0]
    Finger(phone).swipe(centres(phone, longest.trail))
    expect_found(phone, [longest.word])
    end_round(phone)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize(("game", "letters"), [("wheel", "teamjxzzq"), ("hive", "teamjzq")])
def test_a_rack_plays_with_no_word_that_uses_every_tile(site, page, game, letters):
    solve(page, site, game, letters=letters, centre="a")
    page.get_by_role("button", name="Play this board").click()
    page.wait_for_selector('[data-tile][tabindex="0"]')
    assert page.get_attribute("[data-centre]", "data-tile") == "a"
    type_word(page, "team")
    expect_found(page, ["team"])
    end_round(page)
    expect(page.locator(".outcome")).to_contain_text("no word uses them all")
    check_accessibility(page)
