"""Every game in the two other engines: by touch in Firefox, and by mouse in WebKit."""

import json
import re
from contextlib import ExitStack

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from puzzles.core.registry import games
from tests.browser.checks import PATIENCE_MS
from tests.games import winning_moves
from tests.operations.conftest import installed
from tests.support import engines

pytestmark = [
    pytest.mark.browser,
    # Selenium's WebKitGTK class calls its own deprecated code.
    pytest.mark.filterwarnings("ignore:setting .* in RemoteConnection:DeprecationWarning"),
]

NOTE_ERRORS = """
    window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""


class Player:
    def __init__(self, driver, pointer, site):
        self.driver, self.pointer, self.site = driver, pointer, site

    def open(self, path):
        self.driver.get(self.site.url + path)
        self.driver.execute_script(NOTE_ERRORS)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def wait_for(self, selector):
        waiting = WebDriverWait(self.driver, PATIENCE_MS / 1000, poll_frequency=0.05)
        return waiting.until(lambda _: self.all(selector), f"No {selector}")[0]

    def drag(self, *elements):
        actions = ActionBuilder(self.driver, PointerInput(self.pointer, "hand"), duration=0)
        actions.pointer_action.move_to(elements[0]).pointer_down()
        for element in elements[1:]:
            actions.pointer_action.move_to(element)
        actions.pointer_action.pointer_up()
        actions.perform()

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def style(self, selector, name):
        script = "return getComputedStyle(arguments[0]).getPropertyValue(arguments[1])"
        return self.driver.execute_script(script, self.wait_for(selector), name)

    def begin(self, lexicon):
        """Starts the round on the page, and returns moves that would win it."""
        for start in self.all("[data-start]"):
            start.click()
        self.wait_for('[data-tile][tabindex="0"]')
        key = re.search("play/(.*?)/", self.wait_for("#move").get_attribute("action"))[1]
        query = "SELECT slug, stored_board FROM core_puzzle WHERE key = ?"
        ((slug, stored),) = self.site.sql(query, [key.replace("-", "")])
        game = games()[slug]
        return winning_moves(game, game.load(json.loads(stored)), lexicon)

    def finish(self):
        self.wait_for("#finish").click()
        self.wait_for('#confirm-end[open] [value="end"]').click()
        return self.wait_for("#outcome")

    def check_page(self):
        overflow = "return document.documentElement.scrollWidth - innerWidth"
        assert self.driver.execute_script(overflow) <= 0
        assert self.driver.execute_script("return window.errors ?? []") == []


@pytest.fixture(scope="module")
def own_site(make_site):
    with make_site(workers=1) as running:
        yield running


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def player(request):
    launch, pointer = {"firefox": (engines.firefox, "touch"), "webkit": (engines.webkit, "mouse")}[
        request.param
    ]
    with engines.dead_end() as outside, ExitStack() as running:
        driver = installed(lambda: running.enter_context(launch(outside.proxy)))
        yield Player(driver, pointer, request.getfixturevalue("own_site"))
    assert outside.requests == []


@pytest.mark.parametrize("slug", games())
def test_a_word_by_hand_and_the_ending(player, shipped, slug):
    player.open(f"/{slug}/{games()[slug].daily_mode}/3/")
    move = player.begin(shipped)[0]
    word = move["word"]
    if player.all("#board.grid"):
        # Typing finds the word's trail, for the hand to follow.
        player.type(word)
        player.wait_for('[data-readout="word"]')
        points = player.wait_for("#board polyline").get_attribute("points")
        player.type(Keys.ESCAPE)
        player.drag(*player.driver.execute_script(TILES_AT, points))
    else:
        for letter in word:
            tiles = player.all(f'[data-tile="{letter}"]')
            player.drag(min(tiles, key=lambda tile: tile.get_attribute("data-lit") is not None))
        player.drag(player.wait_for("#enter"))
    player.wait_for(f'[data-found="{word}"]')
    player.check_page()
    SHOT(player, slug)

    assert player.finish().is_displayed()
    player.check_page()
    SHOT(player, slug + "-end")


def test_the_centre_is_underlined_and_buttons_are_not_selected(player):
    player.open("/hive/standard/4/")
    player.wait_for('[data-tile][tabindex="0"]')
    player.drag(player.wait_for("[data-centre]"))
    assert player.style("#readout .centre", "text-decoration-line") == "underline"
    assert player.style("#enter", "-webkit-user-select") == "none"


TILES_AT = """
    const tiles = [...document.querySelectorAll("#board [data-tile]")];
    return arguments[0].split(" ").map((point) => {
        const [x, y] = point.split(",");
        const far = (tile) => Math.hypot(tile.offsetLeft + tile.offsetWidth / 2 - x, tile.offsetTop + tile.offsetHeight / 2 - y);
        return tiles.toSorted((a, b) => far(a) - far(b))[0];
    });
"""


def SHOT(player, name):
    import time; time.sleep(0.6)
    player.driver.save_screenshot(f"/tmp/hosting-shots/{player.pointer}-{name}.png")
