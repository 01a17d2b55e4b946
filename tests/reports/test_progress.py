import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from puzzles.teaching.classes.roster import add_pupils, move_pupil
from tests.assignments.work import WORDS, make_assignment, open_puzzle
from tests.classes.school import make_class, signed_in
from tests.reports.reading import by_pupil, page, sheet, spell, stages, text, texts

ALL_RIGHT = {word: word for word in WORDS}


def test_each_activity_has_its_own_stage_and_all_pages_agree(alice, year3, pupils):
    ann, ben, _ = pupils
    practice, scramble = make_assignment(
        year3, activities=["practice", "scramble"]
    ).activities.all()
    spell(ann, practice, **ALL_RIGHT | {"friend": "freind friend"})
    open_puzzle(signed_in(ann), scramble).play(*WORDS)
    spell(ben, practice, shown=True, because="because", friend="frend")

    progress = page(alice, year3, "progress/")
    assert stages(progress) == [["Cy"], ["Ben"], ["Ann"]]
    assert by_pupil(progress) == {
        "Ann": ["✓ Finished Right first time: 2 of 3", "✓ Finished Found: 3 of 3"],
        "Ben": [
            "Part-way: 1 of 3 Right first time: 1 of 2 Saw 2 words before typing them",
            "Not started",
        ],
        "Cy": ["Not started", "Not started"],
    }
    assert texts(page(alice, year3, ""), "[data-finished]") == ["1 of 3 has finished"]
    assert "Right first time: 1 of 2" in text(page(alice, year3, f"pupils/{ben.pk}/"))
    rows = sheet(alice, year3, "progress")
    assert [row[3:] for row in rows[:4]] == [
        ["Spell it: practice", "Finished", "", "2027-03-01", 3, 3, 3, 2, 0, "", "", ""],
        ["Word Scramble", "Finished", "", "2027-03-01", 3, 3, 3, 3, "", 0, 0, 0],
        ["Spell it: practice", "Part-way", "", "", 3, 1, 2, 1, 2, "", "", ""],
        ["Word Scramble", "Not started", "", "", 3, 0, 0, "", "", "", "", ""],
    ]
    assert sheet(alice, year3, "all-progress") == rows


def test_late_work_is_marked_but_practising_again_is_not_late(alice, year3, pupils):
    ann, ben, _ = pupils
    practice = make_assignment(year3, opens_in=-9).activities.get()
    spell(ann, practice, 2, **ALL_RIGHT)
    spell(ann, practice, 0, attempt=2, **ALL_RIGHT)
    spell(ben, practice, 2, because="because", friend="friend", people="peple")
    spell(ben, practice, 1, attempt=2, people="people")
    assert by_pupil(page(alice, year3, "progress/"), ".badge.bad") == {
        "Ann": [],
        "Ben": ["Late: 28 Feb"],
        "Cy": ["Overdue"],
    }
    assert [row[5] for row in sheet(alice, year3, "progress")] == ["", "Late", "Overdue"]


@pytest.mark.parametrize(("zone", "marks"), [("UTC", []), ("Pacific/Auckland", ["Late: 2 Mar"])])
def test_a_puzzle_is_late_by_the_classs_calendar(alice, year3, pupils, zone, marks):
    scramble = make_assignment(year3, activities=["scramble"], opens_in=-7).activities.get()
    open_puzzle(signed_in(pupils[0]), scramble).play(*WORDS)
    year3.time_zone = zone
    year3.save()
    assert by_pupil(page(alice, year3, "progress/"), ".badge.bad")["Ann"] == marks


def test_nobody_owes_work_that_was_not_theirs(alice, year3, pupils):
    ann, ben, cy = pupils
    year4 = make_class(alice.user, ["Eve"], "Year 4")
    old = make_assignment(year3, opens_in=-9)
    few = make_assignment(year3, title="Extra", opens_in=-9, pupils=[ann, ben])
    spell(ben, few.activities.get(), 8, because="becos")
    few.pupils.remove(ben)
    [dee] = add_pupils(year3, ["Dee"])
    move_pupil(year4.pupils.get(), year3)
    move_pupil(cy, year4)

    progress = page(alice, year3, "progress/", assignment=old.pk)
    assert stages(progress) == [["Ann", "Ben"], [], []]
    assert texts(progress, "[data-others]") == ["Joined the class after it was due: Dee, Eve."]
    assert not page(alice, year3, f"pupils/{dee.pk}/").select("[data-assignment]")

    progress = page(alice, year3, "progress/", assignment=few.pk)
    assert stages(progress) == [["Ann"], [], []]
    assert by_pupil(progress, "th, .badge.bad") == {
        "Ann": ["Ann", "Overdue"],
        "Ben": ["Ben No longer assigned"],
    }


def test_it_opens_on_this_weeks_assignment_and_offers_earlier_ones(alice, year3, pupils):
    def shown(**query):
        return texts(page(alice, year3, "progress/", **query), "[data-report]")

    assert shown() == []
    coming = make_assignment(year3, title="Next week", opens_in=3)
    assert shown() == []
    first = make_assignment(year3, title="First", opens_in=-30)
    make_assignment(year3, title="Last week", opens_in=-9)
    assert shown() == ["Last week"]
    make_assignment(year3, title="Ann’s", opens_in=-6, pupils=pupils[:1])
    make_assignment(year3, title="This week", opens_in=-4)
    make_assignment(year3, title="Extra")
    assert shown() == ["This week"]
    assert shown(assignment=first.pk) == ["First"]
    assert len(page(alice, year3, "words/").select("[name=assignment] option")) == 5

    others = make_assignment(make_class(alice.user, name="Year 4"))
    for path in ("progress", "words", "download/progress", "download/words"):
        for asked in (others.pk, coming.pk, "x"):
            reply = alice.get(f"/classes/{year3.pk}/{path}/", {"assignment": asked})
            assert reply.status_code == 404


def test_an_assignment_with_no_pupils_left_still_opens(alice, year3, pupils):
    make_assignment(year3, pupils=pupils[:1])
    pupils[0].player.delete()
    assert stages(page(alice, year3, "progress/")) == [[], [], []]
    assert not page(alice, year3, "words/").select("table")
    assert sheet(alice, year3, "words") == []


def test_no_report_asks_more_of_the_database_as_the_class_and_its_year_grow(alice, year3, pupils):
    paths = ["progress/", "words/", "practice/", f"pupils/{pupils[0].pk}/"]

    def queries_after(weeks):
        for week in weeks:
            practice = make_assignment(year3, opens_in=-7 * week).activities.get()
            for pupil in year3.pupils.all():
                spell(pupil, practice, 7 * week, because="becos because")
        counts = []
        for path in paths * 2:
            with CaptureQueriesContext(connection) as queries:
                page(alice, year3, path)
            counts.append(len(queries))
        return counts[len(paths) :]

    few = queries_after(range(2))
    add_pupils(year3, ["Dee", "Eve"])
    assert queries_after(range(2, 6)) == few


@pytest.mark.parametrize("game", ["hunt", "scramble"])
def test_a_puzzle_that_is_given_up_is_not_finished(alice, year3, pupils, game):
    practice, puzzle = make_assignment(year3, activities=["practice", game]).activities.all()
    for pupil, found in zip(pupils, (0, 2, 3), strict=True):
        spell(pupil, practice, **ALL_RIGHT)
        table = open_puzzle(signed_in(pupil), puzzle)
        if found:
            table.play(*WORDS[:found])
        if found < 3:
            table.end()

    progress = page(alice, year3, "progress/")
    assert stages(progress) == [[], [], ["Ann", "Ben"], ["Cy"]]
    assert [cells[1] for cells in by_pupil(progress).values()] == [
        "Given up Found: 0 of 3",
        "Given up Found: 2 of 3",
        "✓ Finished Found: 3 of 3",
    ]
    assert sheet(alice, year3, "progress")[1][4] == "Given up"
    home = signed_in(pupils[0]).get("/pupil/").text
    assert ("Given up" in home, "All done!" in home) == (True, False)
