from playwright.sync_api import expect

from tests.browser.checks import check_accessibility, end_round, expect_found
from tests.support.hands import answers, centres, drag, open_puzzle, type_word, values


def expect_drawn(page, trail):
    """The line runs through the middle of each tile of the trail, in order."""
    expect(page.locator("#board [data-lit]")).to_have_count(len(trail))
    board = page.locator("#board").bounding_box()
    drawn = page.get_attribute("#board polyline", "points").split()
    for point, (x, y) in zip(drawn, centres(page, trail), strict=True):
        left, top = map(float, point.split(","))
        assert abs(board["x"] + left - x) < 2
        assert abs(board["y"] + top - y) < 2


def test_a_tapped_word_is_drawn_on_a_grid_that_stays_in_view(site, phone, shipped):
    open_puzzle(phone, f"{site.url}/hunt/untimed/5/")
    first, *_, last = listed = answers(phone, shipped)
    type_word(phone, first.word)
    expect_found(phone, [first.word])
    end_round(phone)

    expect(phone.locator("#rare-missed a").first).to_be_hidden()
    phone.get_by_role("link", name="longest first").tap()
    expect(phone.locator("#order-longest")).to_have_attribute("aria-current", "true")
    assert values(phone, "data-missed") == [answer.word for answer in listed[1:]]
    phone.tap(f"[data-missed={last.word}]")
    expect_drawn(phone, last.trail)
    expect(phone.locator("#board")).to_be_in_viewport(ratio=1)
    expect(phone.locator("#outcome")).not_to_be_in_viewport()
    expect(phone.locator("#sheet")).to_be_hidden()
    check_accessibility(phone)
    for opener in ("#traced a", f"[data-missed={last.word}]"):
        phone.tap(opener)
        expect(phone.locator("#sheet h2")).to_contain_text(last.word, ignore_case=True)
        phone.keyboard.press("Escape")

    phone.get_by_role("link", name="Common words only").tap()
    expect(phone.locator("#rare-missed")).to_be_visible()
    familiar = [answer.word for answer in listed[1:] if answer.familiar]
    assert values(phone, "data-missed")[: len(familiar)] == familiar
    phone.tap("[data-found]")
    expect_drawn(phone, first.trail)
    phone.set_viewport_size({"width": 320, "height": 480})
    phone.evaluate("new Promise(requestAnimationFrame)")
    expect_drawn(phone, first.trail)


def test_overtime_is_offered_played_and_finished(site, phone, shipped):
    phone.goto(f"{site.url}/hunt/sprint/606/")
    phone.get_by_label("Play on after the clock").check()
    check_accessibility(phone)
    phone.click("[data-start]")
    phone.wait_for_selector('[data-tile][tabindex="0"]')
    later, *_, timed = answers(phone, shipped)
    type_word(phone, timed.word)
    expect_found(phone, [timed.word])
    expect(phone.locator("#overtime")).to_be_hidden()
    board = phone.locator("#board").bounding_box()

    site.sql(
        "UPDATE core_round SET deadline = datetime('now', '-3 seconds') WHERE puzzle_id IN "
        "(SELECT id FROM core_puzzle WHERE mode = 'sprint' AND number = 606)"
    )
    phone.reload()
    expect(phone.locator("#clock")).to_have_text("Overtime")
    assert phone.locator("#board").bounding_box() == board
    drag(phone, later.trail, release=False)
    expect(phone.locator("#worth")).to_have_text("✓ overtime")
    phone.mouse.up()
    expect_found(phone, [timed.word, later.word])
    assert values(phone, "data-score") == [str(timed.points)]
    check_accessibility(phone)

    phone.get_by_role("button", name="Finish").tap()
    phone.get_by_role("button", name="End and see answers").tap()
    expect(phone.locator("#lists li", has_text="overtime")).to_contain_text(later.word)
    assert values(phone, "data-score") == [str(timed.points)]
