from io import BytesIO

import pytest
from openpyxl import load_workbook

from puzzles.teaching.assignments.editing import edit_list
from puzzles.teaching.classes.roster import move_pupil
from tests.assignments.work import make_assignment, open_puzzle
from tests.classes.school import make_class, signed_in
from tests.reports.reading import by_pupil, page, sheet, spell, text, texts


def test_the_grid_has_each_try_in_order_and_misses_no_word_that_is_not_reached(
    alice, year3, pupils
):
    ann, ben, _ = pupils
    practice = make_assignment(year3, ["believe", "friend", "people"]).activities.get()
    spell(ann, practice, believe="BELEIVE BELIEVE", friend="friend", people="peple  <b>")
    spell(ann, practice, attempt=2, believe="believe", friend="frend")
    spell(ben, practice, shown=True, believe="believe")

    grid = page(alice, year3, "words/").select_one("[data-grid]")
    assert by_pupil(grid) == {
        "Ann": ["1 of 3", "✗ BELEIVE ✓", "✓✗ frend", "✗ peple ✗ (didn’t know) ✗ <b>"],
        "Ben": ["1 of 1", "✓ word shown", "–", "–"],
        "Cy": ["Not started"],
    }
    assert texts(grid, "[data-totals] td") == ["", "1 of 2", "0 of 1", "1 of 1"]
    typed = "believe: BELEIVE; friend: frend; people: peple, (didn’t know), <b>"
    assert sheet(alice, year3, "words") == [
        ["Ann", "Spell it: practice", 3, 1, typed, "", 0, 1, 0],
        ["Ben", "Spell it: practice", 1, 1, "", "believe: word shown", 1, "", ""],
        ["Cy", "Spell it: practice", 0, "", "", "", "", "", ""],
    ]


@pytest.mark.parametrize("game", ["scramble", "hunt"])
def test_a_puzzles_grid_has_the_help_that_each_word_took(alice, year3, pupils, game):
    ann, ben, _ = pupils
    puzzle = make_assignment(year3, ["don’t", "cat", "Rome"], ["test", game]).activities.first()
    tablet = signed_in(ann)
    table = open_puzzle(tablet, puzzle)

    def ask(kind, word):
        state = tablet.get(table.puzzle.get_absolute_url()).context["state"]
        table.send({"kind": kind, "at": next(e.at for e in state.clue_words if e.word == word)})

    ask("hint", "dont")
    table.play("dont")
    ask("show", "cat")
    table = open_puzzle(signed_in(ben), puzzle)
    table.play("cat")
    table.end()

    # Nobody has begun the test, so the page opens on the puzzle.
    assert by_pupil(page(alice, year3, "words/").select_one("[data-grid]")) == {
        "Ann": ["1 of 3", "✓ 1 letter shown", "✗ gave up", "–"],
        "Ben": ["1 of 3", "✗", "✓", "✗"],
        "Cy": ["Not started"],
    }
    assert not page(alice, year3, "words/", show="spell-it").select("[data-grid]")
    assert sheet(alice, year3, "progress")[0][-3:] == [0, 1, 1]
    assert sheet(alice, year3, "words")[3][2:] == [
        *(2, 1, "", "don’t: 1 letter shown; cat: gave up"),
        *(1, 0, ""),
    ]
    assert [row[5:] for row in sheet(alice, year3, f"work/{ann.pk}")] == [
        ["don’t", "", "", 1, "1 letter shown"],
        ["cat", "", "", 0, "gave up"],
        ["Rome", "", "", "", ""],
    ]


def test_a_pupil_keeps_missing_a_word_until_it_is_learnt(alice, year3, pupils):
    ann, ben, cy = pupils
    old, new = (make_assignment(year3, opens_in=day).activities.get() for day in (-14, -7))
    for pupil in (ann, ben):
        spell(pupil, old, 14, because="becos because", friend="frend freind friend")
        spell(pupil, new, 7, because="becuase because")
    spell(cy, new, 7, because="because")
    for day in (5, 4, 3):
        spell(ben, None, day, because="because")

    assert by_pupil(page(alice, year3, "words/").select_one("#keeps-missing"), ".word") == {
        "Ann": ["because ×2"]
    }
    anns = page(alice, year3, f"pupils/{ann.pk}/")
    assert texts(anns, "[data-keeps-missing] tbody :is(th, td)") == [
        "because",
        "2",
        "becos, becuase",
    ]
    assert sheet(alice, year3, "pupils-words") == [
        ["Ann", "because", 2, "becos, becuase", "2027-02-22", 0, 1],
        ["Ann", "friend", 1, "frend, freind", "2027-02-15", 0, 1],
        ["Ben", "friend", 1, "frend, freind", "2027-02-15", 0, 1],
    ]


def test_a_teachers_slip_is_held_against_nobody_once_it_is_corrected(alice, year3, pupils):
    assignment = make_assignment(year3, ["beleive", "friend", "people"])
    spell(pupils[0], assignment.activities.get(), beleive="believe", friend="friend")
    edit_list(
        assignment.spelling_list, "Week 1", dict.fromkeys(["believe", "friend", "people"], "")
    )
    assert by_pupil(page(alice, year3, "words/"))["Ann"] == ["1 of 1", "–", "✓", "–"]
    assert not by_pupil(page(alice, year3, "practice/"))


def test_a_pupils_page_names_no_other_child_and_has_a_term_at_a_time(alice, year3, pupils):
    ann, ben, _ = pupils
    for week in range(14):
        make_assignment(year3, title=f"Week {14 - week}", opens_in=-7 * week - 1, pupils=[ann, ben])
    practice = make_assignment(year3, {"friend": "My friend is kind."}).activities.get()
    for pupil in (ann, ben):
        spell(pupil, practice, friend=f"frend{pupil.pk} friend")

    anns = page(alice, year3, f"pupils/{ann.pk}/")
    assert texts(anns, ".misspelt") == [f"friend ✗ frend{ann.pk}"]
    assert texts(anns, "[data-next-words] li") == ["friend My friend is kind."]
    assert "Ben" not in text(anns)
    assert len(anns.select("[data-assignment]")) == 13
    earlier = page(alice, year3, f"pupils/{ann.pk}/", page=2).select("[data-assignment]")
    assert [each["data-assignment"] for each in earlier] == ["Week 2", "Week 1"]


def test_all_work_is_offered_before_deleting_and_leaves_nothing_out(alice, year3, pupils):
    ann, ben, _ = pupils
    withdrawn, deleted = make_assignment(year3, title="=Week 1"), make_assignment(year3)
    spell(ann, withdrawn.activities.get(), 3, because="=1+1 007")
    spell(ann, deleted.activities.get(), 2, shown=True, friend="friend")
    spell(ann, None, 1, because="because")
    spell(ben, withdrawn.activities.get(), people="people")
    withdrawn.withdrawn = True
    withdrawn.save()
    deleted.delete()

    def offered(school_class, path):
        address = page(alice, school_class, path).select_one("[data-xlsx]")["href"]
        cells = list(load_workbook(BytesIO(alice.get(address).content)).active.rows)[1:]
        assert {cell.data_type for row in cells for cell in row} == {"s", "n"}
        return [[cell.value for cell in row] for row in cells]

    practice = "Spell it: practice"
    anns = [
        ["Ann", "2027-02-26 09:00:00", "=Week 1", practice, 1, "because", 1, "=1+1", 0, None],
        ["Ann", "2027-02-26 09:00:00", "=Week 1", practice, 1, "because", 2, "007", 0, None],
        ["Ann", "2027-02-27 09:00:00", None, practice, 1, "friend", 1, "friend", 1, "word shown"],
        ["Ann", "2027-02-28 09:00:00", None, "Own practice", 1, "because", 1, "because", 1, None],
    ]
    assert [row[0] for row in offered(year3, "delete/")] == [*["Ann"] * 4, "Ben"]
    assert offered(year3, f"pupils/{ann.pk}/delete/") == anns
    move_pupil(ann, year4 := make_class(alice.user, ["Eve"], "Year 4"))
    assert offered(year4, f"pupils/{ann.pk}/delete/") == anns


def test_every_pupils_page_prints_at_once_with_their_own_recent_work(alice, bob, year3, pupils):
    ann, ben, _ = pupils
    for week in (1, 2, 3):
        made = make_assignment(year3, title=f"Week {week}", opens_in=7 * week - 21)
        spell(ann, made.activities.get(), 21 - 7 * week, friend=f"frend{week}")
    make_assignment(year3, title="For Ben", pupils=[ben])

    sheets = page(alice, year3, "parents/")
    assert by_pupil(sheets, "h3 bdi") == {
        "Ann": ["Week 3", "Week 2"],
        "Ben": ["For Ben", "Week 3", "Week 2"],
        "Cy": ["Week 3", "Week 2"],
    }
    missed = by_pupil(sheets, "[data-keeps-missing] td")
    assert missed == {"Ann": ["3", "frend1, frend2, frend3"], "Ben": [], "Cy": []}
    address = f"/classes/{year3.pk}/parents/"
    assert (bob.get(address).status_code, signed_in(ann).get(address).url) == (404, "/pupil/")
