"""Plays a room in real browsers, on any server and under any path."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.hands import type_word

ON_BOARD = '#round[data-phase="playing"] [data-tile][tabindex="0"]'


def make_room(host, site_url, nickname=""):
    """With no nickname, the host only presents. Returns the room's address."""
    host.goto(f"{site_url}/rooms/")
    host.fill("[name=nickname]", nickname)
    host.click("[data-new-room]")
    return f"{site_url}/r/{host.get_attribute('[data-room-code]', 'data-room-code')}/"


def join(page, address, nickname):
    page.goto(address)
    page.fill("[name=nickname]", nickname)
    page.click("[data-join]")
    page.wait_for_selector("#room-state", state="attached")


def choose(host, **choices):
    """Picks the next round's `game` or `scoring`, and waits for the form to follow."""
    for name, value in choices.items():
        radio = host.locator(f"#plan [name={name}][value={value}]")
        radio.check()
        expect(radio).to_have_attribute("checked", "")


def start(host, players, site=None):
    """Waits for everyone's board. Given the `Site`, it skips the rest of the countdown."""
    host.click("[data-start]")
    host.wait_for_selector("#countdown, #board")
    if site:
        bring_forward(site, host, "starts_at")
    for page in players:
        page.wait_for_selector(ON_BOARD)
    # A host who only presents hears of the start by a poll of their own, perhaps after the players.
    host.wait_for_selector("#board")


def play(page, *words):
    for word in words:
        type_word(page, word)
        expect(page.locator(f'[data-found="{word}"]')).to_be_attached()


def end(host):
    """Ends the round for everyone."""
    if not host.locator("[data-end-round]:visible").count():
        host.click("[data-room-button]")
    host.click("[data-end-round]:visible")
    expect_results(host)


def expect_results(page):
    expect(page.locator('[data-results="final"]')).to_be_visible()


def expect_points(page, **points):
    for nickname, wanted in points.items():
        row = page.locator(f'[data-standing="{nickname}"]')
        expect(row).to_have_attribute("data-points", str(wanted))


def run_out_the_clock(site, page):
    """Ends the round as its deadline would have, without waiting for it."""
    bring_forward(site, page, "closes_at")
    site.sql(
        "UPDATE core_round SET closes_at = (SELECT closes_at FROM rooms_heat"
        " WHERE rooms_heat.puzzle_id = core_round.puzzle_id) WHERE puzzle_id ="
        " (SELECT puzzle_id FROM rooms_heat JOIN rooms_room ON heat_id = rooms_heat.id"
        " WHERE code = ?)",
        [_code(page)],
    )


def bring_forward(site, page, column):
    just_now = (datetime.now(UTC) - timedelta(milliseconds=1)).replace(tzinfo=None)
    site.sql(
        f"UPDATE rooms_heat SET {column} = ? WHERE id ="
        " (SELECT heat_id FROM rooms_room WHERE code = ?)",
        [str(just_now), _code(page)],
    )


def _code(page):
    return re.search(r"/r/(\w+)/", page.url)[1].upper()
