"""A teacher assigns a term from a file, and a pupil plays its first puzzle."""

from playwright.sync_api import expect

from tests.browser.checks import check_accessibility, sign_up
from tests.support.hands import type_word, values

MAKE_CLASS = """
from django.contrib.auth.models import User
from puzzles.teaching.classes.roster import create_class
own = create_class(User.objects.get(username="{}"), "Robins", "UTC", ["Ann", "Ben", "Cy"])
print(own.get_absolute_url(), own.pupils.first().card_url)
"""
TERM = "Week 1;Week 2;Week 3\nbecause;cat;hen\nto;beleive;owl\ndon't;dog;ice cream\n"


def test_from_a_spreadsheet_to_a_finished_puzzle(site, page, phone):
    script = MAKE_CLASS.format(sign_up(page, site))
    class_page, card = site.manage("shell", "-v0", "-c", script).split()
    page.goto(site.url + class_page)
    page.get_by_role("link", name="Assign words").click()
    page.get_by_label("Words", exact=True).fill("cat - The cat sat.\ndog")
    expect(page.locator("[data-word]")).to_have_count(2)
    expect(page.locator("#id_text")).to_be_focused()

    file = {"name": "term.csv", "mimeType": "text/csv", "buffer": TERM.encode()}
    page.get_by_label("Or choose a file").set_input_files(file)
    expect(page.locator("[data-list]")).to_have_count(3)
    page.get_by_label("Read it as").select_option("one")
    expect(page.locator("[data-list]")).to_have_count(1)
    page.get_by_label("Read it as").select_option("columns")
    second = page.locator("[data-list='Week 2']")
    expect(second).to_contain_text("Check the spelling of: beleive")
    second.get_by_text("Rename or correct").click()
    second.get_by_label("Words").fill("cat\nbelieve\ndog")
    second.get_by_role("button", name="Use these changes").click()
    expect(second.locator("[data-word=believe]")).to_be_visible()
    page.locator("[name=holidays]").nth(1).check()
    expect(page.locator(".schedule tbody tr")).to_have_count(4)
    due = page.locator(".schedule tbody tr").last.locator("td").nth(1)
    before = due.inner_text()
    page.get_by_label("Due on").fill(page.get_by_label("Opens on").input_value())
    expect(due).not_to_have_text(before)
    page.get_by_label("Word Hunt").check()
    page.get_by_label("Word Scramble").check()
    check_accessibility(page)
    page.get_by_role("button", name="Assign", exact=True).dblclick()

    expect(page.get_by_text("Assigned 3 lists.")).to_be_visible()
    assert values(page, "data-list") == ["Week 1", "Week 2", "Week 3"]
    expect(page.get_by_text("cat, believe, dog")).to_be_visible()
    check_accessibility(page)
    page.get_by_role("link", name="1 word is left out of puzzles").click()
    expect(page.locator("[data-left-out=to]")).to_have_count(2)
    expect(page.locator("[data-making]")).to_have_count(0)
    check_accessibility(page)

    phone.goto(site.url + card)
    expect(phone.locator("[data-assignment]")).to_have_count(1)
    check_accessibility(phone)
    phone.get_by_role("link", name="Word Hunt").tap()
    expect(phone.locator("[data-tile]").first).to_be_visible()
    phone.wait_for_load_state()
    type_word(phone, "because")
    type_word(phone, "dont")
    expect(phone.get_by_role("heading", name="Well done!")).to_be_visible()
    check_accessibility(phone)
    phone.get_by_role("link", name="Back to my work").tap()
    expect(phone.locator("[data-stage=finished]")).to_contain_text("Word Hunt")
