"""What a phone shows at the moment of winning, and at the end of a round, in every game."""

import pytest
from playwright.sync_api import expect

from puzzles.core.registry import daily_series, games
from tests.browser.checks import (
    WON,
    check_accessibility,
    end_round,
    game_and_board,
    win_at_once,
    with_motion,
    with_service_worker,
)
from tests.games import winning_moves
from tests.support.hands import drag, open_puzzle, press_start, type_word, values


def moves_to_win(page, site, lexicon):
    return winning_moves(*game_and_board(page, site), lexicon)


def play(page, moves):
    for count, move in enumerate(moves, 1):
        if "trail" in move:
            drag(page, move["trail"])
        else:
            type_word(page, move["word"])
        expect(page.locator("[data-found]")).to_have_count(count)


def win(page, site, lexicon):
    if games()[page.get_attribute("body", "data-game")].has_fixed_letters:
        win_at_once(page, site, lexicon)
    else:
        play(page, moves_to_win(page, site, lexicon))
        expect(page.locator(WON).first).to_be_attached()


def start(phone):
    if phone.locator("[data-start]").count():
        press_start(phone)
    phone.locator('[data-tile][tabindex="0"]').wait_for()


def expect_on_screen(page, *selectors):
    assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 360]
    for selector in selectors:
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)


@with_service_worker
@pytest.mark.parametrize("slug", games())
def test_a_first_visit_is_light_and_ends_on_the_result_a_lesson_and_the_next_step(
    phone, site, shipped, slug
):
    finished = []
    phone.context.on("requestfinished", lambda request: finished.append(request))
    phone.goto(f"{site.url}/{slug}/daily/", wait_until="networkidle")
    expect(phone.locator(".tip, .ready")).to_be_visible()
    assert all(request.url.startswith(site.url) for request in finished)
    sizes = [request.sizes() for request in finished]
    assert sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) < 100_000

    start(phone)
    expect_on_screen(phone, ".goal span", "#finish")
    play(phone, moves_to_win(phone, site, shipped)[:1])
    end_round(phone)

    parts = ("#outcome", "[data-score]", ".outcome .lesson", "[data-next-puzzle]", "[data-share]")
    expect_on_screen(phone, *parts)
    check_accessibility(phone)


def check_that_a_win_offers_the_next_puzzle(phone, board):
    """It leaves alone the board, whose box before the win is given."""
    offers = ("[data-next-puzzle]", ".once-won .streak", ".once-won [data-sheet]")
    expect(phone.locator("[data-next-puzzle]")).to_be_visible()
    expect_on_screen(phone, *offers, "#finish")
    strip = phone.locator(".once-won").bounding_box()
    assert strip["y"] + strip["height"] <= board["y"]
    assert phone.locator("#board").bounding_box() == board
    assert not phone.locator(".once-won :focus").count()
    check_accessibility(phone)
    phone.emulate_media(reduced_motion="no-preference")

    address, slug = phone.url, phone.get_attribute("body", "data-game")
    phone.keyboard.type(values(phone, "data-tile")[0])
    expect(phone.locator(".once-won")).to_be_hidden()
    phone.keyboard.press("Escape")
    phone.tap("[data-next-puzzle]")
    expect(phone.locator("body")).not_to_have_attribute("data-game", slug)
    open_puzzle(phone, address)


@with_motion
@with_service_worker
def test_every_daily_in_a_row_by_what_each_ending_offers(phone, site, shipped):
    phone.goto(f"{site.url}/{next(iter(games()))}/daily/")
    played = []
    for series in daily_series():
        played.append(phone.get_attribute("body", "data-game"))
        start(phone)
        board = phone.locator("#board").bounding_box()
        win(phone, site, shipped)
        if series in ("hunt", "hive"):
            check_that_a_win_offers_the_next_puzzle(phone, board)
        if not phone.locator("#outcome").count():
            end_round(phone)
        expect(phone.locator(".outcome")).to_contain_text("You won!")
        expect_on_screen(phone, "[data-next-puzzle]", ".outcome .streak", "[data-share]")
        with phone.expect_navigation():
            phone.tap("[data-next-puzzle]")

    assert {"hunt", "hive"} <= daily_series().keys()
    assert played == [each.game.slug for each in daily_series().values()]
    assert values(phone, "data-status") == ["won"] * len(played)


def test_finish_stands_clear_of_the_found_words_in_spanish(phone, site, shipped):
    phone.context.add_cookies([{"name": "language", "value": "es", "url": site.url}])
    open_puzzle(phone, f"{site.url}/wheel/daily/")
    play(phone, moves_to_win(phone, site, shipped)[:4])
    expect_on_screen(phone, "#finish", "[data-score]")
    strip = phone.locator("#words").bounding_box()
    assert strip["x"] + strip["width"] <= phone.locator("#finish").bounding_box()["x"]


def test_a_lessons_words_are_drawn_and_then_defined(phone, site):
    open_puzzle(phone, f"{site.url}/hunt/untimed/8/")
    end_round(phone)
    phone.reload()
    second = phone.locator(".outcome [data-taught]").nth(1)
    second.tap()
    line = phone.locator(".outcome polyline")
    expect(line).to_have_attribute("points", second.get_attribute("data-path"))
    second.tap()
    expect(phone.locator("#sheet h2")).to_contain_text(second.text_content(), ignore_case=True)
