"""Everyone can play: on any screen, by keyboard, by screen reader, and without a script."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from puzzles.core.registry import games
from tests.browser.checks import (
    PHONE,
    check_accessibility,
    end_round,
    expect_all_in_view,
    expect_found,
)
from tests.games import winning_moves
from tests.support.hands import answers, open_puzzle, type_word, values

ARROWS = ("ArrowRight", "ArrowDown", "ArrowUp", "ArrowLeft")
NUMBER = 3
PUZZLES = [f"{slug}/{game.daily_mode}/{NUMBER}" for slug, game in games().items()]


def some_word(page, lexicon):
    """A word to begin with, on a page that shows one of PUZZLES."""
    game = games()[page.get_attribute("body", "data-game")]
    return winning_moves(game, game.deal(game.daily_mode, NUMBER, lexicon), lexicon)[0]["word"]


@pytest.mark.parametrize("path", PUZZLES)
def test_axe_finds_nothing_in_any_state(phone, site, shipped, path):
    phone.goto(f"{site.url}/{path}/")
    check_accessibility(phone)
    if phone.locator("[data-start]").count():
        phone.click("[data-start]")
    phone.locator('[data-tile][tabindex="0"]').wait_for()
    word = some_word(phone, shipped)
    phone.keyboard.type(word)
    check_accessibility(phone)
    phone.keyboard.press("Enter")
    type_word(phone, "qqqq")
    expect(phone.locator("#message")).to_contain_text("not on the board")
    phone.click("#unfold")
    check_accessibility(phone)
    phone.get_by_role("button", name="How to play").click()
    check_accessibility(phone)
    phone.keyboard.press("Escape")
    expect(phone.locator("#help")).to_be_hidden()
    end_round(phone)
    phone.set_viewport_size({"width": 1280, "height": 800})
    check_accessibility(phone)


def test_axe_finds_nothing_around_the_games(page, site):
    page.context.failures_expected = True
    for path in ("/", "/hunt/", "/nowhere/", "/offline/"):
        page.goto(site.url + path)
        check_accessibility(page)
    open_puzzle(page, f"{site.url}/hive/daily/")
    page.click("[aria-label=Menu]")
    expect(page.locator("dialog[open]")).to_contain_text("Theme")
    check_accessibility(page)


@pytest.mark.parametrize("path", [*PUZZLES, "hunt/big/1"])
def test_the_game_fits_a_screen_that_is_upright_sideways_or_zoomed(phone, site, path):
    extent = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    widths = "(tiles) => tiles.map((tile) => tile.getBoundingClientRect().width)"
    for width, height in [(360, 640), (640, 360), (640, 400)]:
        phone.set_viewport_size({"width": width, "height": height})
        open_puzzle(phone, f"{site.url}/{path}/")
        phone.keyboard.type("abc")
        assert phone.evaluate(extent) == [width, height]
        phone.keyboard.press("Escape")
        expect_all_in_view(phone, "[data-tile], .controls > *, .reading")
        assert min(phone.locator("[data-tile]").evaluate_all(widths)) >= 40
        assert phone.evaluate("document.activeElement.tagName") != "INPUT"


def test_a_whole_hunt_by_keyboard_with_announcements(page, site, shipped):
    page.goto(f"{site.url}/hunt/classic/3/")
    expect(page.locator("[data-start]")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_label("Type a word")).to_be_focused()
    answer, letters = answers(page, shipped)[0], values(page, "data-tile")
    heard = page.locator("#announcer p").last
    expect(heard).to_contain_text(f"Row 4: {', '.join(letters[12:]).upper()}. Question mark")
    page.keyboard.press("2")
    expect(heard).to_have_text(f"Row 2: {', '.join(letters[4:8]).upper()}")

    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("row").first.get_by_role("gridcell").first).to_be_focused()
    page.keyboard.press(",")
    own, right, below_right, below = (letters[cell].upper() for cell in (0, 1, 5, 4))
    around = f"{right} to the right, {below_right} below right, {below} below"
    expect(heard).to_have_text(f"{own} touches {around}.")
    here = 0
    for cell in answer.trail:
        rows, columns = cell // 4 - here // 4, cell % 4 - here % 4
        arrows = ["Down"] * rows + ["Up"] * -rows + ["Right"] * columns + ["Left"] * -columns
        for arrow in arrows:
            page.keyboard.press(f"Arrow{arrow}")
        page.keyboard.press("Space")
        here = cell
    page.keyboard.press("Enter")
    expect(heard).to_contain_text(f"{answer.word.upper()} +{answer.points}")
    page.keyboard.press(".")
    expect(heard).to_contain_text(f"{answer.points} points")
    expect(heard).to_contain_text("seconds left")
    expect(page.locator("[data-tile]").nth(here)).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_label("Type a word")).to_be_focused()
    page.keyboard.press("!")
    expect(heard).to_have_text("This puzzle has no clues.")

    for name in ("Finish", "End and see answers"):
        button = page.get_by_role("button", name=name)
        for _ in range(12):
            if not button.evaluate("(button) => button === document.activeElement"):
                page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    expect(page.locator("#outcome")).to_be_focused()


def test_the_arrows_reach_every_tile(page, site):
    tiles = page.locator("[data-tile]")
    focused = "(tiles) => tiles.indexOf(document.activeElement)"
    for path in PUZZLES[1:]:
        open_puzzle(page, f"{site.url}/{path}/")
        count, reached = tiles.count(), [0]
        for start, arrow in ((start, arrow) for start in reached for arrow in ARROWS):
            tiles.nth(start).focus()
            page.keyboard.press(arrow)
            if (tile := tiles.evaluate_all(focused)) not in reached:
                reached.append(tile)
            if len(reached) == count:
                break
        assert sorted(reached) == list(range(count)), path


def test_a_phones_keyboard_comes_when_asked_for(phone, site, shipped):
    open_puzzle(phone, f"{site.url}/hive/standard/3/")
    word = some_word(phone, shipped)
    phone.get_by_role("button", name="Use the keyboard").tap()
    phone.keyboard.insert_text(word.capitalize())
    expect(phone.locator("[data-readout]")).to_have_text(word)
    phone.keyboard.press("Enter")
    expect_found(phone, [word])
    expect(phone.locator("#typing")).to_have_value("")


def test_without_a_script(new_page, site, shipped):
    page = new_page(**PHONE, java_script_enabled=False)
    for slug in ("wheel", "hive"):
        page.goto(f"{site.url}/{slug}/standard/3/")
        word = some_word(page, shipped)
        for message in (f"{word.upper()} +", "Already found"):
            page.get_by_label("Your word", exact=True).fill(word)
            page.keyboard.press("Enter")
            expect(page.locator("#message")).to_contain_text(message)
        expect_found(page, [word])
        end_round(page)
        assert values(page, "data-missed")


def test_a_first_visit_from_another_date_gets_its_own_daily(new_page, site):
    """These zones are 25 hours apart, so at least one is never on the server's date."""
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        page = new_page(timezone_id=zone)
        page.goto(f"{site.url}/wheel/daily/")
        today = datetime.now(ZoneInfo(zone)).date()
        expect(page.locator("#round")).to_have_attribute("data-address", f"/wheel/daily/{today}/")
