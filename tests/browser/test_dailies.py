"""A newcomer's first day."""

import pytest
from playwright.sync_api import expect

from puzzles.core.registry import daily_series
from puzzles.games.chute.rules import drop, playable_grid, tile_count
from puzzles.kit import extensions, spell
from tests.browser.checks import (
    end_round,
    expect_found,
    game_and_board,
    sign_up,
    win_at_once,
    with_motion,
)
from tests.support.hands import Finger, answers, centres, drag, open_puzzle, values


def chute_board(page, site):
    return game_and_board(page, site)[1]


def expect_won(page, site, slugs):
    page.goto(f"{site.url}/stats/")
    for slug in slugs:
        expect(page.locator(f"#{slug} [data-stat=won]")).to_have_text("1")
        expect(page.locator(f"#{slug} [data-stat=streak]")).to_have_text("1")


def test_sign_up_win_each_daily_and_see_it_in_the_stats(page, site, shipped):
    sign_up(page, site)
    for slug in ("hunt", "wheel", "hive"):
        open_puzzle(page, f"{site.url}/{slug}/daily/")
        win_at_once(page, site, shipped)
    page.goto(site.url)
    assert values(page, "data-status") == ["won"] * 3 + ["new"] * (len(daily_series()) - 3)
    expect_won(page, site, ["hunt", "wheel", "hive"])


@with_motion
def test_clear_the_chute_by_dragging_with_an_undo_on_the_way(page, site):
    sign_up(page, site)
    open_puzzle(page, f"{site.url}/chute/daily/")
    board = chute_board(page, site)
    first, *rest = board.routes[0]
    assert page.locator("#waiting span:not(:empty)").count() == 16

    drag(page, first.trail, release=False)
    after = playable_grid(drop(board.columns, first.trail))
    script = "(tiles) => tiles.map((tile) => tile.dataset.badge ?? tile.dataset.tile).join('')"
    assert page.locator("[data-tile]").evaluate_all(script) == after.replace(".", "–")
    page.mouse.up()
    expect_found(page, [first.word])
    assert "".join(values(page, "data-tile")) == after.replace(".", "")

    page.get_by_role("button", name="Undo").click()
    expect_found(page, [])
    assert "".join(values(page, "data-tile")) == playable_grid(board.columns)
    for step in (first, *rest):
        drag(page, step.trail)
    expect(page.locator(".outcome")).to_contain_text("Cleared, with 1 undo")
    expect_won(page, site, ["chute"])


def moves_from(columns, lexicon):
    grid, trails = playable_grid(columns), [()]
    for length in range(1, 6):
        trails = [longer for trail in trails for longer in extensions(grid, trail)]
        yield from (t for t in trails if length >= 3 and lexicon.accepts(spell(grid, t)))


def way_to_strand_two(columns, lexicon):
    if tile_count(columns) == 2:
        return []
    for trail in moves_from(columns, lexicon):
        if (rest := way_to_strand_two(drop(columns, trail), lexicon)) is not None:
            return [trail, *rest]
    return None


@with_motion
def test_strand_two_tiles_be_told_so_and_step_through_a_clear(phone, site, shipped):
    open_puzzle(phone, f"{site.url}/chute/standard/1/")
    board = chute_board(phone, site)
    trails, columns = [step.trail for step in board.routes[0][:3]], board.columns
    for trail in trails:
        columns = drop(columns, trail)
    finger = Finger(phone)
    for trail in trails + way_to_strand_two(columns, shipped):
        finger.swipe(centres(phone, trail))
    expect(phone.locator("#notes")).to_contain_text("2 tiles are stranded. No word is left.")

    end_round(phone)
    expect(phone.locator(".chute-solution")).to_contain_text("It could still be cleared after")
    phone.get_by_role("button", name="Next", exact=True).click()
    expect(phone.locator("[data-step]:visible")).to_contain_text("2 of")


def test_step_through_the_paths_of_a_typed_word_and_ask_the_coach(page, site, shipped):
    open_puzzle(page, f"{site.url}/chute/standard/3/")
    columns = chute_board(page, site).columns
    grid, paths = playable_grid(columns), {}
    for trail in moves_from(columns, shipped):
        paths.setdefault(spell(grid, trail), []).append(trail)
    word = next(
        word
        for word, ways in paths.items()
        if len({drop(columns, w) for w in ways}) == 2 == len(ways)
    )
    lit = "(tiles) => tiles.flatMap((tile, cell) => ('lit' in tile.dataset ? [cell] : []))"

    page.keyboard.type(word)
    first = page.locator("[data-tile]").evaluate_all(lit)
    page.keyboard.press("Space")
    second = page.locator("[data-tile]").evaluate_all(lit)
    assert sorted([first, second]) == sorted(map(sorted, paths[word]))
    page.keyboard.press("Enter")
    expect_found(page, [word])
    assert "".join(values(page, "data-tile")) == playable_grid(drop(columns, second))

    open_puzzle(page, f"{site.url}/chute/standard/1/")
    coach = page.get_by_role("button", name="Can this still be cleared?")
    coach.click()
    expect(page.locator("[data-advice=yes]")).to_contain_text("Ask again")
    coach.click()
    word = page.locator("[data-trail]").text_content()
    expect(page.locator("[data-hinted]")).to_have_count(len(word))


@pytest.mark.parametrize("slug", ["wheel", "hive"])
def test_tap_delete_shuffle_and_sort(page, site, shipped, slug):
    open_puzzle(page, f"{site.url}/{slug}/standard/1/")
    words = sorted((answer.word for answer in answers(page, shipped)[:3]), reverse=True)
    tiles = values(page, "data-tile")
    for word in words:
        page.get_by_role("button", name="Shuffle").click()
        for letter in word + word[0]:
            page.locator(f"[data-tile={letter}]").first.click()
        page.get_by_role("button", name="Delete").click()
        expect(page.locator("[data-readout]")).to_have_text(word)
        page.keyboard.press("Enter")
    expect_found(page, words)
    assert values(page, "data-tile") != tiles
    assert sorted(values(page, "data-tile")) == sorted(tiles)

    page.click("#sort")
    expect_found(page, sorted(words))
    page.click("#sort")
    expect_found(page, words)
