"""The clue panel on a phone."""

from playwright.sync_api import expect

from tests.browser.checks import check_accessibility, expect_found
from tests.support.hands import answers, open_puzzle, type_word


def test_a_stuck_player_gets_a_clue_and_a_letter_with_the_tiles_in_view(site, shipped, phone):
    open_puzzle(phone, f"{site.url}/wheel/standard/1/")
    words = [answer.word for answer in answers(phone, shipped)]
    six = next(word for word in words if len(word) == 6)
    type_word(phone, six)
    expect_found(phone, [six])

    phone.get_by_role("link", name="Clues").tap()
    expect(phone.locator(".clue-totals")).to_contain_text("Total")
    check_accessibility(phone)
    phone.get_by_role("link", name="9 letters.").first.tap()
    phone.get_by_role("button", name="Show a clue").tap()
    expect(phone.locator("#announcer")).to_contain_text(phone.locator("[data-clue]").inner_text())
    expect(phone.locator("[data-score]")).to_have_text("6")
    check_accessibility(phone)
    for part in (*phone.locator("[data-tile]").all(), phone.locator("#enter")):
        expect(part).to_be_in_viewport(ratio=1)
    board, panel = (phone.locator(each).bounding_box() for each in ("#board", "#clues"))
    assert board["y"] + board["height"] <= panel["y"]

    # A page that has only just loaded has no earlier tap to mistake this for.
    open_puzzle(phone, phone.url)
    phone.get_by_role("link", name="Clues").tap()
    phone.get_by_role("link", name="You have its clue").tap()
    phone.dblclick("#next-step", delay=100)
    expect(phone.locator("[data-score]")).to_have_text("4")
    expect(phone.locator(".pattern")).to_have_text(words[0][0])

    type_word(phone, words[0])
    expect(phone.locator("[data-unfound]")).to_be_visible()
    phone.get_by_role("link", name="Close the clues").tap()
    expect(phone.locator("#found")).to_be_visible()

    # The shortcut leads back to an open panel, and Escape to where it was pressed.
    for _ in range(2):
        phone.focus("#board")
        phone.keyboard.press("!")
        expect(phone.locator("#clues h2")).to_be_focused()
    phone.keyboard.press("Escape")
    expect(phone.locator("#clues")).to_be_hidden()
    expect(phone.locator("#board")).to_be_focused()

    # On a narrow screen the list of words unfolds under Tab, and must not cut off what follows it.
    phone.focus("#open-clues")
    for _ in range(3):
        phone.keyboard.press("Tab")
    expect(phone.locator("#finish")).to_be_focused()
