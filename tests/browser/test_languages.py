"""Letters beyond a to z, from tiles, keys, dead keys and a phone's keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import enter_until_won, expect_found
from tests.support.hands import open_puzzle

ALT, CONTROL = 1, 2
STORE_DAILIES = """
from django.utils.timezone import localdate
from lexicon.live import current_lexicon
from puzzles.core.dealing import store_daily
from puzzles.core.registry import games
for game in games()["hive"], games()["hunt"]:
    boards = (game.deal(game.daily_mode, number, current_lexicon()) for number in range(999))
    words = ((board, game.counted_words(board, current_lexicon())) for board in boards)
    board, words = next(pair for pair in words if "ñ" in "".join(pair[1]))
    store_daily(game, localdate(), board)
    print(*sorted(words, key=lambda word: ("ñ" not in word, -len(word))))
"""


@pytest.fixture(scope="module")
def spanish(browser, make_site):
    """A site whose Hive and Hunt dailies hold an Ñ, and their words, those with an Ñ first."""
    with make_site(workers=1, LETTERLOFT_LANGUAGE="es") as site:
        hive, hunt = site.manage("shell", "-v0", "-c", STORE_DAILIES).splitlines()
        yield site, {"hive": hive.split(), "hunt": hunt.split()}


@pytest.fixture(scope="module")
def french_hive(browser, make_site):
    with make_site(workers=1, LETTERLOFT_LANGUAGE="fr") as site:
        yield f"{site.url}/hive/solver/?letters=elvoufr&centre=e"


class Keyboard:
    """Sends keys that Playwright's own, an American one, does not have."""

    def __init__(self, page):
        self.send = page.context.new_cdp_session(page).send

    def press(self, *keys, modifiers=0):
        for key in keys:
            text = key if len(key) == 1 else ""
            event = {"key": key, "modifiers": modifiers}
            self.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": text, **event})
            self.send("Input.dispatchKeyEvent", {"type": "keyUp", **event})

    def compose(self, *drafts):
        """As a phone's keyboard, or a dead key in a text field: the last draft is kept."""
        for text in drafts[:-1]:
            place = {"selectionStart": len(text), "selectionEnd": len(text)}
            self.send("Input.imeSetComposition", {"text": text, **place})
        self.send("Input.insertText", {"text": drafts[-1]})


def win(page, words, enter):
    """Enters the first two words in the way that is being tested."""
    assert "ñ" in words[0]
    for word in words[:2]:
        enter(word)
    expect_found(page, words[:2])
    if not page.locator("#progress[data-won]").count():
        enter_until_won(page, words[2:])
    expect(page.locator("#progress[data-won]")).to_be_attached()
    expect(page.locator(f'[data-found="{words[0]}"]')).to_contain_text("ñ")


def play_hive(page, address):
    page.goto(address)
    page.locator('form[action$="/solver/play/"] button').click()
    page.wait_for_selector('[data-tile][tabindex="0"]')


def test_win_a_spanish_daily_by_tapping(phone, spanish):
    site, words = spanish
    open_puzzle(phone, f"{site.url}/hive/daily/")

    def tap(word):
        for letter in word:
            phone.tap(f'[data-tile="{letter}"]')
        phone.tap("#enter")

    win(phone, words["hive"], tap)


def test_win_a_spanish_daily_by_keyboard(page, spanish):
    site, words = spanish
    open_puzzle(page, f"{site.url}/hunt/daily/")
    keyboard = Keyboard(page)
    win(page, words["hunt"], lambda word: keyboard.press(*word, "Enter"))


def test_every_way_to_type_enye_gives_its_tile(page, spanish):
    open_puzzle(page, f"{spanish[0].url}/hive/daily/")
    keyboard = Keyboard(page)
    keyboard.press("Ñ", "Dead", "ñ", "Dead", "Shift", "N", "n", "\u0303")
    # Chromium's own keys are never two characters long.
    page.dispatch_event("#board", "keydown", {"key": "n\u0303"})
    keyboard.press("ñ", modifiers=ALT | CONTROL)
    keyboard.press("n", modifiers=CONTROL)
    keyboard.press("n", "Dead", "ó")
    expect(page.locator("#readout")).to_have_text("ññññññno")


def test_type_french_through_dead_keys(page, french_hive):
    play_hive(page, french_hive)
    Keyboard(page).press("Dead", "é", "l", "Dead", "è", "v", "e", "Enter", *"œuf", "Enter")
    expect_found(page, ["eleve", "oeuf"])
    expect(page.locator("[data-found]")).to_have_text(["élève", "œuf"])


def test_a_phone_composes_french_in_the_field(phone, french_hive):
    play_hive(phone, french_hive)
    phone.tap("#keyboard")
    keyboard = Keyboard(phone)
    keyboard.compose("o", "oe", "œ", "œu", "œuv", "œuvr", "œuvre")
    expect(phone.locator("#readout")).to_have_text("oeuvre")
    phone.keyboard.press("Enter")
    for drafts in ("´é", "l", "`è", "v", "e"):
        keyboard.compose(*drafts)
    phone.keyboard.press("Enter")
    expect_found(phone, ["oeuvre", "eleve"])
