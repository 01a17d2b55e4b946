"""A teacher makes a class, and her pupils share a tablet that keeps losing its connection."""

from playwright.sync_api import expect

from puzzles.teaching.classes.pictures import PICTURES
from tests.browser.checks import check_accessibility, expect_found, sign_up
from tests.support.hands import open_puzzle, type_word, values

ASSIGN = """
from puzzles.teaching.assignments.assigning import assign_words
from puzzles.teaching.assignments.boards import make_puzzle
from puzzles.teaching.classes.models import SchoolClass
own = SchoolClass.objects.latest("pk")
words = dict.fromkeys(["cat", "dog", "hen", "fox"], "")
week = assign_words(own, "Pets", words, opens_on=own.today, due_on=own.today, activities=["hunt"])
make_puzzle(week.activities.get())
print(week.activities.get().puzzle.get_absolute_url())
"""
MOVES = """
    SELECT name, word FROM core_move JOIN core_round ON round_id = core_round.id
    JOIN classes_pupil USING (player_id) WHERE kind = 'word' ORDER BY core_move.id
"""


def make_class(page, site):
    """Returns the class link, and each pupil's card address and pictures."""
    sign_up(page, site)
    page.get_by_role("main").get_by_role("link", name="Classes").click()
    page.get_by_label("Name of the class").fill("Robins")
    page.get_by_label("Pupils’ names").fill("Name\nSmith, Ann\nO’Neil, Ben\nNúñez, Élodie")
    page.get_by_role("button", name="Make the class").click()
    check_accessibility(page)
    expect(page.locator("#names")).to_have_value("Ann\nBen\nÉlodie\n")
    page.get_by_role("button", name="Make the class").click()
    link = page.get_attribute("[data-class-link]", "href")
    for width, rows in ((360, 2), (1280, 1)):
        page.set_viewport_size({"width": width, "height": 800})
        tops = page.locator(".class-tabs a").evaluate_all("(all) => all.map((a) => a.offsetTop)")
        assert len(set(tops)) == rows
    page.get_by_role("link", name="Print the cards").click()
    expect(page.locator("[data-card]")).to_have_count(3)
    cards, pictures = values(page, "data-card"), values(page, "data-picture")
    return link, cards, [pictures[start : start + 4] for start in (0, 4, 8)]


def tap(page, pictures):
    for name in pictures:
        page.get_by_role("button", name=name.capitalize(), exact=True).dblclick()


def expect_home_of(page, name):
    expect(page.get_by_role("heading", name=f"Hello, {name}!")).to_be_visible()


def expect_names(page):
    expect(page.get_by_role("heading", name="Tap your name")).to_be_visible()


def test_pupils_share_a_tablet(page, phone, site):
    link, cards, pictures = make_class(page, site)
    puzzle = site.url + site.manage("shell", "-c", ASSIGN).split()[-1]
    tablet, context = phone, phone.context
    context.failures_expected = True
    context.clock.install()

    # Ann gets her pictures wrong, and then right.
    tablet.goto(link)
    tablet.get_by_role("link", name="Ann").click()
    tap(tablet, pictures[0][:3])
    tap(tablet, [next(each for each in PICTURES if each not in pictures[0])])
    expect(tablet.locator("#announcer")).to_contain_text("Those aren’t your pictures. Try again.")
    check_accessibility(tablet)
    tap(tablet, pictures[0])
    expect_home_of(tablet, "Ann")

    # She plays on without a connection, and hands over.
    open_puzzle(tablet, puzzle)
    type_word(tablet, "cat")
    expect_found(tablet, ["cat"])
    check_accessibility(tablet)
    context.set_offline(True)
    type_word(tablet, "dog")
    tablet.get_by_role("button", name="Sign out").tap()
    expect(tablet.get_by_text("Your work is safe on this tablet")).to_be_visible()
    expect(tablet.get_by_text("or tell your teacher")).to_be_visible()
    expect(tablet.locator("#round")).to_be_hidden()
    type_word(tablet, "hen")

    # The tablet is switched off. Her word goes when Ben scans his card on it.
    tablet.close()
    context.set_offline(False)
    tablet = context.new_page()
    tablet.goto(cards[1])
    expect_home_of(tablet, "Ben")
    tablet.wait_for_function("() => !Object.keys(localStorage).some((n) => n.startsWith('move:'))")
    assert site.sql(MOVES)[-2:] == [("Ann", "cat"), ("Ann", "dog")]

    # Ben walks away, is asked if he is there, and is signed out.
    open_puzzle(tablet, puzzle)
    type_word(tablet, "fox")
    expect_found(tablet, ["fox"])
    context.clock.fast_forward("09:10")
    tablet.get_by_role("button", name="I’m here").tap()
    context.clock.fast_forward("08:00")
    expect(tablet.locator("#round")).to_be_visible()
    context.clock.fast_forward("02:10")
    expect_names(tablet)
    assert tablet.evaluate("Object.keys(localStorage).filter((n) => n.startsWith('token:'))") == []

    # Neither Back nor his card's address reopens his work.
    history = context.new_cdp_session(tablet).send("Page.getNavigationHistory")["entries"]
    assert not [entry for entry in history if "#" in entry["url"]]
    tablet.go_back()
    expect_names(tablet)
    tablet.goto(cards[1])
    expect(tablet.get_by_text("Tap your four pictures")).to_be_visible()
    tap(tablet, pictures[1])
    expect_home_of(tablet, "Ben")
    context.clock.fast_forward("09:10")
    tablet.get_by_role("dialog").get_by_role("button", name="Sign out").tap()
    expect_names(tablet)
