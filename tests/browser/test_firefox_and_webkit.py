"""Every game in the two other engines: by touch in Firefox, and by mouse in WebKit."""

import json
import re
from contextlib import ExitStack

import pytest
from selenium.common import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from puzzles.core.registry import games
from tests.browser.checks import PATIENCE_MS
from tests.browser.rooms import bring_forward, run_out_the_clock
from tests.games import winning_moves
from tests.operations.conftest import installed
from tests.operations.remote import Remote
from tests.support import engines
from tests.support.hosts import KEEPS_COOKIES

pytestmark = [
    pytest.mark.browser,
    # Selenium's WebKitGTK class calls its own deprecated code.
    pytest.mark.filterwarnings("ignore:setting .* in RemoteConnection:DeprecationWarning"),
]

ENGINES = {"firefox": (engines.firefox, "touch"), "webkit": (engines.webkit, "mouse")}
NOTE_ERRORS = """
    window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""
# The tiles under the line that the page has drawn, in order.
TRAIL = """
    const tiles = [...document.querySelectorAll("#board [data-tile]")];
    const within = (at, start, length) => start < at && at < start + length;
    return Array.from(document.querySelector("#board polyline").points, ({ x, y }) =>
        tiles.find((tile) => within(x, tile.offsetLeft, tile.offsetWidth)
            && within(y, tile.offsetTop, tile.offsetHeight)));
"""


class Player:
    def __init__(self, driver, pointer, site):
        self.driver, self.pointer, self.site = driver, pointer, site

    @property
    def url(self):
        return self.driver.current_url

    def open(self, path):
        self.driver.get(self.site.url + path)
        self.driver.execute_script(NOTE_ERRORS)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def wait_until(self, condition, failure=""):
        # An element that is read as the page swaps it is stale.
        waiting = WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.05, [WebDriverException])
        return waiting.until(lambda _: condition(), failure)

    def wait_for(self, selector):
        return self.wait_until(lambda: self.all(selector), f"No {selector}")[0]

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

    def moves_to_win(self, lexicon):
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
def own_site(make_site, newspaper):
    with make_site(workers=1, LETTERLOFT_EMBED_ORIGINS=newspaper.origin) as running:
        yield running


@pytest.fixture(scope="module", params=ENGINES)
def player(request):
    launch, pointer = ENGINES[request.param]
    with engines.dead_end() as outside, ExitStack() as running:
        driver = installed(lambda: running.enter_context(launch(outside.proxy)))
        yield Player(driver, pointer, request.getfixturevalue("own_site"))
    assert outside.requests == []


@pytest.mark.parametrize("slug", games())
def test_a_word_by_hand_and_the_ending(player, shipped, slug):
    player.open(f"/{slug}/{games()[slug].daily_mode}/3/")
    for start in player.all("[data-start]"):
        start.click()
    word = player.moves_to_win(shipped)[0]["word"]
    if player.all("#board.grid"):
        # Typing finds the word's trail, for the hand to follow.
        player.type(word)
        player.wait_for('[data-readout="word"]')
        trail = player.driver.execute_script(TRAIL)
        player.type(Keys.ESCAPE)
        player.drag(*trail)
    else:
        for letter in word:
            tiles = player.all(f'[data-tile="{letter}"]')
            player.drag(min(tiles, key=lambda tile: tile.get_attribute("data-lit") is not None))
        player.drag(player.wait_for("#enter"))
    player.wait_for(f'[data-found="{word}"]')
    player.check_page()

    assert player.finish().is_displayed()
    player.check_page()


def test_the_centre_is_underlined_and_buttons_are_not_selected(player):
    player.open("/hive/standard/4/")
    player.wait_for('[data-tile][tabindex="0"]')
    player.drag(player.wait_for("[data-centre]"))
    assert player.style("#readout .centre", "text-decoration-line") == "underline"
    assert player.style("#enter", "-webkit-user-select") == "none"


def test_a_room(player, shipped):
    player.open("/rooms/?game=hunt")
    player.wait_for("[name=nickname]").send_keys("Ann")
    player.wait_for("[data-new-room]").click()
    code = player.wait_for("[data-room-code]").get_attribute("data-room-code")
    assert player.wait_for(".qr svg").size["width"] > 0
    assert Remote(player.site).post(f"/r/{code}/join/", {"nickname": "Bo"}).status == 302
    player.wait_until(lambda: player.wait_for('[data-person="Bo"] bdi').size["width"] > 0)
    player.check_page()

    player.wait_for("[data-start]").click()
    player.wait_for("#countdown, #board")
    bring_forward(player.site, player, "starts_at")
    word = player.moves_to_win(shipped)[0]["word"]
    player.type(word, Keys.ENTER)
    player.wait_for(f'[data-found="{word}"]')
    points = player.wait_for("[data-score]").get_attribute("data-score")
    run_out_the_clock(player.site, player)
    player.wait_for('[data-results="final"]')
    assert player.wait_for('[data-standing="Ann"]').get_attribute("data-points") == points != "0"
    player.check_page()


def test_an_embedded_daily_with_no_cookie_and_only_on_a_named_site(player, shipped, newspaper):
    def open_frame(**options):
        player.driver.get(newspaper.page(f"{player.site.url}/embed/wheel/", **options))
        player.driver.switch_to.frame(player.wait_for("iframe"))

    open_frame()
    word = player.moves_to_win(shipped)[0]["word"]
    assert not player.driver.execute_script(f"return {KEEPS_COOKIES}")
    player.driver.execute_script(NOTE_ERRORS)
    player.wait_for("[data-tile]").click()
    player.type(Keys.ESCAPE, word, Keys.ENTER)
    player.wait_for(f'[data-found="{word}"]')
    assert player.finish().is_displayed()
    player.check_page()
    is_remembered = not player.wait_for("#no-storage").is_displayed()

    open_frame()
    player.wait_for("#outcome" if is_remembered else "[data-tile]")
    open_frame(named=False)
    assert not player.all("#loading, #round")
    player.driver.switch_to.default_content()
