"""Rooms on a big screen and on phones."""

import re

from playwright.sync_api import expect

from puzzles.core.registry import games
from tests.browser import rooms
from tests.browser.checks import (
    PHONE,
    check_accessibility,
    expect_all_in_view,
    with_motion,
    with_service_worker,
)
from tests.browser.test_classes import make_class
from tests.support.hands import answers, type_word, values


def good_words(page, lexicon):
    """Each with its points, the shortest first, as they are quick to type."""
    fit = (answer for answer in answers(page, lexicon) if lexicon.is_familiar(answer.word))
    return [(answer.word, answer.points) for answer in reversed(list(fit))]


def test_two_rounds_in_each_way_of_scoring(site, new_page, shipped):
    screen = new_page(viewport={"width": 1280, "height": 720})
    ann, bob, cat = phones = [new_page(**PHONE) for _ in range(3)]
    for page in (screen, *phones):
        # Someone who leaves is refused their last poll.
        page.context.failures_expected = True
    address = rooms.make_room(screen, site.url)
    rooms.join(ann, address.lower(), "Ann")
    rooms.join(bob, address, "Bob")
    expect(ann.locator("#announcer")).to_contain_text("Bob has joined.")
    expect(screen.locator("[data-person]")).to_have_count(2)
    totals = {"Ann": 0, "Bob": 0, "Cat": 0}

    def finish(host, **points):
        if host:
            rooms.end(host)
        for page in phones:
            rooms.expect_results(page)
            rooms.expect_points(page, **points)
        for name in points:
            totals[name] += points[name]

    # A race, with a reload and a latecomer.
    rooms.start(screen, [ann, bob], site)
    (one, first), (two, second), *_ = good_words(ann, shipped)
    bob.focus("#board")
    board = bob.locator("#board").bounding_box()
    rooms.play(ann, one, two)
    rooms.expect_points(screen, Ann=first + second, Bob=0)
    rooms.expect_points(bob, Ann=first + second, Bob=0)
    assert bob.locator("#board").bounding_box() == board
    expect(bob.locator("#board")).to_be_focused()
    assert not values(bob, "data-found")
    bob.keyboard.press(".")
    expect(bob.locator("#announcer")).to_contain_text("Place 2 of 2, 0 points")
    bob.locator("[data-read-out]").press("Enter")
    expect(bob.locator("#announcer")).to_contain_text(f"1. Ann, {first + second} points")
    ann.reload()
    expect(ann.locator("[data-found]")).to_have_count(2)
    rooms.join(cat, address, "Cat")
    cat.wait_for_selector(rooms.ON_BOARD)
    assert values(cat, "data-tile") == values(ann, "data-tile") == values(screen, "data-tile")
    rooms.play(cat, one)
    check_accessibility(cat)
    rooms.run_out_the_clock(site, screen)
    finish(None, Ann=first + second, Bob=0, Cat=first)
    expect(screen.locator('[data-place="1"]')).to_contain_text("Ann")
    check_accessibility(screen)

    # The next takes one tap, and is over once all have finished.
    rooms.start(screen, phones, site)
    (one, first), *_ = good_words(bob, shipped)
    rooms.play(bob, one)
    for page in phones:
        page.click("#finish")
        page.get_by_role("button", name="I’m done").click()
        expect(page.locator("[data-results]")).to_be_visible()
    finish(None, Ann=0, Bob=first, Cat=0)

    rooms.choose(screen, scoring="unique")
    for rival, name in ((bob, "Bob"), (cat, "Cat")):
        rooms.start(screen, phones, site)
        (one, first), (two, second), *_ = good_words(ann, shipped)
        rooms.play(ann, one, two)
        rooms.play(rival, one)
        finish(screen, **{"Ann": second, name: 0})
        assert values(ann, "data-struck") == [one]

    # The host leaves in the middle of a Team round, and Ann carries on.
    rooms.choose(screen, game="hive", scoring="team")
    screen.select_option("[name=seconds]", "0")
    for host in (screen, ann):
        rooms.start(host, phones, site)
        (one, first), (two, second), *_ = good_words(ann, shipped)
        rooms.play(bob, one)
        expect(cat.locator(f'[data-finder="Bob"] [data-found="{one}"]')).to_be_attached()
        rooms.play(cat, two)
        expect(ann.locator("[data-score]")).to_have_text(str(first + second))
        if host is screen:
            screen.click("[data-room-button]")
            screen.click("[data-leave]")
            expect(screen.locator("[data-new-room]")).to_be_visible()
        finish(ann, Ann=0, Bob=first, Cat=second)

    check_accessibility(ann)
    shown = zip(values(cat, "data-total"), values(cat, "data-total-points"), strict=True)
    assert {name: int(points) for name, points in shown} == totals


def test_a_class_joins_from_its_home_pages(site, new_page, shipped):
    screen, ann = new_page(viewport={"width": 1280, "height": 800}), new_page(**PHONE)
    _, cards, _ = make_class(screen, site)
    ann.goto(cards[0])
    expect(ann.locator("[data-pupil-home]")).to_be_visible()
    expect(ann.locator("[data-join]")).to_have_count(0)
    screen.get_by_role("link", name="Overview").click()
    screen.click("[data-class-room]")
    ann.wait_for_selector("[data-join]")
    ann.click("[data-join]")
    expect(screen.locator('[data-person="Ann"]')).to_be_visible()
    check_accessibility(ann)

    # With the whole countdown, so that her board is the one that the room shares.
    with ann.expect_response(re.compile("/board/1/")) as board:
        rooms.start(screen, [ann])
    assert board.value.status == 200
    (word, points), *_ = good_words(ann, shipped)
    rooms.play(ann, word)
    rooms.expect_points(screen, Ann=points)
    expect(ann.locator("[data-hand-over]")).to_be_in_viewport(ratio=1)
    rooms.end(screen)
    rooms.expect_results(ann)
    ann.click("[data-hand-over]")
    expect(ann.get_by_role("heading", name="Tap your name")).to_be_visible()


def test_the_big_screen_shows_every_games_board(site, new_page):
    screen, ann = new_page(viewport={"width": 1280, "height": 720}), new_page(**PHONE)
    rooms.join(ann, rooms.make_room(screen, site.url), "Ann")
    # Her seat is enough, and a closed page spares the server her polls.
    ann.close()
    for slug in games():
        rooms.choose(screen, game=slug)
        rooms.start(screen, [], site)
        expect(screen.locator("#board")).to_be_visible()
        assert values(screen, "data-tile"), slug
        expect_all_in_view(screen, "[data-tile]", ratio=0.9)
        rooms.end(screen)
        expect(screen.locator("#podium")).to_be_visible()


@with_motion
@with_service_worker
def test_a_player_who_was_offline_or_removed_is_told_what_became_of_their_words(
    site, new_page, shipped
):
    screen, ann = new_page(viewport={"width": 1280, "height": 720}), new_page(**PHONE)
    ann.context.failures_expected = True
    rooms.join(ann, rooms.make_room(screen, site.url), "Ann")
    rooms.start(screen, [ann], site)
    (word, _), *_ = good_words(ann, shipped)
    # Her poll gets through before her move does, so the page leaves with the word still queued.
    ann.route(ann.locator("#move").evaluate("form => form.action"), lambda route: route.abort())
    ann.context.set_offline(True)
    type_word(ann, word)
    rooms.end(screen)
    rooms.start(screen, [], site)
    ann.context.set_offline(False)
    expect(ann).to_have_title(re.compile("round 2"))
    ann.unroute_all()
    notice = ann.locator("#unsent-moves")
    expect(notice).to_contain_text(f"Round 1 · Too late to count: {word.upper()}")
    notice.get_by_role("button").click()
    expect(notice).to_be_hidden()

    ann.wait_for_selector(rooms.ON_BOARD)
    (word, points), *_ = good_words(ann, shipped)
    rooms.play(ann, word)
    screen.click("[data-room-button]")
    screen.click("[data-remove]")
    expect(screen.locator("#confirm-remove h2")).to_have_text("Remove Ann?")
    screen.click("#confirm-remove [name=remove]")
    expect(ann.locator('[data-shut="removed"]')).to_be_visible()
    screen.click("[data-room-button]")
    screen.get_by_role("button", name="Let Ann back in").click()
    rooms.expect_points(screen, Ann=points)
    ann.wait_for_selector(rooms.ON_BOARD)
    assert values(ann, "data-found") == [word]
