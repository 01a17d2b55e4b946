"""An editor prepares a week, and readers get what she chose."""

from datetime import UTC, datetime, timedelta
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    PHONE,
    check_accessibility,
    end_round,
    expect_found,
    sign_up_reviewer,
)
from tests.support.hands import type_word, values

NOTE = "Happy birthday to the library"


@pytest.fixture(scope="module")
def site(browser, make_site):
    """Its own, since no other test may have started today's dailies."""
    with make_site(workers=1, LETTERLOFT_GAMES="wheel,hive") as running:
        yield running


def letters(drawing):
    return drawing.locator(".drawing title").text_content().lower()


def tiles(page):
    page.wait_for_selector('[data-tile][tabindex="0"]')
    return "".join(sorted(values(page, "data-tile")))


def press(page, name, says):
    with page.expect_navigation():
        page.get_by_role("button", name=name).first.click()
    expect(page.locator(".messagelist")).to_contain_text(says)


def test_she_picks_proofs_swaps_and_undoes_and_readers_get_her_choices(new_page, site):
    # Whatever the hour, Honolulu and Kiritimati are one date apart.
    now = datetime.now(UTC)
    first, second = ((now + timedelta(hours=hours)).date() for hours in (-10, 14))
    page = new_page(viewport={"width": 1280, "height": 800}, timezone_id="Pacific/Honolulu")
    sign_up_reviewer(page, site)
    desk = f"{site.url}/admin/previews/comingdaily/"
    current = page.locator("#current")

    page.goto(desk)
    expect(page.locator(".drawing")).to_have_count(0)
    coming = page.locator('[data-when="coming"]').count()
    page.click("#show-all")
    expect(page.locator(".cell .drawing svg")).to_have_count(coming)
    check_accessibility(page)

    page.locator(f'[data-series="wheel"][data-date="{second}"]').get_by_role("link").click()
    page.get_by_role("button", name="Compare candidates").click()
    candidate = page.locator("[data-candidate]").nth(1)
    picked = letters(candidate)
    check_accessibility(page)
    page.get_by_label("Note for readers").fill(NOTE)
    page.get_by_label("Link, number or code").fill("42")
    candidate.get_by_role("button", name="Pick this one").click()
    expect(page.locator(".messagelist")).to_be_in_viewport()
    assert letters(current) == picked
    page.locator(".counted input").first.click()
    page.get_by_role("link", name="Previous day").click()
    page.get_by_role("link", name="Next day").click()
    expect(page.get_by_label("Link, number or code")).to_have_value("42")
    expect(page.locator("#unsaved")).to_be_in_viewport()
    expect(page.locator(".counted input").first).not_to_be_checked()
    page.locator(".counted input").first.check()
    press(page, "Save changes", "The note is saved")
    expect(page.locator("#unsaved")).to_be_hidden()
    word = page.locator(".counted input").last.get_attribute("value")

    page.get_by_role("button", name="Play a proof").click()
    assert tiles(page) == picked
    type_word(page, word)
    expect_found(page, [word])
    end_round(page)
    page.get_by_role("link", name="Back to the editor’s desk").click()

    page.get_by_label("Swap with").select_option(str(first))
    press(page, "Swap the two days", "Swapped")
    dealt = letters(current)
    press(page, "Redeal", "now the daily")
    assert letters(current) not in (picked, dealt)
    press(page, "Undo", "Undone: Redealt")
    assert letters(current) == dealt
    expect(page.locator(".history li")).to_have_count(4)

    page.goto(f"{desk}hive/?week={first + timedelta(days=7)}")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the week").click()
    with ZipFile(download.value.path()) as archive:
        assert len(archive.namelist()) == 21
    expect(page.locator(".cell .drawing svg")).to_have_count(7)

    for zone, chosen, notes in (("Honolulu", picked, 1), ("Kiritimati", dealt, 0)):
        reader = new_page(**PHONE, timezone_id=f"Pacific/{zone}")
        reader.goto(site.url)
        reader.wait_for_function("() => document.cookie.includes('zone=')")
        reader.goto(f"{site.url}/wheel/daily/")
        assert tiles(reader) == chosen
        expect(reader.locator("main").get_by_text(NOTE)).to_have_count(notes)
        expect(reader.locator("#finish")).to_be_in_viewport()
