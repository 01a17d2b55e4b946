"""Letter Chute's restart, coach and way out, and its moves on a bad link."""

import json

import pytest
from playwright.sync_api import expect

from puzzles.core.registry import games
from puzzles.games.chute.moves import find_moves
from puzzles.games.chute.rules import drop, playable_grid, positions_along
from puzzles.kit import spell
from tests.browser.checks import (
    PHONE,
    check_accessibility,
    end_round,
    expect_found,
    sign_up,
    with_motion,
)
from tests.browser.conftest import CONTEXT
from tests.support.hands import drag, open_puzzle, pause_after_button, values


@pytest.fixture
def unlucky(browser):
    """A phone whose requests will fail, which htmx reports in the console."""
    context = browser.new_context(**CONTEXT, **PHONE)
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(error.stack))
    yield page
    context.close()
    assert errors == []


def puzzle_key(page):
    return page.get_attribute("#move", "action").split("/")[3].replace("-", "")


def open_chute(page, site, path="standard/1"):
    open_puzzle(page, f"{site.url}/chute/{path}/")
    [[stored]] = site.sql("SELECT stored_board FROM core_puzzle WHERE key = ?", [puzzle_key(page)])
    return games()["chute"].load(json.loads(stored))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_position(page, columns):
    assert "".join(values(page, "data-tile")) == playable_grid(columns).replace(".", "")


def play(page, route):
    for step in route:
        drag(page, step.trail)
    expect_found(page, [step.word for step in route])


@with_motion
def test_restart_is_labelled_and_undo_takes_it_back(phone, site):
    board = open_chute(phone, site)
    route = board.routes[0]
    positions = list(positions_along(board.columns, route))
    play(phone, route[:2])
    [score] = values(phone, "data-score")
    expect(phone.locator("#restart")).to_have_text("Restart")
    for button in phone.locator(".controls button").all():
        expect(button).to_be_in_viewport(ratio=1)

    phone.dblclick("#restart")
    expect_found(phone, [])
    expect(phone.locator("#message")).to_contain_text("Undo takes it back")
    phone.reload()
    phone.wait_for_selector('[data-tile][tabindex="0"]')
    press(phone, "Undo")
    expect_position(phone, positions[2])
    expect_found(phone, [step.word for step in route[:2]])
    assert values(phone, "data-score") == [score]

    phone.context.failures_expected = True
    phone.context.set_offline(True)
    for name in ("Restart", "Undo", "Undo"):
        press(phone, name)
    expect_position(phone, positions[1])
    phone.context.set_offline(False)
    expect_found(phone, [route[0].word])


def test_the_coach_is_free_when_no_word_is_left(phone, site, shipped):
    columns = open_chute(phone, site).columns
    while moves := find_moves(columns, shipped.graph):
        trail = moves[0][1]
        drag(phone, trail)
        columns = drop(columns, trail)
    expect(phone.locator(".stuck")).to_be_visible()
    phone.click("#coach")
    expect(phone.locator("#message")).to_contain_text("nothing to ask")
    end_round(phone)
    expect(phone.locator(".outcome")).to_contain_text("no coaching")


def test_the_coach_warns_once_before_it_costs_a_ranking(phone, site):
    username = sign_up(phone, site)
    board = open_chute(phone, site, "daily")
    ranked = """SELECT ranked FROM core_round
        JOIN accounts_player ON player_id = accounts_player.id
        JOIN auth_user ON user_id = auth_user.id WHERE username = ?"""
    phone.click("#coach")
    expect(phone.locator("#confirm-coach")).to_contain_text("give up your place")
    check_accessibility(phone)
    press(phone, "Stay ranked")
    pause_after_button(phone)
    play(phone, board.routes[0][:1])
    assert site.sql(ranked, [username]) == [(True,)]

    phone.click("#coach")
    press(phone, "Ask anyway")
    expect(phone.locator("[data-advice=yes]")).to_contain_text("Ask again")
    assert site.sql(ranked, [username]) == [(False,)]
    phone.click("#coach")
    expect(phone.locator("[data-advice=yes]")).to_contain_text("Try")
    phone.reload()
    expect(phone.locator("[data-hinted]")).to_have_count(len(board.routes[0][1].word))
    press(phone, "Undo")
    expect(phone.locator("#advice")).to_be_hidden()
    phone.click("#coach")
    expect(phone.locator("[data-advice=yes]")).to_contain_text("Ask again")


@pytest.mark.parametrize("one_reply", [True, False])
def test_a_non_word_is_named_with_the_words_that_it_took_back(phone, site, shipped, one_reply):
    board = open_chute(phone, site)
    grid = playable_grid(board.columns)
    rows = [(first, first + 1, first + 2) for first in (0, 4, 8, 12)]
    wrong = next(trail for trail in rows if not shipped.accepts(spell(grid, trail)))
    phone.click("#coach")
    expect(phone.locator("[data-advice]")).to_be_visible()
    phone.context.failures_expected = True
    phone.route("**/readout/*", lambda route: route.abort())
    held = []
    if one_reply:
        phone.context.set_offline(True)
    else:
        phone.route("**/moves/", lambda route: held.append(route))
    drag(phone, wrong)
    columns, later = drop(board.columns, wrong), []
    for _ in range(2):
        word, trail, _ = find_moves(columns, shipped.graph)[0]
        drag(phone, trail)
        columns = drop(columns, trail)
        later.append(word.upper())
    non_word = spell(grid, wrong).upper()
    if one_reply:
        phone.context.set_offline(False)
    else:
        next(route for route in held if "trail" in route.request.post_data).continue_()
        expect(phone.locator("#message")).to_contain_text(non_word)
        phone.unroute("**/moves/")

    expect(phone.locator("#taken-back")).to_have_text(
        f"{non_word} was refused, so {' and '.join(later)} couldn’t be played."
    )
    expect(phone.locator("#message")).to_contain_text(f"{non_word}: Not in the word list")
    expect(phone.locator("#notes p:visible")).to_have_count(1)
    expect_position(phone, board.columns)
    play(phone, board.routes[0][:1])
    expect(phone.locator("#taken-back")).to_be_hidden()


FAILURES = {
    "no connection": lambda route: route.abort(),
    "a proxy's error": lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"),
}


@pytest.mark.parametrize("failure", FAILURES)
def test_a_failed_question_or_way_out_can_be_tried_again(unlucky, site, failure):
    board = open_chute(unlucky, site)
    play(unlucky, board.routes[0][:1])
    for address in ("**/advice/*", "**/way-out/*"):
        unlucky.route(address, FAILURES[failure], times=1)
    unlucky.click("#coach")
    expect(unlucky.locator("#advice")).to_contain_text("couldn’t be reached")
    press(unlucky, "Try again")
    expect(unlucky.locator("[data-advice=yes]")).to_contain_text("Ask again")

    end_round(unlucky)
    expect(unlucky.locator(".outcome")).to_contain_text("1 question to the coach")
    expect(unlucky.locator(".chute-solution")).to_contain_text("didn’t load")
    press(unlucky, "Try again")
    expect(unlucky.locator(".chute-solution")).to_contain_text(
        "It could still be cleared after your first word"
    )


def test_an_answer_about_an_earlier_position_is_not_shown(phone, site):
    board = open_chute(phone, site)
    held = []
    phone.route("**/advice/*", lambda route: held.append((route, route.fetch())), times=1)
    phone.click("#coach")
    while not held:
        phone.wait_for_timeout(50)
    play(phone, board.routes[0][:1])
    route, response = held[0]
    with phone.expect_response("**/moves/"):
        route.fulfill(response=response)
    expect(phone.locator("#advice")).to_be_hidden()
    assert values(phone, "data-advice") == []


def test_the_way_out_ends_on_the_empty_chute(phone, site):
    route = open_chute(phone, site).routes[0]
    play(phone, route[:-2])
    end_round(phone)
    shown = phone.locator("[data-step]:visible")
    expect(shown).to_contain_text("1 of 2")
    press(phone, "Next")
    press(phone, "Next")
    expect(shown).to_contain_text("The chute is empty")
    assert shown.locator(".tile:not([data-hole])").count() == 0
    expect(phone.get_by_role("button", name="Next", exact=True)).to_be_disabled()
    check_accessibility(phone)


def test_a_screen_reader_hears_the_fall_and_a_held_key_undoes_one_word(page, site):
    board = open_chute(page, site)
    heard = page.locator("#announcer p").last
    for step in board.routes[0][:2]:
        drag(page, step.trail)
        expect(heard).to_contain_text(f"{step.word.upper()} +")
        expect(heard).to_contain_text("fell into reach; column")
    for _ in range(3):
        page.keyboard.down("-")
    expect(heard).to_contain_text("Undone; column")
    expect(heard).to_contain_text(f"{32 - len(board.routes[0][0].word)} tiles left.")


def test_space_on_a_tile_takes_a_typed_words_next_path(page, site):
    page.goto(f"{site.url}/chute/standard/3/")
    expect(page.get_by_label("Type a word")).to_be_focused()
    page.keyboard.press("ArrowDown")
    page.keyboard.type("gap")
    expect(page.locator("#next-path")).to_have_text("1/2")
    page.keyboard.press("Space")
    expect(page.locator("#next-path")).to_have_text("2/2")
    page.keyboard.press("Enter")
    expect(page.locator('[data-found="gap"]')).to_be_attached()
