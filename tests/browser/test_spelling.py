"""Spell it on a tablet: speech, typing, a cut in the network and a hand-over."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_accessibility, sign_up
from tests.browser.spelling import expect_verdict, give_voices, last_said, type_word, voice

MAKE_CLASS = """
import json
from django.contrib.auth.models import User
from puzzles.teaching.classes.roster import create_class
from tests.spelling.lessons import set_activity

teacher = User.objects.create(username="spelling-teacher")
year3 = create_class(teacher, "Year 3", "UTC", ["Ann", "Ben"])
words = ["believe|I believe you.", "l'école", "February"]
year3.pupils.update(picture_code="sun fish tree car")
made = {pupil.name: f"{year3.sign_in_url}{pupil.pk}/" for pupil in year3.pupils.all()}
for type in ("practice", "test"):
    activity = set_activity(year3, words, type, year3.today)
    made[type] = f"/pupil/spell/{activity.pk}/"
made["assignment"] = activity.assignment.get_absolute_url()
print(json.dumps(made))
"""
TRIES = """
    SELECT typed, correct, shown FROM spelling_try JOIN classes_pupil ON pupil_id = classes_pupil.id
    JOIN classes_schoolclass_teachers AS taught ON taught.schoolclass_id = school_class_id
    JOIN auth_user ON auth_user.id = taught.user_id
    WHERE username = 'spelling-teacher' AND name = ? ORDER BY spelling_try.id
"""
SHARE_CLASS = """
    INSERT INTO classes_schoolclass_teachers (schoolclass_id, user_id)
    SELECT schoolclass_id, colleague.id FROM classes_schoolclass_teachers, auth_user AS colleague
    WHERE user_id = (SELECT id FROM auth_user WHERE username = 'spelling-teacher')
    AND colleague.username = ?
"""


@pytest.fixture(scope="module")
def addresses(site):
    made = json.loads(site.manage("shell", "--no-imports", "-c", MAKE_CLASS))
    return {name: site.url + path for name, path in made.items()}


def begin(page, addresses, name, activity):
    page.goto(addresses[name])
    for picture in ("sun", "fish", "tree", "car"):
        page.click(f"[data-picture={picture}]")
    expect(page.locator("[data-pupil-home]")).to_be_visible()
    page.goto(addresses[activity])
    page.click("#start")


def test_practice_speaks_corrects_and_goes_on_without_a_network(phone, site, addresses):
    give_voices(phone, voice("Amélie", "fr-CA", default=True), voice("Daniel", "en_GB"))
    begin(phone, addresses, "Ann", "practice")
    assert [each[:2] for each in last_said(phone)] == [
        [text, "Daniel"] for text in ("believe", "I believe you.", "believe")
    ]
    assert "believe" not in phone.inner_text("main")
    phone.tap("#slower")
    assert last_said(phone)[0][2] < 0.7
    check_accessibility(phone)

    phone.keyboard.press("Enter")
    type_word(phone, "Beleive")
    phone.keyboard.press("Enter")
    expect_verdict(phone, "wrong")
    expect(phone.locator("#announcer")).to_contain_text("i, e, v, e. Change “e i” to “i e”.")
    check_accessibility(phone)
    phone.get_by_role("button", name="Try again").dblclick()
    expect(phone.locator("#answer")).to_have_value("")
    assert "believe" not in phone.inner_text(".spell")
    type_word(phone, "believe")
    expect_verdict(phone, "right")

    phone.reload()
    phone.get_by_role("button", name="Carry on").tap()
    expect(phone.locator("#place")).to_have_text("2 of 3")
    phone.context.failures_expected = True
    phone.context.set_offline(True)
    phone.keyboard.insert_text("l’")
    phone.tap("[data-key=é]")
    type_word(phone, "cole")
    expect_verdict(phone, "waiting")
    phone.tap("#go-on")
    phone.tap("#cannot-hear")
    expect(phone.locator("#glimpse")).to_have_text("February")
    phone.keyboard.insert_text("f")
    expect(phone.locator("#glimpse")).to_be_empty()
    type_word(phone, "ebruary")
    phone.tap("#go-on")
    expect(phone.locator("#sending")).to_be_visible()

    phone.context.set_offline(False)
    phone.get_by_role("button", name="Carry on").tap()
    type_word(phone, "February")
    phone.tap("#go-on")
    expect(phone.locator("#ending")).to_contain_text("Right first time: 1 out of 3.")
    check_accessibility(phone)
    assert site.sql(TRIES, ["Ann"]) == [
        ("Beleive", False, False),
        ("believe", True, False),
        ("l’école", True, False),
        ("february", False, True),
        ("February", True, True),
    ]


def test_a_test_with_no_voice_survives_a_reload_and_a_hand_over(phone, site, addresses):
    give_voices(phone, voice("Amélie", "fr-CA"))
    phone.context.failures_expected = True
    phone.context.route("**/tries/", lambda route: route.abort())
    begin(phone, addresses, "Ben", "test")
    expect(phone.locator("#no-voice")).to_contain_text("no voice")
    expect(phone.locator("#glimpse")).to_have_text("believe")
    expect(phone.locator("#announcer p").last).to_have_text("believe")
    expect(phone.locator("#glimpse")).to_be_empty()
    phone.keyboard.insert_text("belive")
    phone.dblclick("#check")
    expect(phone.locator("#place")).to_have_text("2 of 3")

    phone.reload()
    expect(phone.locator("#no-voice")).to_contain_text("no voice")
    phone.evaluate("setVoices", [voice("Late", "en-GB")])
    expect(phone.locator("#no-voice")).to_be_empty()
    phone.evaluate("setVoices", [])
    phone.click("#start")
    expect(phone.locator("#glimpse")).to_have_text("l'école")
    phone.get_by_role("button", name="I don’t know").dblclick()
    expect(phone.locator("#place")).to_have_text("3 of 3")
    assert (last_said(phone), site.sql(TRIES, ["Ben"])) == ([], [])
    phone.tap("[data-hand-over]")
    phone.wait_for_url(lambda url: "/spell/" not in url)
    phone.context.unroute("**/tries/")
    phone.wait_for_function(
        "() => !Object.keys(localStorage).some((name) => /leftover/.test(name))"
    )

    begin(phone, addresses, "Ben", "test")
    type_word(phone, "February")
    expect(phone.locator("#ending")).to_contain_text("You got 1 out of 3.")
    assert site.sql(TRIES, ["Ben"]) == [
        ("belive", False, True),
        ("", False, True),
        ("February", True, True),
    ]

    refusal = {"status": 404, "headers": {"Letterloft-Refusal": "true"}}
    phone.context.route("**/tries/", lambda route: route.fulfill(**refusal))
    phone.goto(addresses["practice"])
    phone.click("#start")
    type_word(phone, "believe")
    expect(phone.locator("#status")).to_contain_text("Some of your work could not be saved")


def test_a_teacher_tries_a_test_to_its_end(page, site, addresses):
    site.sql(SHARE_CLASS, [sign_up(page, site)])
    before = site.sql("SELECT COUNT(*) FROM spelling_try")
    give_voices(page, voice("Daniel", "en-GB"))
    page.goto(addresses["assignment"])
    page.click("a[href*='/spell/']")
    page.click("#start")
    for typed in ("believe", "lecole", "February"):
        type_word(page, typed)
    expect(page.locator("#ending")).to_contain_text("You got 2 out of 3.")
    assert site.sql("SELECT COUNT(*) FROM spelling_try") == before


def test_the_voice_is_in_the_words_language_and_dialect(page, site):
    voices = [
        voice("Bubbles", "en-US", default=True),
        voice("Grandma (English (UK))", "en-GB"),
        voice("Online", "en-US", local=False),
        voice("Samantha", "en-US"),
        voice("Daniel", "en_GB"),
        voice("Amélie", "fr-CA"),
        voice("Thomas", "fr-FR"),
    ]
    cases = [
        ("en-GB", ["en-US"], "Daniel"),
        ("en-US", ["en-GB"], "Samantha"),
        ("en", ["fr", "en-GB"], "Daniel"),
        ("fr", ["en-US"], "Thomas"),
        ("fr", ["fr-CA"], "Amélie"),
        ("es", ["en-US"], None),
    ]
    page.goto(f"{site.url}/pupil/")
    chosen = page.evaluate(
        """async ([voices, cases]) => {
          const { chooseVoice } = await import("/static/spelling/speech.js");
          return cases.map(([tag, device]) => chooseVoice(voices, tag, device)?.name ?? null);
        }""",
        [voices, cases],
    )
    assert chosen == [name for *_, name in cases]
