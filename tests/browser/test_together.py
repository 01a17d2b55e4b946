"""Duels, leaderboards, groups and sharing, as people use them."""

import re
import time

from playwright.sync_api import expect

from tests.browser.checks import (
    check_accessibility,
    end_round,
    expect_found,
    follow_folded_link,
    sign_up,
)
from tests.support.hands import answers, enter_at_once, open_puzzle, press_start, type_word, values
from tests.support.harness import LAN_HOST

MARKUP = "<b>Loft</b> & co"
# Chromium on Linux has no share sheet to open.
SHARE_SHEET = "navigator.share = async (data) => { window.shared = data; }"

A_DATE = r"\d{4}-\d\d-\d\d"


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def play_words(page, lexicon, count):
    words = [answer.word for answer in answers(page, lexicon)[:count]]
    enter_at_once(page, *words)
    expect_found(page, words)
    return words


def play_duel(page, lexicon, count):
    expect(page.locator("[data-start]")).to_be_visible()
    assert values(page, "data-tile") == []
    press_start(page)
    page.locator('[data-tile][tabindex="0"]').wait_for()
    grid = values(page, "data-tile")
    words = play_words(page, lexicon, count)
    end_round(page)
    return grid, words


def test_an_account_and_a_guest_play_a_duel_and_a_rematch(site, page, phone, shipped):
    name = sign_up(page, site)
    press(page, "Challenge")
    press(page, "New duel")
    link = page.get_by_label("The link").input_value()
    check_accessibility(page)
    press(page, "Play your round")
    first_grid, hers = play_duel(page, shipped, 2)
    press(page, "Invite a friend")

    phone.goto(link)
    expect(phone.locator("h1")).to_have_text(f"{name} challenges you to Word Hunt")
    check_accessibility(phone)
    press(phone, "Accept the duel")
    grid, his = play_duel(phone, shipped, 1)
    assert grid == first_grid
    press(phone, "Compare words")
    expect(phone.locator("h1")).to_have_text("You lost")
    expect(phone.locator("[data-word]")).to_have_text(his + hers)
    check_accessibility(phone)
    # The waiting page learns the result by itself.
    expect(page.locator("h1")).to_have_text("You won")

    press(phone, "Rematch")
    press(phone, "Play your round")
    second_grid, _ = play_duel(phone, shipped, 2)
    press(page, "Rematch")
    press(page, "Play your round")
    assert play_duel(page, shipped, 1)[0] == second_grid != first_grid
    press(page, "Compare words")
    expect(page.locator("[data-record]")).to_have_text(["1", "1", "0"])
    press(page, "All duels")
    expect(page.locator(".stage")).to_contain_text(["You lost", "You won"])
    check_accessibility(page)


def test_the_first_to_finish_sees_a_nicknamed_guest_lose(site, page, phone, shipped):
    phone.goto(f"{site.url}/duels/")
    press(phone, "New duel")
    phone.get_by_label("Your nickname").fill("Sam")
    press(phone, "Save nickname")
    expect(phone.locator(".notice")).to_contain_text("see you as Sam")
    link = phone.get_by_label("The link").input_value()
    press(phone, "Play your round")
    play_duel(phone, shipped, 2)
    phone.evaluate("window.sameDocument = true")

    page.goto(link)
    expect(page.locator("h1")).to_contain_text("Sam challenges you")
    page.get_by_label("Your nickname").fill(MARKUP)
    press(page, "Accept the duel")
    expect(phone.locator(".outcome")).to_contain_text(f"Waiting for {MARKUP} to play")
    play_duel(page, shipped, 1)
    expect(phone.locator("#outcome")).to_contain_text("You won")
    expect(phone.get_by_role("link", name="Compare words")).to_be_in_viewport()
    assert phone.evaluate("window.sameDocument")
    check_accessibility(phone)


def answer_after_the_next_poll(route):
    response = route.fetch(max_redirects=0)
    time.sleep(3.5)
    route.fulfill(response=response)


def test_a_seat_is_freed_and_the_duel_cancelled(site, page, phone):
    page.goto(f"{site.url}/duels/")
    press(page, "New duel")
    link = page.get_by_label("The link").input_value()
    phone.goto(link)
    press(phone, "Accept the duel")
    expect(phone.locator("[data-start]")).to_be_visible()
    phone.goto(link)
    press(page, "Free the seat")
    check_accessibility(page)
    press(page, "Free it")
    expect(phone.locator("h1")).to_contain_text("challenges you")
    page.route("**/cancel/", answer_after_the_next_poll)
    press(page, "Cancel the duel")
    press(page, "Yes, cancel")
    expect(page.locator(".stage")).to_have_text("Cancelled")
    phone.reload()
    expect(phone.locator("h1")).to_have_text("This duel was cancelled")


def keep_and_then_remove(page, owner, friend, check=lambda page: None):
    for answer, left in [("Keep", [owner, friend]), ("Yes, remove", [owner])]:
        press(page, f"Remove {friend}")
        expect(page.get_by_role("heading", name=f"Remove {friend}?")).to_be_visible()
        if answer == "Keep":
            check(page)
        press(page, answer)
        expect(page.get_by_role("dialog")).to_be_hidden()
        expect(page.locator(".members bdi:visible")).to_have_text(left)
        page.reload()
        expect(page.locator(".members bdi:visible")).to_have_text(left)


def test_a_friend_joins_a_group_is_on_its_board_and_is_removed(
    site, page, phone, new_page, shipped
):
    owner, friend = sign_up(page, site), sign_up(phone, site)
    page.goto(f"{site.url}/groups/")
    check_accessibility(page)
    page.get_by_label("Group name").fill(MARKUP)
    press(page, "Create group")
    phone.goto(page.get_by_label("The link").input_value())
    expect(phone.locator("h1")).to_have_text(f"Join {MARKUP}")
    check_accessibility(phone)
    press(phone, "Join the group")
    expect(phone.locator("h1")).to_have_text(MARKUP)
    phone.locator(".game-tabs").get_by_text("Word Wheel").click()
    expect(phone.get_by_text("opens once you have won or ended")).to_be_visible()
    check_accessibility(phone)

    for each, count in [(page, 2), (phone, 1)]:
        open_puzzle(each, f"{site.url}/wheel/daily/")
        play_words(each, shipped, count)
        end_round(each)
    follow_folded_link(phone, "Leaderboard")
    phone.get_by_label("Public name").fill(friend.upper())
    press(phone, "Join the leaderboards")
    expect(phone.locator("tr[aria-current]")).to_contain_text(friend.upper())
    press(phone, MARKUP)
    expect(phone.locator("tbody bdi")).to_have_text([owner, friend])
    check_accessibility(phone)

    page.goto(phone.url)
    press(page, "Members")
    check_accessibility(page)
    keep_and_then_remove(page, owner, friend, check_accessibility)

    # Again, with no script.
    plain = new_page(java_script_enabled=False, storage_state=page.context.storage_state())
    phone.goto(page.get_by_label("The link").input_value())
    press(phone, "Join the group")
    expect(phone.locator("h1")).to_have_text(MARKUP)
    plain.goto(page.url)
    keep_and_then_remove(plain, owner, friend)


def test_a_winner_shares_to_the_sheet_while_playing_on(site, phone, shipped):
    phone.add_init_script(SHARE_SHEET)
    open_puzzle(phone, f"{site.url}/wheel/small/3/")
    expect(phone.locator(".once-won")).to_be_hidden()
    play_words(phone, shipped, 12)
    expect(phone.locator("#progress[data-won]")).to_be_visible()
    phone.locator(".once-won").get_by_text("Share").click()
    press(phone, "Share result")
    assert "12 words" in phone.evaluate("shared.text")
    check_accessibility(phone)


def test_with_no_share_sheet_the_result_is_copied(site, page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.add_init_script("delete Navigator.prototype.share")
    open_puzzle(page, f"{site.url}/hive/daily/")
    end_round(page)
    press(page, "Share result")
    expect(page.locator(".share-note")).to_contain_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert re.search(f"{site.url}/hive/daily/{A_DATE}/$", copied)
    expect(page.get_by_label("Your result")).to_be_hidden()


def test_over_plain_http_a_word_is_played_and_the_result_is_selected(site, phone, shipped):
    url = f"http://{LAN_HOST}:{site.port}/wheel/daily/"
    open_puzzle(phone, url)
    withheld = "[navigator.share, navigator.clipboard, crypto.randomUUID]"
    assert phone.evaluate(withheld) == [None, None, None]
    assert phone.evaluate("isSecureContext") is False
    word = answers(phone, shipped)[-1].word
    type_word(phone, word)
    expect_found(phone, [word])
    end_round(phone)
    press(phone, "Share result")
    box = phone.get_by_label("Your result")
    expect(box).to_be_focused()
    selected = box.evaluate("(box) => box.value.slice(box.selectionStart, box.selectionEnd)")
    assert selected.startswith("Word Wheel")
    assert re.search(f"{url}{A_DATE}/$", selected)
    check_accessibility(phone)
