"""Plays in a browser page as a person would: with keys, a mouse or a finger."""

from collections.abc import Sequence

from playwright.sync_api import Page

from lexicon.index import Lexicon
from puzzles.games.hive import solver as hive
from puzzles.games.hunt import solver as hunt
from puzzles.games.wheel import solver as wheel
from puzzles.kit import Answer, centre_of

Point = tuple[float, float]

# As in static/core/double-tap.js.
DOUBLE_TAP_MS = 500
PRESS_KEYS = """(words) => {
    for (const key of words.flatMap((word) => [...word, "Enter"])) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
}"""


def values(page: Page, attribute: str) -> list[str]:
    """An attribute's value on each element that has it."""
    script = """(name) => [...document.querySelectorAll(`[${name}]`)]
        .map((each) => each.getAttribute(name))"""
    found: list[str] = page.evaluate(script, attribute)
    return found


def pause_after_button(page: Page) -> None:
    """A quicker touch on the tile that lay under a button would be taken for a double tap."""
    page.wait_for_timeout(DOUBLE_TAP_MS)


def press_start(page: Page) -> None:
    """Start may lie under the button that led to it."""
    page.locator("[data-start]").wait_for()
    pause_after_button(page)
    page.click("[data-start]")


def open_puzzle(page: Page, url: str) -> None:
    page.goto(url)
    if page.locator("[data-start]").count():
        page.click("[data-start]")
        pause_after_button(page)
    page.locator('[data-tile][tabindex="0"]').first.wait_for()


def answers(page: Page, lexicon: Lexicon) -> list[Answer]:
    """Solve the Hunt, Wheel or Hive that the page shows."""
    letters = "".join(values(page, "data-tile"))
    game = page.get_attribute("body", "data-game")
    if game == "hunt":
        return hunt.solve(letters, lexicon)
    solve = wheel.solve if game == "wheel" else hive.solve
    return solve(letters, centre_of(letters), lexicon)


def type_word(page: Page, word: str) -> None:
    page.keyboard.type(word)
    page.keyboard.press("Enter")


def enter_at_once(page: Page, *words: str) -> None:
    """Far cheaper than typing, as nothing is drawn between keys. For reaching a state to test."""
    page.evaluate(PRESS_KEYS, list(words))


def centres(page: Page, trail: Sequence[int]) -> list[Point]:
    # From the layout, which a falling tile's animation does not change.
    script = """() => Array.from(document.querySelectorAll("#board .tile"), (tile) => {
        const { left, top } = tile.offsetParent.getBoundingClientRect();
        return [left + tile.offsetLeft + tile.offsetWidth / 2,
                top + tile.offsetTop + tile.offsetHeight / 2];
    })"""
    points = page.evaluate(script)
    return [(points[cell][0], points[cell][1]) for cell in trail]


def drag(page: Page, trail: Sequence[int], *, release: bool = True) -> None:
    first, *rest = centres(page, trail)
    page.mouse.move(*first)
    page.mouse.down()
    for point in rest:
        page.mouse.move(*point, steps=2)
    if release:
        page.mouse.up()


class Finger:
    """Real touch events, through the DevTools protocol."""

    def __init__(self, page: Page) -> None:
        self._session = page.context.new_cdp_session(page)

    def send(self, kind: str, *points: Point) -> None:
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def hold(self, points: Sequence[Point]) -> None:
        self.send("touchStart", points[0])
        for point in points[1:]:
            self.send("touchMove", point)

    def swipe(self, points: Sequence[Point]) -> None:
        self.hold(points)
        self.send("touchEnd")
