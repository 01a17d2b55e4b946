import json
from uuid import uuid4

from playwright.sync_api import expect

from puzzles.games.scramble.board import Board, Scramble
from puzzles.games.scramble.game import WordScramble
from tests.browser.checks import PHONE, check_accessibility, expect_found, with_motion
from tests.support.hands import open_puzzle, type_word, values

GAME = WordScramble()
BOARD = Board(
    (
        Scramble("team", "aemt", "m"),
        Scramble("cloud", "udloc", "ou"),
        Scramble("garden", "ndrage", "na"),
        Scramble("kitchen", "hnetkic", "ti"),
        Scramble("elephant", "tnahpele", "n"),
    ),
    Scramble("mountain", "ninatoum"),
)
# Notes each letter that is animated into the final, however briefly.
WATCH_FLIGHTS = """
    window.flown = "";
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
        if (this.matches(".final [data-socket]")) flown += this.textContent;
        return animate.apply(this, given);
    };
"""


def visit_daily(page, site):
    """Today's daily, with a known board. A server remembers a puzzle by its key."""
    page.goto(f"{site.url}/scramble/daily/")
    site.sql(
        "UPDATE core_puzzle SET stored_board = ?, key = ? WHERE slug = 'scramble' AND date",
        [json.dumps(GAME.dump(BOARD)), uuid4().hex],
    )
    page.add_init_script(WATCH_FLIGHTS)
    return f"{site.url}/scramble/daily/"


def expect_in_hand(page, tiles):
    expect(page.locator("[data-tile]")).to_have_text(list(tiles))


def take_step(page, name):
    """Waits out the guard against a double tap."""
    button = page.get_by_role("button", name=name)
    expect(button).to_be_visible()
    page.wait_for_timeout(850)
    button.press("Enter")


def tap_word(page, letters):
    for letter in letters:
        page.locator(f'[data-tile="{letter}"]:not([data-lit], [data-placed])').first.tap()
    page.tap("#enter")


@with_motion
def test_win_the_daily_on_a_phone_with_a_hint_and_an_anagram(phone, site):
    open_puzzle(phone, visit_daily(phone, site))
    tap_word(phone, "mate")
    expect_in_hand(phone, "udloc")
    expect(phone.locator(".final [data-socket]")).to_have_text(["m"])
    assert phone.evaluate("flown") == "m"

    phone.get_by_role("radio", name="7-letter word").tap()
    phone.tap("#open-clues")
    take_step(phone, "Show a clue")
    take_step(phone, "Next letter")
    expect(phone.locator("#slots")).to_have_text("k")
    expect(phone.locator("#at-stake")).to_have_text("for 6 points")
    check_accessibility(phone)
    phone.emulate_media(reduced_motion="no-preference")
    tap_word(phone, "itchen")
    for tiles, word in (("tnahpele", "elephant"), ("udloc", "cloud"), ("ndrage", "garden")):
        expect_in_hand(phone, tiles)
        tap_word(phone, word)
    expect_in_hand(phone, "ninatoum")
    assert sorted(phone.evaluate("flown")) == sorted("mountain")
    check_accessibility(phone)
    tap_word(phone, "mountain")

    expect(phone.locator(".outcome[data-won]")).to_be_visible()
    assert values(phone, "data-score") == ["45"]
    expect(phone.locator(".word-results li").nth(0)).to_contain_text("or TEAM")
    expect(phone.locator(".word-results li").nth(3)).to_contain_text("1 clue, 1 letter shown")
    check_accessibility(phone)


def test_by_keyboard_alone_and_without_motion(page, site):
    page.emulate_media(reduced_motion="reduce")
    open_puzzle(page, visit_daily(page, site))
    page.get_by_role("radio", name="4-letter word").focus()
    page.keyboard.press("ArrowRight")
    expect_in_hand(page, "udloc")
    page.locator("#open-clues").press("Enter")
    take_step(page, "Show a clue")
    take_step(page, "Next letter")
    expect(page.locator("#announcer")).to_contain_text("5 letters, beginning C.")
    # Neither a slip onto a shortcut nor a stray caret spoils the word.
    page.keyboard.type("cl,o1")
    page.keyboard.press("ArrowLeft")
    type_word(page, "ud")
    expect(page.locator("#announcer")).to_contain_text("CLOUD +4. Number 3, 6-letter word:")
    take_step(page, "Show a clue")
    take_step(page, "Reveal the word")
    expect(page.locator("#announcer")).to_contain_text("It was GARDEN.")
    type_word(page, "team")
    expect_found(page, ["cloud", "team"])
    assert page.evaluate("flown") == ""


def test_letters_and_a_shuffle_outlast_a_late_reply(page, site):
    open_puzzle(page, visit_daily(page, site))
    held = []
    page.route("**/moves/", lambda route: held.append(route))
    with page.expect_request("**/moves/"):
        type_word(page, "team")
    page.get_by_role("radio", name="8-letter word").click()
    page.keyboard.press("Space")
    page.keyboard.type("ele")
    order = values(page, "data-tile")
    page.unroute_all()
    expect_found(page, ["team"])
    expect(page.locator("#slots")).to_have_text("ele")
    assert values(page, "data-tile") == order


def test_without_a_script(new_page, site):
    page = new_page(**PHONE, java_script_enabled=False)
    page.goto(visit_daily(page, site))
    page.get_by_label("Your word", exact=True).fill("Kitchen")
    page.keyboard.press("Enter")
    expect_found(page, ["kitchen"])
    page.click("#open-clues")
    page.get_by_role("link", name="6 letters").click()
    page.click("[value=clue]")
    page.click("[value=hint]")
    expect(page.locator(".begins")).to_have_text("begins G")
    page.click("#reveal")
    expect(page.locator('[data-stage="shown"]')).to_contain_text("garden")
    expect(page.locator(".final [data-socket]")).to_have_count(4)
    page.get_by_role("link", name="Pick another word").click()
    page.get_by_role("link", name="8 letters").click()
    page.click("[value=clue]")
    page.click("[value=hint]")
    expect(page.locator(".begins")).to_have_text("begins E")
    page.get_by_label("Your word", exact=True).fill("lephant")
    page.keyboard.press("Enter")
    expect_found(page, ["kitchen", "elephant"])


def test_a_slow_double_tap_shows_one_word(phone, site):
    open_puzzle(phone, visit_daily(phone, site))
    phone.tap("#open-clues")
    for name in ("5-letter word", "4-letter word"):
        phone.get_by_role("radio", name=name).tap()
        expect(phone.locator("#clues h2")).to_contain_text(name[0])
        take_step(phone, "Show a clue")
        expect(phone.locator("[data-clue]")).to_be_visible()
    # The test sets each tap's time, so that a busy machine cannot stretch the gap.
    phone.evaluate(
        "() => { Object.defineProperty(Event.prototype, 'timeStamp', {get: () => now}) }"
    )
    shown = phone.locator('[data-stage="shown"]')

    def tap_at(now):
        # Or a quick machine's browser would itself count the taps as one double tap.
        phone.wait_for_timeout(600)
        phone.evaluate(f"window.now = {now}")
        phone.tap("#reveal")

    for now in (0, 450):
        tap_at(now)
        expect(phone.locator("#clues h2")).to_contain_text("5 letters")
    type_word(phone, "elephant")
    expect_found(phone, ["elephant"])
    expect(shown).to_have_count(1)
    tap_at(2000)
    expect(shown).to_have_count(2)
