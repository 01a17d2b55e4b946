"""Spell it, through its views."""

from datetime import timedelta
from urllib.parse import urlencode

import pytest
from bs4 import BeautifulSoup
from django.utils import timezone

from puzzles.accounts.player_data import delete_player
from puzzles.operations.cleanup import clean_up
from puzzles.teaching.assignments.activities import HANDLERS, progress_of
from puzzles.teaching.assignments.checking import check_list
from puzzles.teaching.assignments.editing import delete_list, edit_list
from puzzles.teaching.assignments.models import Assignment, Word
from puzzles.teaching.assignments.reading.words import ListDraft
from puzzles.teaching.classes.roster import move_pupil
from puzzles.teaching.spelling.differences import compare
from puzzles.teaching.spelling.exercises import MAX_ATTEMPTS, missed_words
from puzzles.teaching.spelling.hints import hints_for, spelt_out
from puzzles.teaching.spelling.models import Try
from tests.classes.school import make_class, signed_in, unsent_work_headers
from tests.playing import Browser, attribute
from tests.spelling.lessons import TODAY, a_try, fields_for, send, set_activity

WORDS = ["believe|I believe you.", "don’t", "February"]


@pytest.fixture
def practice(year3):
    return set_activity(year3, WORDS)


@pytest.fixture
def quiz(year3):
    return set_activity(year3, WORDS, "test")


@pytest.fixture
def tablet(ann):
    return signed_in(ann)


def stored(*fields):
    return list(Try.objects.order_by("pk").values_list(*fields))


def texts(response, selector):
    return [each.text for each in BeautifulSoup(response.text, "html.parser").select(selector)]


def still_to_do(tablet, address):
    questions = tablet.get(address).context["for_script"]["questions"]
    return [each["text"] for each in questions if not each["done"]]


def test_a_wrong_try_is_stored_as_typed_shown_and_asked_again(tablet, practice):
    reply = send(tablet, practice, "believe", "BELEIVE ")
    assert (texts(reply, "del"), texts(reply, "ins")) == (["ei"], ["ie"])
    assert texts(reply, "[data-hint]") == ["Change “e i” to “i e”."]
    assert "believe" in attribute(reply, "data-left")

    reply = send(tablet, practice, "believe", "Believe", shown=True)
    assert attribute(reply, "data-verdict") == ["right"]
    assert "believe" not in attribute(reply, "data-left")
    assert stored("typed", "correct", "number", "shown") == [
        ("BELEIVE ", False, 1, False),
        ("Believe", True, 2, True),
    ]


@pytest.mark.parametrize(
    ("typed", "word", "hint"),
    [
        ("dont", "don't", "Add an apostrophe after “n”."),
        ("co operate", "co-operate", "Change the space to a hyphen."),
        ("febuary", "February", "Use a capital “F”. Add “r” after “b”."),
        ("FEBRUARY", "February", "Too many capitals."),
        ("l'ecole", "l'école", "Check the accent: “é” before “c”."),
        ("untill", "until", "Take out one “l”."),
        ("do'nt", "don't", "Put the apostrophe after “n”."),
        ("girl's", "girls'", "Put the apostrophe at the end."),
        ("it's", "its", "Take out the apostrophe."),
        ("Mr", "Mr.", "Add a full stop at the end."),
        ("there", "their", "Add “i” before “r”. Take out “e” at the end."),
        ("seperate", "separate", "Change “e” to “a” after “p”."),
        ("neccesary", "necessary", "Take out one “c”. Double the “s”."),
        ("remeber", "remember", "Add “m” before “b”."),
        ("élêve", "élève", "Check the accent: “è”."),
        ("ca?t", "cat", "Look at the word."),
        ("nife", "knife", "Add “k” at the start."),
        ("zzzzzz", "said", "Look at the word."),
        ("", "to", "Look at the word."),
    ],
)
def test_a_difference_is_put_in_words(typed, word, hint):
    assert " ".join(hints_for(compare(typed, word))) == hint


def test_a_screen_reader_hears_the_letters():
    assert spelt_out("I'm") == "capital I, an apostrophe, m"


def test_nobody_is_trapped_on_a_word(tablet, practice):
    replies = [send(tablet, practice, "believe", "", gave_up=True) for _ in range(4)]
    assert ["believe" in attribute(each, "data-left") for each in replies] == [1, 1, 0, 0]
    assert "another day" in replies[2].text
    assert stored("number") == [(1,), (2,), (3,)]


def test_an_empty_answer_a_repeat_and_a_word_off_the_list_cost_no_try(tablet, practice):
    send(tablet, practice, "believe", " \u200b")
    send(tablet, practice, "other", "other")
    first, repeat = (send(tablet, practice, "believe", "belive", key="same") for _ in range(2))
    assert first.text == repeat.text
    assert stored("typed") == [("belive",)]


@pytest.mark.parametrize(
    "fields",
    [{"key": ""}, {"typed": "a" * 101}, {"typed": "a\x00"}, {"made_at": "nan"}, {"attempt": 51}],
)
def test_a_malformed_try_is_refused(tablet, practice, fields):
    assert send(tablet, practice, "believe", **{"typed": "believe"} | fields).status_code == 400
    assert stored() == []


def test_what_is_typed_stays_text(tablet, practice):
    assert "<img" not in send(tablet, practice, "believe", "<img src=x>").text


def test_a_test_has_one_try_and_tells_nothing_until_the_end(tablet, ben, quiz):
    other, page = signed_in(ben), f"/pupil/spell/{quiz.pk}/"
    wrong, right = send(tablet, quiz, "believe", "belive"), send(other, quiz, "believe", "believe")
    assert wrong.text == right.text
    assert texts(tablet.get(page), "main") == texts(other.get(page), "main")
    send(tablet, quiz, "believe", "believe")
    send(tablet, quiz, "believe", "believe", attempt=2)
    send(tablet, quiz, "don’t", "don't")

    for ending in (send(tablet, quiz, "February", "february"), tablet.get(f"{page}?attempt=2")):
        assert attribute(ending, "data-result") == ["wrong", "right", "wrong"]
        assert texts(ending, "[data-typed]") == ["belive", "february"]
        assert "You got 1 out of 3." in ending.text
        assert "Practise again" not in ending.text


def test_the_home_page_keeps_a_tests_secret_until_it_is_finished_or_overdue(
    ann, ben, quiz, time_machine
):
    def card(pupil):
        return texts(signed_in(pupil).get("/pupil/"), "[data-own-practice]")[0].split()

    before = card(ann)
    for pupil in (ann, ben):
        send(signed_in(pupil), quiz, "believe", "belive")
    assert card(ann) == before
    time_machine.shift(timedelta(days=1))
    assert card(ann) == before
    assert attribute(send(signed_in(ann), None, "believe", "believe"), "data-verdict") == []

    for word in ("don’t", "February"):
        send(signed_in(ann), quiz, word, word)
    assert (card(ann)[-2:], card(ben)) == (["1", "word"], before)
    time_machine.shift(timedelta(days=4))
    assert card(ben)[-2:] == ["1", "word"]


def test_the_home_page_says_when_missed_words_come_back(ann, practice, time_machine):
    send(signed_in(ann), practice, "believe", "belive")
    assert "The next ones come tomorrow." in signed_in(ann).get("/pupil/").text
    time_machine.shift(timedelta(days=1))
    send(signed_in(ann), None, "believe", "believe")
    time_machine.shift(timedelta(days=1))
    assert "The next ones come in 2 days." in signed_in(ann).get("/pupil/").text


def test_another_tablet_resumes_at_the_right_word(tablet, ann, ben, practice):
    send(tablet, practice, "believe", "believe")
    send(tablet, practice, "don’t", "dont")
    assert still_to_do(signed_in(ann), f"/pupil/spell/{practice.pk}/") == ["don’t", "February"]
    assert len(still_to_do(signed_in(ben), f"/pupil/spell/{practice.pk}/")) == 3


def test_practice_can_be_done_again_up_to_a_limit(tablet, ann, year3):
    practice = set_activity(year3, ["to", "said"])
    page = f"/pupil/spell/{practice.pk}/"
    send(tablet, practice, "to", "to")
    assert still_to_do(tablet, f"{page}?attempt=2") == ["said"]
    assert f"{page}?attempt=2" in attribute(send(tablet, practice, "said", "said"), "href")
    assert still_to_do(tablet, f"{page}?attempt=2") == ["to", "said"]
    send(tablet, practice, "to", "to", attempt=2)
    assert still_to_do(tablet, page) == ["said"]
    assert progress_of([practice], [ann])[practice.pk, ann.pk] == ("finished", 2, 2)

    send(tablet, practice, "to", "to", attempt=MAX_ATTEMPTS)
    assert "?attempt" not in send(tablet, practice, "said", "said", attempt=MAX_ATTEMPTS).text


def test_progress_counts_words_that_are_done_and_still_listed(
    tablet, ann, ben, practice, quiz, django_assert_num_queries
):
    for activity in (practice, quiz):
        send(tablet, activity, "believe", "believe")
        send(tablet, activity, "don’t", "dont")
    with django_assert_num_queries(7):
        assert progress_of([practice, quiz], [ann, ben]) == {
            (practice.pk, ann.pk): ("part_way", 1, 3),
            (quiz.pk, ann.pk): ("part_way", 2, 3),
            (practice.pk, ben.pk): ("not_started", 0, 3),
            (quiz.pk, ben.pk): ("not_started", 0, 3),
        }
    Word.objects.filter(spelling_list=quiz.assignment.spelling_list, text="believe").delete()
    assert progress_of([quiz], [ann])[quiz.pk, ann.pk] == ("part_way", 1, 2)


def test_own_practice_asks_a_missed_word_with_its_sentence_the_next_day(
    tablet, ann, practice, time_machine
):
    send(tablet, practice, "believe", "belive")
    assert tablet.get("/pupil/practice/").url == "/pupil/"
    time_machine.shift(timedelta(days=1))
    tablet = signed_in(ann)
    [question] = tablet.get("/pupil/practice/").context["for_script"]["questions"]
    assert (question["sentence"], question["around"]) == ("I believe you.", ["I ", " you."])

    send(tablet, None, "February", "February")
    assert attribute(send(tablet, None, "believe", "believe"), "data-right") == ["1"]
    assert "Done for today!" in tablet.get("/pupil/").text
    assert stored("word", "type", "number") == [("believe", "practice", 1), ("believe", "own", 1)]


def test_a_try_left_on_a_tablet_keeps_its_pupil_and_its_day(
    year3, ann, ben, practice, time_machine
):
    year3.time_zone = "Pacific/Kiritimati"
    year3.save()
    made_at = timezone.now().timestamp()
    time_machine.shift(timedelta(days=3))
    Assignment.objects.update(withdrawn=True)
    tablet, headers = signed_in(ben), unsent_work_headers(ann)
    reply = send(tablet, practice, "believe", "belive", headers, made_at=made_at)
    assert (reply.status_code, reply.text) == (204, "")
    send(tablet, practice, "February", "February", headers, made_at=1e300)
    days = [TODAY + timedelta(1), TODAY + timedelta(4)]
    assert stored("pupil", "made_on") == [(ann.pk, day) for day in days]


@pytest.mark.parametrize("change", ["moved", "taken off", "postponed", "deleted"])
def test_a_try_left_on_a_tablet_outlasts_a_change_to_its_work(
    alice, tablet, ann, ben, practice, change
):
    questions = tablet.get(f"/pupil/spell/{practice.pk}/").context["for_script"]["questions"]
    signature = questions[0]["signature"]
    if change == "moved":
        for pupil in (ann, ben):
            move_pupil(pupil, make_class(alice.user, ["Di"]))
    elif change == "taken off":
        Assignment.objects.update(whole_class=False)
    elif change == "postponed":
        Assignment.objects.update(opens_on=TODAY + timedelta(1))
    else:
        delete_list(practice.assignment.spelling_list)

    def deliver(pupil, word, typed):
        headers = unsent_work_headers(pupil)
        fields = {"key": typed, "signature": signature}
        return send(Browser(), practice, word, typed, headers, **fields).status_code

    assert {deliver(ann, "believe", typed) for typed in ("belive", "belive", "believe")} == {204}
    assert (deliver(ben, "believe", "bens"), deliver(ann, "February", "unasked")) == (404, 404)
    kept = (ann.pk, None if change == "deleted" else practice.pk, "practice")
    assert stored("pupil", "activity", "type", "typed", "number", "correct") == [
        (*kept, "belive", 1, False),
        (*kept, "believe", 2, True),
    ]


def test_an_open_page_of_deleted_work_keeps_its_try_and_gets_no_ending(tablet, ann, quiz):
    address = f"/pupil/spell/{quiz.pk}/"
    signature = tablet.get(address).context["for_script"]["questions"][0]["signature"]
    delete_list(quiz.assignment.spelling_list)
    reply = send(tablet, quiz, "believe", "belive", signature=signature)
    assert [each.strip() for each in texts(reply, "#reply")] == [""]
    assert [each.word for each in missed_words(ann)] == ["believe"]
    assert "This work isn’t here any more." in tablet.get(address).text


def test_a_finished_test_shows_its_pupil_the_same_mark_after_an_edit(tablet, ann, quiz):
    for word, typed in [("believe", "beleive"), ("don’t", "don't"), ("February", "February")]:
        send(tablet, quiz, word, typed)
    words = dict.fromkeys(["believe", "don’t", "March", "April"], "")
    edit_list(quiz.assignment.spelling_list, "Week 1", words)

    assert "You got 2 out of 3." in tablet.get(f"/pupil/spell/{quiz.pk}/").text
    assert [each.word for each in missed_words(ann)] == ["believe"]
    send(tablet, quiz, "March", "March")
    assert ann.tries.count() == 3


@pytest.mark.parametrize("days_later", [0, 10], ids=["while it is set", "once it is past"])
def test_a_finished_page_does_not_teach_a_corrected_slip(year3, ann, days_later, time_machine):
    activity = set_activity(year3, ["recieve", "freind", "said", "to", "was"])
    for word in ("recieve", "freind", "said", "to", "was"):
        a_try(ann, word, word.replace("recieve", "receive"), activity=activity).save()
    a_try(ann, "recieve", "recieve", activity=activity, number=2).save()
    time_machine.shift(timedelta(days_later))
    words = dict.fromkeys(["receive", "friend", "said", "to", "was"], "")
    edit_list(activity.assignment.spelling_list, "Week 1", words)

    page = signed_in(ann).get(f"/pupil/spell/{activity.pk}/")
    assert attribute(page, "data-result") == ["changed"] * 2 + ["right"] * 3
    assert "4 out of 5" in page.text
    assert ("Practise again" in page.text) == (days_later == 0)


def test_a_pupil_who_cannot_hear_has_each_word_recorded_as_shown(ann, practice):
    ann.sees_words = True
    ann.save()
    send(signed_in(ann), practice, "believe", "believe")
    assert stored("shown") == [(True,)]


def test_a_pupil_reaches_only_their_own_open_activities(alice, bob, tablet, year3, ben, practice):
    bens = set_activity(year3, WORDS)
    bens.assignment.pupils.add(ben)
    Assignment.objects.filter(activities=bens).update(whole_class=False)
    others = [
        bens,
        set_activity(year3, WORDS, opens_on=TODAY + timedelta(1)),
        set_activity(year3, WORDS, "puzzle"),
        set_activity(make_class(bob.user), WORDS),
    ]
    for activity in others:
        assert tablet.get(f"/pupil/spell/{activity.pk}/").status_code == 404
        assert send(tablet, activity, "believe", "believe").status_code == 404
    for stranger in (Browser(), alice):
        assert send(stranger, practice, "believe", "believe").status_code == 403
    assert stored() == []


def test_a_teacher_tries_it_and_leaves_no_trace(alice, bob, tablet, year3):
    quiz = set_activity(year3, ["to", "said"], "test", opens_on=TODAY + timedelta(9))
    address = HANDLERS["test"].teacher_address(quiz)
    assert still_to_do(alice, address) == ["to", "said"]
    earlier = urlencode(fields_for("to", "too"))
    ending = alice.post(address, fields_for("said", "said", earlier=earlier))
    assert attribute(ending, "data-result") == ["wrong", "right"]
    assert stored() == []

    own_class = make_class(bob.user)
    assert bob.get(address).status_code == 404
    assert bob.get(f"/classes/{own_class.pk}/spell/{quiz.pk}/").status_code == 404
    assert tablet.get(address).url == "/pupil/"


def test_the_letters_of_a_lists_accents_are_offered_as_keys(tablet, year3):
    activity = set_activity(year3, ["café", "to"])
    assert attribute(tablet.get(f"/pupil/spell/{activity.pk}/"), "data-key") == ["é"]


def test_tries_outlast_clean_up_and_go_with_their_pupil(ann, ben, time_machine):
    Try.objects.bulk_create([a_try(ann, "to", "too"), a_try(ben, "to", "two")])
    time_machine.shift(timedelta(days=3000))
    clean_up()
    assert len(stored()) == 2
    delete_player(ann.player)
    assert stored("typed") == [("two",)]


@pytest.mark.parametrize(
    ("words", "warned"),
    [
        ("Said Because Friend", True),
        ("SAID BECAUSE FRIEND", True),
        ("said because February", False),
        ("January February March April", False),
    ],
)
def test_a_teacher_is_warned_of_capitals_that_would_fail_her_class(shipped, words, warned):
    draft = ListDraft(title="Week 1", words=dict.fromkeys(words.split(), ""))
    assert any("capital" in each for each in check_list(draft, shipped).warnings) == warned
