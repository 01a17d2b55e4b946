"""Six pupils share two tablets for two weeks, and their teacher gets her three answers."""

import json
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.checks import check_accessibility, sign_up
from tests.browser.spelling import give_voices, type_word, voice

TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True}
# The second list opens in a week. Each is due four days after it opens.
MAKE_CLASS = """
import json
from datetime import timedelta
from django.contrib.auth.models import User
from puzzles.teaching.classes.roster import create_class
from tests.spelling.lessons import set_activity

names = ["Ann", "Ben", "Cy", "Dee", "Eve", "Finn"]
own = create_class(User.objects.get(username="{teacher}"), "Wrens", "{zone}", names)
own.pupils.update(picture_code="sun fish tree car")
set_activity(own, ["believe", "friend", "said"], "practice", own.today, "Week 1")
set_activity(own, ["believe", "because", "people"], "test", own.today + timedelta(7), "Week 2")
print(json.dumps([own.pk, own.sign_in_url]))
"""
# A week passes, for this class alone.
A_WEEK_PASSES = (
    """UPDATE assignments_assignment
    SET opens_on = date(opens_on, '-7 days'), due_on = date(due_on, '-7 days')
    WHERE spelling_list_id IN
    (SELECT id FROM assignments_spellinglist WHERE school_class_id = ?)""",
    """UPDATE spelling_try
    SET made_on = date(made_on, '-7 days'), made_at = datetime(made_at, '-7 days')
    WHERE pupil_id IN (SELECT id FROM classes_pupil WHERE school_class_id = ?)""",
)
ROWS = """(rows, selector) => Object.fromEntries(rows.map((row) => [
  row.dataset.pupil,
  [...row.querySelectorAll(selector)].map((each) => each.textContent.trim().replace(/\\s+/g, " ")),
]))"""


def sign_in(tablet, name):
    tablet.get_by_role("link", name=name).click()
    for picture in ("sun", "fish", "tree", "car"):
        tablet.click(f"[data-picture={picture}]")
    expect(tablet.locator("[data-pupil-home]")).to_contain_text(name)


def take_turn(tablet, name, week, typed):
    """Signs in, types these tries, and hands the tablet on."""
    sign_in(tablet, name)
    tablet.click(f"[data-assignment='{week}'] [data-activity]")
    tablet.click("#start")
    for word in typed.split():
        if word == "(unheard)":
            tablet.click("#cannot-hear")
            continue
        with tablet.expect_response("**/tries/"):
            type_word(tablet, word)
        if week == "Week 1":
            tablet.click("#go-on")
    tablet.click("[data-hand-over]")


def rows(page, within, selector="td"):
    expect(page.locator(within)).to_be_visible()
    return page.eval_on_selector_all(f"{within} [data-pupil]", ROWS, selector)


def stages(page):
    """The names of those who have not started, are part-way, and have finished."""
    expect(page.locator("[data-group]")).to_have_count(3)
    groups = page.locator("[data-group]").all()
    return [each.locator("[data-name]").all_text_contents() for each in groups]


def show_week_1(page):
    value = page.get_attribute("option:has-text('Week 1')", "value")
    page.select_option("[name=assignment]", value)
    page.get_by_role("button", name="Show", exact=True).click()
    expect(page.locator("[data-report]")).to_have_text("Week 1")


def test_the_three_answers_match_figures_worked_out_by_hand(site, page, new_page):
    # Where it is about noon, so that no day ends during the test.
    zone = f"Etc/GMT{datetime.now(UTC).hour - 12:+}"
    script = MAKE_CLASS.format(teacher=sign_up(page, site), zone=zone)
    class_id, link = json.loads(site.manage("shell", "--no-imports", "-c", script))
    red, blue = new_page(**TABLET), new_page(**TABLET)
    for tablet in (red, blue):
        give_voices(tablet, voice("Daniel", "en-GB"))
        tablet.goto(site.url + link)

    take_turn(red, "Ann", "Week 1", "believe friend said")
    take_turn(blue, "Ben", "Week 1", "BELEIVE BELIEVE friend said")
    # Cy stops between a wrong try and its correction, and goes on at the other tablet.
    take_turn(red, "Cy", "Week 1", "believe freind")
    take_turn(blue, "Cy", "Week 1", "frend friend said")
    take_turn(red, "Dee", "Week 1", "belive believe")
    for statement in A_WEEK_PASSES:
        site.sql(statement, [class_id])
    take_turn(blue, "Eve", "Week 1", "believe (unheard) friend said")
    take_turn(blue, "Ann", "Week 2", "believe becuase people")
    take_turn(red, "Ben", "Week 2", "beleive becos people")
    take_turn(blue, "Dee", "Week 2", "believe")

    def ask(question):
        page.goto(f"{site.url}/classes/{class_id}/")
        page.get_by_role("link", name=question, exact=True).click()
        expect(page.get_by_role("heading", level=1)).to_have_text(question)
        check_accessibility(page)

    ask("Who has done it")
    assert stages(page) == [["Cy", "Eve", "Finn"], ["Dee"], ["Ann", "Ben"]]
    show_week_1(page)
    assert stages(page) == [["Finn"], ["Dee"], ["Ann", "Ben", "Cy", "Eve"]]
    late = {name: each[0][:4] for name, each in rows(page, "table", ".badge.bad").items() if each}
    assert late == {"Dee": "Over", "Eve": "Late", "Finn": "Over"}

    ask("Missed words")
    assert rows(page, "table") == {
        "Ann": ["2 of 3", "✓", "✗ becuase", "✓"],
        "Ben": ["1 of 3", "✗ beleive", "✗ becos", "✓"],
        "Cy": ["Not started"],
        "Dee": ["1 of 1", "✓", "–", "–"],
        "Eve": ["Not started"],
        "Finn": ["Not started"],
    }
    expect(page.locator("[data-totals] td")).to_have_text(["", "1 of 3", "2 of 2", "0 of 2"])
    show_week_1(page)
    assert rows(page, "table") == {
        "Ann": ["3 of 3", "✓", "✓", "✓"],
        "Ben": ["2 of 3", "✗ BELEIVE ✓", "✓", "✓"],
        "Cy": ["2 of 3", "✓", "✗ freind ✗ frend ✓", "✓"],
        "Dee": ["0 of 1", "✗ belive ✓", "–", "–"],
        "Eve": ["3 of 3", "✓", "✓ word shown", "✓"],
        "Finn": ["Not started"],
    }
    expect(page.locator("[data-totals] td")).to_have_text(["", "2 of 5", "1 of 4", "0 of 4"])
    assert rows(page, "#keeps-missing", ".word") == {"Ben": ["believe ×2"]}

    page.locator("#keeps-missing").get_by_role("link", name="Ben").click()
    expect(page.locator("[data-keeps-missing] td")).to_have_text(["2", "BELEIVE, beleive"])
    check_accessibility(page)
    page.emulate_media(media="print")
    expect(page.locator(":is(a, button):visible")).to_have_count(0)
    page.emulate_media(media="screen")

    ask("Practise next")
    expect(page.locator(".class-words li")).to_have_text(
        ["believe Ben, Dee", "because Ann, Ben", "friend Cy"]
    )
    assert rows(page, ".pupil-words", ".word") == {
        "Ann": ["because"],
        "Ben": ["believe", "because"],
        "Cy": ["friend"],
        "Dee": ["believe"],
    }
    page.get_by_role("button", name="Assign to the class").dblclick()
    expect(page.locator("p:has([data-assigned])")).to_contain_text([": believe, because"])
    page.dblclick("[data-pupil=Cy] button")
    # The class, Cy, and the three whose words the class now has.
    expect(page.locator("[data-assigned]")).to_have_count(5)
    sign_in(red, "Cy")
    for title in ("Extra practice", "Just for you"):
        expect(red.locator(f"[data-assignment^='{title}']")).to_have_count(1)
