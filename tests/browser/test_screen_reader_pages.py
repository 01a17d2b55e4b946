"""What lies around the games, through Orca: clues, endings, a room, a pupil's work and a frame."""

import re

from playwright.sync_api import expect

from puzzles.games.hive import solver as hive
from puzzles.games.hunt import solver as hunt
from tests.browser import rooms
from tests.browser.checks import sign_up
from tests.browser.listening import check_brief, letters_in, on_request

pytestmark = on_request

OPENED = "rules and keys"
PAGE_READ = "statusbar"
# Orca's own keys for the next of each.
BUTTON, LINK = "b", "k"
SAY_ALL = "KP_Add"

MAKE_CLASS = """
from django.contrib.auth.models import User
from puzzles.teaching.assignments.assigning import assign_words
from puzzles.teaching.classes.roster import create_class
own = create_class(User.objects.get(username="{}"), "Wrens", "UTC", ["Ann"])
own.pupils.update(picture_code="sun fish tree car")
words = dict.fromkeys(["believe", "friend"], "")
activities = ["practice", "test", "hunt"]
assign_words(own, "Week 1", words, opens_on=own.today, due_on=own.today, activities=activities)
print(own.get_absolute_url(), own.sign_in_url)
"""
# The page's own voice, which only notes what it is asked to say.
VOICE = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ name: "Daniel", lang: "en-GB", localService: true }];
speechSynthesis.speak = (utterance) => said.push(utterance.text) && utterance.onstart?.();
speechSynthesis.dispatchEvent(new Event("voiceschanged"));
"""


def find(listener, key, wanted):
    """Presses a key until Orca names what is wanted."""
    for _ in range(20):
        if re.search(wanted, spoken := listener.press(key)):
            return spoken
    raise AssertionError(f"{key} never led to {wanted!r}:\n{listener}")


def activate(listener, key, wanted, until="."):
    find(listener, key, wanted)
    return listener.press("Return", until=until)


def wait_for(listener, event, until):
    """Starts a new line of the transcript, for something that no key of the listener's does."""
    listener.transcript.append((until, []))
    event()
    return listener.listen(until)


def board_letters(spoken):
    return letters_in(re.search("(?:Centre|Row 1)(.*)Question mark", spoken)[1])


def test_clues_then_a_lost_ending_and_a_definition(listener, site):
    listener.open(f"{site.url}/scramble/standard/4/", OPENED)
    begun = len(listener.transcript)
    assert "4 letters" in listener.press("exclam")
    activate(listener, "Down", "Show a clue", "entry. .")
    clue = listener.driver.find_element("id", "clue").text
    assert listener.listen().count(clue) == 1
    assert clue in listener.press("exclam", until=re.escape(clue))
    check_brief(activate(listener, "Down", "Next letter", "beginning").partition("entry.")[2])

    for length in (4, 5):
        listener.press("exclam", until=f"{length} letters")
        if length == 5:
            activate(listener, "Down", "Show a clue", "entry. .")
            listener.press("exclam")
        activate(listener, "Down", "Reveal", "It was.*Number")
    listener.press("exclam")
    activate(listener, "Down", "Show a clue", "entry. .")
    listener.press("exclam")
    assert "can’t win" in activate(listener, "Down", "gives up the win", "Give up the win")
    activate(listener, "Down", "Keep playing", "6 letters")
    listener.press("Escape", until="Type a word")
    assert not any("mode" in " ".join(spoken) for _, spoken in listener.transcript[begun:])

    assert "You’ll see the answers" in activate(listener, "Tab", "Finish", "Finish this round")
    activate(listener, "Tab", "End and see", "heading level 2.*Round over")
    assert re.search("A win needed.*Revealed.*Not solved", listener.press(SAY_ALL, until=PAGE_READ))
    word = listener.driver.find_element("css selector", "[data-taught]").text
    activate(listener, LINK, word, f"{word.capitalize()} heading")
    assert "noun" in listener.press("Down")
    listener.press("Escape", until=f"{word} link")


def test_a_room_from_its_code_to_the_next_round(listener, site, shipped, page, phone):
    code = rooms.make_room(page, site.url, "Ann").split("/")[-2]
    listener.open(f"{site.url}/r/", PAGE_READ)
    find(listener, "shift+Tab", "code. entry")
    listener.type(f"{code}\n", until="nickname")
    lobby = listener.type("Bob\n", until=PAGE_READ)
    assert re.search(f"Room {', '.join(code)}.*You’re in, Bob", lobby)
    arrival = wait_for(listener, lambda: rooms.join(phone, page.url, "Cy"), "joined")
    assert arrival == "Cy has joined."

    started = wait_for(listener, lambda: page.click("[data-start]"), OPENED)
    assert "Word Hunt · Race heading" in started
    best, second, *_ = sorted(hunt.solve(board_letters(started), shipped), key=lambda a: -a.points)
    page.wait_for_selector(rooms.ON_BOARD)
    rooms.play(page, best.word, second.word)
    spoken = listener.type(f"{best.word}\n", until=best.word.upper())
    assert "Ann" not in check_brief(spoken)
    rooms.expect_points(page, Bob=best.points)
    assert f"{best.points} points" in find(listener, "period", "Place 2 of 3")

    results = wait_for(listener, lambda: rooms.run_out_the_clock(site, page), "You scored")
    assert "You’re number 2 of 3 heading" in results
    rooms.expect_results(page)
    wait_for(listener, lambda: page.click("[data-start]"), OPENED)
    assert listener.type("qqq\n", until="QQQ").startswith("QQQ")
    activate(listener, "Tab", "Finish", "Finish this round")
    activate(listener, "Tab", "I’m done", "You’ve finished heading")
    wait_for(listener, lambda: rooms.end(page), "Finished loading.*Round over")


def test_a_frame_waits_for_tab_and_its_ending_reads(listener, site, shipped, newspaper):
    listener.open(newspaper.page(f"{site.url}/embed/hive/"), "Comment entry")
    driver = listener.driver
    driver.implicitly_wait(20)
    driver.switch_to.frame(0)
    driver.find_element("css selector", "#typing:not([hidden])")
    driver.switch_to.default_content()
    driver.implicitly_wait(0)
    assert driver.switch_to.active_element.get_attribute("id") == "comment"

    letters = board_letters(listener.press("Tab", until=OPENED))
    word = hive.solve(letters, letters[0], shipped)[0].word
    assert "+" in listener.type(f"{word}\n", until=word.upper())
    activate(listener, "Tab", "Finish", "Finish this round")
    activate(listener, "Tab", "End and see", "heading level 2.*Round over")
    ending = listener.press(SAY_ALL, until="Your words")
    assert re.search(r"A win needed.*Centre \w, with (\w, ){5}\w\. image Longest", ending)


def test_a_pupil_signs_in_spells_plays_with_the_class_and_signs_out(listener, site, page):
    script = MAKE_CLASS.format(sign_up(page, site))
    class_page, sign_in = site.manage("shell", "-v0", "-c", script).split()
    listener.open(site.url + sign_in, PAGE_READ)
    activate(listener, LINK, "Ann", PAGE_READ)
    for count, picture in enumerate(["Sun", "Fish", "Tree"], 1):
        assert activate(listener, BUTTON, picture) == f"{count} of 4"
    assert listener.press("Return") == "You have picked that one."
    activate(listener, BUTTON, "Heart", "aren’t your pictures")
    for picture in ("Sun", "Fish", "Tree"):
        activate(listener, f"shift+{BUTTON}" if picture == "Sun" else BUTTON, picture)
    assert "Try again" not in activate(listener, BUTTON, "Car", f"Hello, Ann.*{PAGE_READ}")

    def start_spelling(link):
        activate(listener, LINK, link, PAGE_READ)
        listener.driver.execute_script(VOICE)
        asked = activate(listener, BUTTON, "screen reader", "Press Enter")
        assert "believe" not in asked
        assert listener.driver.execute_script("return said") == []
        assert listener.press("Return", until="") == ""
        assert listener.driver.execute_script("return said") == ["believe"]

    start_spelling("practice")
    correction = check_brief(listener.type("beleive\n", until="Change").partition("button.")[2])
    assert "You wrote b, e, l, e, i, v, e; The word is b, e, l, i, e, v, e." in correction
    for word in ("believe", "friend"):
        listener.press("Return", until="Press Enter")
        listener.type(f"{word}\n", until=f"Right! {word}")
    listener.press("Return", until="All done! heading.*1 out of 2")
    activate(listener, "Tab", "My work", PAGE_READ)

    start_spelling("test")
    listener.type("believe\n", until="2 of 2")
    listener.type("frend\n", until="All done! heading.*1 out of 2")
    assert "f, r, e, n, d; The word is f, r, i" in listener.press(SAY_ALL, until=PAGE_READ)
    activate(listener, f"shift+{LINK}", "My work", PAGE_READ)

    assert "Find believe, friend." in activate(listener, LINK, "Word Hunt", OPENED)
    assert check_brief(listener.type("believe\n", until="BELIEVE")).startswith("BELIEVE +")
    listener.type("friend\n", until="Well done! heading.*2 of 2")
    activate(listener, "Tab", "Back to my work", PAGE_READ)

    page.goto(site.url + class_page)
    wait_for(listener, lambda: page.click("[data-class-room]"), "Play with your class")
    activate(listener, LINK, "Join", "You’re in, Ann.*Wait for your teacher")
    expect(page.locator('[data-person="Ann"]')).to_be_visible()
    wait_for(listener, lambda: page.click("[data-start]"), OPENED)
    assert "Place 1 of 1" in listener.press("period")
    wait_for(listener, lambda: rooms.end(page), "Round over heading")
    activate(listener, f"shift+{BUTTON}", "Sign out", "Tap your name")
