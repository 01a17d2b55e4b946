"""A teacher on a phone turns a spelling list into two puzzles, and two pupils play them."""

import csv

from playwright.sync_api import expect

from puzzles.kit import trace
from tests.browser.checks import PHONE, check_accessibility, end_round, expect_found, sign_up
from tests.support.hands import drag, enter_at_once, open_puzzle, type_word, values

WORDS = [
    "because",
    "friend",
    "people",
    "school",
    "water",
    "laugh",
    "island",
    "answer",
    "heart",
    "priya",
]
PASTED = "\n".join(f"{number}. {word.capitalize()}" for number, word in enumerate(WORDS, 1))


def make(teacher, game):
    teacher.check(f"[name=game][value={game}]")
    teacher.click("[data-make]")
    expect(teacher.locator(".qr svg")).to_be_in_viewport()
    assert [word.lower() for word in values(teacher, "data-theme-word")] == WORDS
    return teacher.url, teacher.input_value(".share-box")


def join(pupil, link, nickname=None):
    pupil.goto(link)
    expect(pupil.get_by_text("will see your nickname")).to_be_visible()
    if nickname:
        pupil.fill("[name=nickname]", nickname)
    pupil.click("[data-join]")
    pupil.wait_for_url("**/play/")
    open_puzzle(pupil, pupil.url)


def play(pupil, words):
    for done, word in enumerate(words, 1):
        enter_at_once(pupil, word)
        expect_found(pupil, words[:done])


def expect_whole_rows(pupil):
    """A list that is too long for the screen cuts no word, and counts those out of view."""
    frame = pupil.locator(".series").bounding_box()
    words = [word.bounding_box() for word in pupil.locator(".series .word").all()]
    bottom = frame["y"] + frame["height"]
    in_view = [word for word in words if word["y"] < bottom - 1]
    assert all(word["y"] + word["height"] <= bottom for word in in_view)
    expect(pupil.locator("#out-of-view")).to_contain_text(f"↓ {len(words) - len(in_view)} more")


def read_results(teacher, address):
    teacher.goto(address)
    teacher.click("[data-results]")
    teacher.wait_for_url("**/results/")
    columns = (values(teacher, name) for name in ("data-player", "data-points", "data-missed"))
    return [
        (name, int(points), missed.lower().split())
        for name, points, missed in zip(*columns, strict=True)
    ]


def test_a_spelling_list_becomes_a_scramble_and_a_hunt(site, new_page):
    teacher, ada, ben = (new_page(**PHONE) for _ in range(3))
    sign_up(teacher, site)
    teacher.get_by_role("link", name="Make one").click()
    teacher.fill("[name=words]", PASTED)
    teacher.fill("[name=title]", "Week 9 spellings")
    check_accessibility(teacher)
    scramble, scramble_link = make(teacher, "scramble")
    teacher.get_by_role("link", name="Same words, another game").click()
    hunt, hunt_link = make(teacher, "hunt")
    check_accessibility(teacher)

    join(ada, scramble_link, "Ada")
    expect_whole_rows(ada)
    play(ada, WORDS)
    join(ben, scramble_link, "Ben")
    play(ben, WORDS[:2])
    end_round(ben)
    assert read_results(teacher, scramble) == [("Ada", 57, []), ("Ben", 13, WORDS[2:])]

    join(ada, hunt_link)
    play(ada, ["water"])
    join(ben, hunt_link)
    drag(ben, trace("".join(values(ben, "data-tile")), "priya"), release=False)
    expect(ben.locator("#readout")).to_have_attribute("data-readout", "word")
    ben.mouse.up()
    expect_found(ben, ["priya"])
    type_word(ben, "because")
    expect_found(ben, ["priya", "because"])
    end_round(ben)
    assert values(ben, "data-theme-word") == WORDS
    assert read_results(teacher, hunt) == [
        ("Ben", 9 + 25, WORDS[1:-1]),
        ("Ada", 9, []),
    ]
    check_accessibility(teacher)

    with teacher.expect_download() as download:
        teacher.click("[data-csv]")
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [(row["Nickname"], row["Score"], row["Priya"]) for row in rows] == [
        ("Ben", "34", "1"),
        ("Ada", "9", ""),
    ]
