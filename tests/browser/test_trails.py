"""Every way to draw a trail in Word Hunt."""

from itertools import combinations, pairwise

import pytest
from playwright.sync_api import expect

from puzzles.kit import neighbours
from tests.browser.checks import expect_found, with_motion
from tests.support.hands import Finger, answers, centres, drag, open_puzzle, type_word, values


def steps(trail):
    return [(b // 4 - a // 4, b % 4 - a % 4) for a, b in pairwise(trail)]


def crosses_itself(trail):
    diagonals = [
        pair for pair, step in zip(pairwise(trail), steps(trail), strict=True) if all(step)
    ]
    # The two diagonals of a square share its midpoint.
    return any(sum(a) == sum(b) for a, b in combinations(diagonals, 2))


@pytest.fixture
def hunt(site, shipped):
    def start(page):
        open_puzzle(page, f"{site.url}/hunt/untimed/1/")
        return answers(page, shipped)

    return start


def readout(page):
    return page.locator("[data-readout]")


def test_a_mouse_drags_through_a_trail_that_crosses_itself_and_typing_lights_one(page, hunt):
    listed = hunt(page)
    answer = next(answer for answer in listed if crosses_itself(answer.trail))
    drag(page, answer.trail, release=False)
    expect(readout(page)).to_have_attribute("data-readout", "word")
    expect(page.locator("#worth")).to_have_text(f"+{answer.points}")
    assert len(page.get_attribute(".line polyline", "points").split()) == len(answer.word)
    assert values(page, "data-found") == []
    page.mouse.up()
    expect_found(page, [answer.word])

    drag(page, answer.trail, release=False)
    expect(readout(page)).to_have_attribute("data-readout", "found")
    page.mouse.up()
    expect(page.locator("#message")).to_contain_text("Already found")

    typed = next(other.word for other in listed if other != answer)
    page.keyboard.type(typed.upper() + "z")
    expect(page.locator("[data-lit]")).to_have_count(0)
    page.keyboard.press("Backspace")
    expect(page.locator("[data-lit]")).to_have_count(len(typed))
    page.keyboard.press("Enter")
    expect_found(page, [answer.word, typed])


@with_motion
def test_a_finger_taps_backs_up_lets_go_outside_and_plays_a_rotated_grid(phone, hunt):
    listed, finger = hunt(phone), Finger(phone)
    at_the_top = next(answer for answer in listed if answer.trail[-1] < 4)
    tapped, backed_up, rotated, *_ = (answer for answer in listed if answer != at_the_top)
    words = [answer.word for answer in (tapped, backed_up, at_the_top, rotated)]

    tiles = phone.locator("[data-tile]")
    for cell in (0, 1, 2, 1):
        tiles.nth(cell).tap()
    expect(readout(phone)).to_have_text("".join(values(phone, "data-tile")[:2]))
    tiles.nth(15).tap()
    expect(readout(phone)).to_have_text(values(phone, "data-tile")[15])
    phone.get_by_role("button", name="Clear").tap()
    for cell in (*tapped.trail, tapped.trail[-1]):
        tiles.nth(cell).tap()
    expect_found(phone, words[:1])
    assert phone.evaluate("visualViewport.scale") == 1

    last = backed_up.trail[-1]
    too_far = next(cell for cell in neighbours(4)[last] if cell not in backed_up.trail)
    finger.swipe(centres(phone, [*backed_up.trail, too_far, last]))
    expect_found(phone, words[:2])
    assert phone.evaluate("scrollY") == 0

    points = centres(phone, at_the_top.trail)
    finger.swipe([*points, (points[-1][0], 60)])
    expect_found(phone, words[:3])

    top_left = phone.query_selector("[data-tile]")
    top_right = centres(phone, [3])
    # Chromium takes a tap so soon after a flick for the end of that flick.
    phone.get_by_role("button", name="Rotate").click()
    assert phone.locator("[data-tile]").nth(3).evaluate("(now, was) => now === was", top_left)
    assert centres(phone, [3]) == top_right
    finger.swipe(centres(phone, [cell % 4 * 4 + 3 - cell // 4 for cell in rotated.trail]))
    expect_found(phone, words)


def test_a_hasty_finger_picks_up_what_it_meant_and_an_interrupted_one_submits_nothing(phone, hunt):
    first, second, *_ = hunt(phone)
    finger, letters = Finger(phone), "".join(values(phone, "data-tile"))
    (x, y), (right, _) = centres(phone, [0, 1])
    pitch = right - x
    # It bows a fifth of a cell towards one side, and then towards the other.
    wobble = [(0, 0), (0.35, 0.1), (0.68, 0.38), (1.05, 0.9), (1.35, 1.65), (1.85, 2.1)]
    fast_diagonal = centres(phone, [0, 15])
    sloppy_diagonal = [(x + dx * pitch, y + dy * pitch) for dx, dy in wobble]
    jump_over_a_cell = centres(phone, [4, 6])
    whole_word = centres(phone, first.trail)
    for points, picked in (
        (fast_diagonal, letters[::5]),
        (sloppy_diagonal, letters[:11:5]),
        (jump_over_a_cell, letters[4:7]),
        (whole_word, first.word),
    ):
        finger.hold(points)
        expect(readout(phone)).to_have_text(picked)
        finger.send("touchCancel")
        expect(readout(phone)).to_be_empty()

    # A second finger comes down.
    finger.hold(whole_word)
    finger.send("touchStart", whole_word[-1], whole_word[0])
    finger.send("touchEnd")
    expect(readout(phone)).to_be_empty()

    # Moves keep their order, so anything submitted earlier would show before this word.
    type_word(phone, second.word)
    expect_found(phone, [second.word])
