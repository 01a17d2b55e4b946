"""Results stay true when a list is edited, or a pupil moves."""

import pytest

from puzzles.teaching.assignments.editing import edit_list
from puzzles.teaching.classes.roster import move_pupil
from puzzles.teaching.spelling.exercises import assigned
from puzzles.teaching.spelling.practice import words_to_practise
from tests.assignments.work import make_assignment, open_puzzle
from tests.classes.school import make_class, signed_in
from tests.playing import attribute
from tests.reports.reading import by_pupil, page, sheet, spell, stages, text, texts


def edit(assignment, *words):
    edit_list(assignment.spelling_list, "Week 1", dict.fromkeys(words, ""))


def test_an_edit_changes_no_finished_mark_and_adds_no_puzzle_for_the_same_tiles(
    alice, year3, pupils
):
    ann, ben, _ = pupils
    week = make_assignment(year3, ["ice cream", "friend"], ["test", "hunt", "scramble"])
    *puzzles, test = week.activities.all()
    spell(ann, test, friend="frend", **{"ice cream": "ice\N{NO-BREAK SPACE}cream"})
    for puzzle in puzzles:
        open_puzzle(signed_in(ann), puzzle).play("icecream", "friend")
    before = by_pupil(page(alice, year3, "progress/"))
    assert before["Ann"][-1] == "✓ Finished Right first time: 1 of 2"

    edit(week, "ice-cream", "friend")
    assert by_pupil(page(alice, year3, "progress/")) == before
    assert attribute(signed_in(ann).get("/pupil/"), "data-stage") == ["finished"] * 3
    reopened = assigned(ann, test, 1)
    assert (reopened.left, reopened.right_first_time) == (0, 1)
    assert [each.words for each in week.activities.exclude(game="")] == [
        ["ice-cream", "friend"]
    ] * 2
    assert by_pupil(page(alice, year3, "words/", show="hunt"))["Ann"] == ["2 of 2", "✓", "✓"]

    spell(ben, test, friend="friend", **{"ice-cream": "ice-cream"})
    edit(week, "ice-cream", "friend", "to")
    grid = page(alice, year3, "words/").select_one("[data-grid]")
    assert texts(grid, "thead th")[2:] == ["ice-cream", "friend", "to", "ice cream"]
    assert by_pupil(grid) == {
        "Ann": ["1 of 2", "–", "✗ frend", "–", "✓"],
        "Ben": ["2 of 2", "✓", "✓", "–", "–"],
        "Cy": ["Not started"],
    }
    assert stages(page(alice, year3, "progress/")) == [["Cy"], ["Ben"], ["Ann"]]


@pytest.mark.parametrize("opens_in", [0, -20], ids=["while it is set", "once it is past"])
@pytest.mark.parametrize("change", ["correct", "refill", "delete"])
@pytest.mark.parametrize("has_moved", [False, True])
def test_a_teachers_slip_stops_coming_back(alice, year3, pupils, opens_in, change, has_moved):
    ann, ben, _ = pupils
    week = make_assignment(year3, ["recieve", "said"], opens_in=opens_in)
    for pupil in (ann, ben):
        spell(pupil, week.activities.get(), recieve="receive", said="sed")
    alice.post(f"/classes/{year3.pk}/practice/assign/", {"word": ["recieve", "said"]})
    if has_moved:
        move_pupil(ann, make_class(alice.user, ["Eve"], "Year 4"))

    if change == "delete":
        alice.post(f"{week.spelling_list.get_absolute_url()}delete/")
    else:
        edit(week, "receive", "said" if change == "correct" else "night")
    # A word that is taken out of a list before its due date stops too.
    left = set() if change == "refill" and not opens_in else {"said"}
    assert {each.word for each in words_to_practise(ann.school_class)} == left
    assert list(year3.lists.get(is_extra_practice=True).sentences) == ["said"]


def test_a_pupil_who_moves_keeps_their_results_until_a_warned_deletion(alice, year3, pupils):
    ann = pupils[0]
    week = make_assignment(year3, ["friend"], ["test", "scramble"])
    scramble, test = week.activities.all()
    spell(ann, test, friend="frend")
    open_puzzle(signed_in(ann), scramble).play("friend")
    move_pupil(ann, year4 := make_class(alice.user, ["Eve"], "Year 4"))
    spell(ann, make_assignment(year4, ["said"], title="Week 2").activities.get(), said="said")

    for path in (f"pupils/{ann.pk}/", "parents/"):
        old = page(alice, year4, path).select("[data-assignment='Week 1']")
        assert list(map(text, old)) == [
            "Week 1 In Year 3 Word Scramble ✓ Finished · Found: 1 of 1 "
            "Spell it: test ✓ Finished · Right first time: 0 of 1 friend ✗ frend"
        ]
    assert "1 pupil has worked on it" in text(page(alice, year3, f"assignments/{week.pk}/delete/"))
    assert "another class: Ann." in texts(page(alice, year3, "delete/"), "[data-moved]")[0]
    assert not page(alice, year4, "delete/").select("[data-moved]")
    assert [(row[0], row[5]) for row in sheet(alice, year3, "work")] == [("Ann", "friend")] * 2

    alice.post(f"/classes/{year3.pk}/delete/", {"sure": "on"})
    anns = page(alice, year4, f"pupils/{ann.pk}/")
    assert texts(anns, "[data-next-words] li") == ["friend"]
    assert [each["data-assignment"] for each in anns.select("[data-assignment]")] == ["Week 2"]
