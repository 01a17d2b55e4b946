"""Every way to draw a trail in Word Hunt."""

from itertools import combinations, pairwise

import pytest
from playwright.sync_api import expect

from puzzles.kit import neighbours
from tests.browser.checks import expect_found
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


def expect_only(page, word):
    """Moves keep their order, so anything submitted earlier would show before this word."""
    page.keyboard.press("Escape")
    type_word(page, word)
    expect_found(page, [word])


def test_mouse_drag_through_a_trail_that_crosses_itself(page, hunt):
    answer = next(answer for answer in hunt(page) if crosses_itself(answer.trail))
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


def test_touch_drag_that_is_backed_up(phone, hunt):
    answer = hunt(phone)[0]
    last = answer.trail[-1]
    too_far = next(cell for cell in neighbours(4)[last] if cell not in answer.trail)
    Finger(phone).swipe(centres(phone, [*answer.trail, too_far, last]))
    expect_found(phone, [answer.word])
    assert phone.evaluate("scrollY") == 0


def test_taps(phone, hunt):
    answer = hunt(phone)[0]
    tiles = phone.locator("[data-tile]")
    for cell in (0, 1, 2, 1):
        tiles.nth(cell).tap()
    expect(readout(phone)).to_have_text("".join(values(phone, "data-tile")[:2]))
    tiles.nth(15).tap()
    expect(readout(phone)).to_have_text(values(phone, "data-tile")[15])
    phone.get_by_role("button", name="Clear").tap()

    for cell in (*answer.trail, answer.trail[-1]):
        tiles.nth(cell).tap()
    expect_found(phone, [answer.word])
    assert phone.evaluate("visualViewport.scale") == 1


def test_typing_lights_a_trail(page, hunt):
    answer = hunt(page)[0]
    page.keyboard.type(answer.word.upper() + "z")
    expect(page.locator("[data-lit]")).to_have_count(0)
    page.keyboard.press("Backspace")
    expect(page.locator("[data-lit]")).to_have_count(len(answer.word))
    page.keyboard.press("Enter")
    expect_found(page, [answer.word])


def test_a_fast_diagonal_picks_up_neither_side(phone, hunt):
    hunt(phone)
    Finger(phone).hold(centres(phone, [0, 15]))
    expect(readout(phone)).to_have_text("".join(values(phone, "data-tile")[::5]))


def test_a_sloppy_diagonal_picks_up_neither_side(phone, hunt):
    hunt(phone)
    (x, y), (right, _) = centres(phone, [0, 1])
    pitch = right - x
    # It bows a fifth of a cell towards one side, and then towards the other.
    wobble = [(0, 0), (0.35, 0.1), (0.68, 0.38), (1.05, 0.9), (1.35, 1.65), (1.85, 2.1)]
    Finger(phone).hold([(x + dx * pitch, y + dy * pitch) for dx, dy in wobble])
    expect(readout(phone)).to_have_text("".join(values(phone, "data-tile")[:11:5]))


def test_one_event_that_jumps_three_cells_picks_up_the_middle(phone, hunt):
    hunt(phone)
    Finger(phone).hold(centres(phone, [4, 6]))
    expect(readout(phone)).to_have_text("".join(values(phone, "data-tile")[4:7]))


def test_release_outside_the_board_submits(phone, hunt):
    answer = next(answer for answer in hunt(phone) if answer.trail[-1] < 4)
    points = centres(phone, answer.trail)
    Finger(phone).swipe([*points, (points[-1][0], 60)])
    expect_found(phone, [answer.word])


def test_a_cancelled_touch_submits_nothing(phone, hunt):
    first, second, *_ = hunt(phone)
    finger = Finger(phone)
    finger.hold(centres(phone, first.trail))
    finger.send("touchCancel")
    expect(readout(phone)).to_be_empty()
    expect_only(phone, second.word)


def test_a_second_finger_submits_nothing(phone, hunt):
    first, second, *_ = hunt(phone)
    points, finger = centres(phone, first.trail), Finger(phone)
    finger.hold(points)
    finger.send("touchStart", points[-1], points[0])
    finger.send("touchEnd")
    expect(readout(phone)).to_be_empty()
    expect_only(phone, second.word)


def test_a_rotated_grid_plays_the_same(phone, hunt):
    answer = hunt(phone)[0]
    top_right = centres(phone, [3])
    phone.get_by_role("button", name="Rotate").tap()
    assert centres(phone, [0]) == top_right
    Finger(phone).swipe(centres(phone, answer.trail))
    expect_found(phone, [answer.word])
