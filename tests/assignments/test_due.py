from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext

from puzzles.teaching.assignments.due import this_week
from puzzles.teaching.classes.roster import add_pupils, move_pupil
from tests.assignments.work import WORDS, make_assignment, open_puzzle
from tests.classes.school import make_class, signed_in
from tests.playing import attribute


def scramble(school_class, title, opens_in, **options):
    return make_assignment(school_class, WORDS, ["scramble"], title, opens_in, **options)


def test_a_pupil_sees_what_is_due_soonest_first_and_what_is_done_last(year3, ann, ben):
    browser = signed_in(ann)
    days = {"New": 0, "Tomorrow": -6, "Late": -9, "Old": -30, "Not yet": 1, "Done": -7, "Gone": -8}
    made = {title: scramble(year3, title, day) for title, day in days.items()}
    scramble(year3, "Ben’s", 0, pupils=[ben])
    for title in ("Done", "Gone"):
        open_puzzle(browser, made[title].activities.get()).play(*WORDS)
    open_puzzle(browser, made["Late"].activities.get()).play("friend")

    page = browser.get("/pupil/")
    assert attribute(page, "data-assignment") == ["Late", "Tomorrow", "New", "Done"]
    assert attribute(page, "data-stage")[:4] == ["part_way", *["not_started"] * 2, "finished"]
    assert attribute(browser.get("/pupil/?older"), "data-assignment")[4:] == ["Old"]
    assert all(text in page.text for text in ("1 of 3", "For tomorrow", "For 8 March"))


def test_a_day_begins_on_the_classs_calendar(year3, ann):
    scramble(year3, "Tuesday’s", 1)
    year3.time_zone = "Pacific/Auckland"
    year3.save()
    assert attribute(signed_in(ann).get("/pupil/"), "data-assignment") == ["Tuesday’s"]


def test_a_game_that_is_switched_off_is_not_due(year3, ann, settings):
    make_assignment(year3, activities=["scramble", "hunt"])
    settings.GAMES = ("hunt",)
    assert attribute(signed_in(ann).get("/pupil/"), "data-activity") == ["Word Hunt"]


def test_the_class_page_counts_who_has_finished_this_weeks(alice, year3, ann, ben):
    scramble(year3, "Last week", -8)
    scramble(year3, "Next week", 7)
    scramble(year3, "Ben’s", 0, pupils=[ben])
    activity = scramble(year3, "This week", -3).activities.get()
    open_puzzle(signed_in(ann), activity).play(*WORDS)
    open_puzzle(signed_in(ben), activity).play("friend")
    page = alice.get(year3.get_absolute_url())
    assert attribute(page, "data-assignment") == ["This week", "Ben’s"]
    assert all(text in page.text for text in ("1 of 3 has", "0 of 1 have", "Next week</bdi>"))


def test_no_page_asks_more_of_the_database_as_the_year_goes_on(alice, year3, ann):
    pupil = signed_in(ann)
    pages = [
        (pupil, "/pupil/"),
        (alice, f"/classes/{year3.pk}/"),
        (alice, f"/classes/{year3.pk}/lists/"),
    ]

    def queries_after(weeks):
        for week in weeks:
            make_assignment(year3, activities=["practice", "scramble", "test"], opens_in=-7 * week)
        counts = []
        for browser, address in pages * 2:
            with CaptureQueriesContext(connection) as queries:
                assert browser.get(address).status_code == 200
            counts.append(len(queries))
        return counts[len(pages) :]

    assert queries_after(range(2)) == queries_after(range(2, 12))


def test_a_newcomer_owes_nothing_that_fell_due_before_they_joined(alice, year3, time_machine):
    moved = make_class(alice.user, ["Eve"], "Year 4").pupils.get()
    scramble(year3, "Before", -7)
    scramble(year3, "Since", -6)
    time_machine.shift(timedelta(1))
    [added] = add_pupils(year3, ["Dee"])
    move_pupil(moved, year3)
    for pupil in (added, moved):
        assert attribute(signed_in(pupil).get("/pupil/"), "data-assignment") == ["Since"]
    assert [(str(each.assignment), each.total) for each in this_week(year3)] == [
        ("Since", 5),
        ("Before", 3),
    ]
