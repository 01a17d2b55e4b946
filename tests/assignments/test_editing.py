import pytest

from puzzles.accounts.player_data import delete_player
from puzzles.core.models import Puzzle, Round
from puzzles.teaching.assignments.activities import Stage, progress_of
from puzzles.teaching.assignments.assigning import assign
from puzzles.teaching.assignments.boards import make_puzzle
from puzzles.teaching.classes.roster import move_pupil
from tests.assignments.test_assigning import schedule, submit
from tests.assignments.work import make_assignment, open_puzzle
from tests.classes.school import make_class, signed_in
from tests.playing import attribute


def puzzle_words(assignment):
    return [each.words for each in assignment.activities.all()]


@pytest.fixture
def begun(year3, ann):
    """Ann has found one word of a list that has a slip in it."""
    assignment = make_assignment(year3, ["beleive", "friend"], ["scramble"])
    open_puzzle(signed_in(ann), assignment.activities.get()).play("friend")
    return assignment


def edit_list(teacher, assignment, words):
    page = teacher.get(assignment.spelling_list.get_absolute_url())
    assert submit(teacher, page, words=words).status_code == 302
    assignment.refresh_from_db()
    return page


def test_a_puzzle_that_no_pupil_has_begun_follows_its_list(alice, year3):
    assignment = make_assignment(year3, ["beleive", "friend"], ["scramble"])
    open_puzzle(alice, assignment.activities.get()).play("friend")
    edit_list(alice, assignment, "believe\nfriend")
    assert puzzle_words(assignment) == [["believe", "friend"]]
    assert not Puzzle.objects.exists()


def test_a_puzzle_that_is_begun_stays_until_the_teacher_replaces_it(alice, year3, begun):
    assert "gets your changes" in edit_list(alice, begun, "believe\nfriend").text
    assert puzzle_words(begun) == [["beleive", "friend"], ["believe"]]
    assert Round.objects.get().word_count == 1
    assert "it still has: beleive." in alice.get(begun.get_absolute_url()).text

    address = f"/classes/{year3.pk}/puzzles/{begun.activities.first().pk}/replace/"
    assert "1 pupil has played the old one" in alice.get(address).text
    alice.post(address)
    assert puzzle_words(begun) == [["believe"], ["friend"]]


def test_past_work_keeps_its_words_while_later_work_gets_the_new_ones(alice, year3, ann):
    past = make_assignment(year3, ["friend"], ["scramble"], opens_in=-14)
    open_puzzle(signed_in(ann), past.activities.get()).play("friend")
    later = assign(past.spelling_list, year3.today, year3.today, ["scramble"])
    assert "keeps its old words" in edit_list(alice, past, "friend\npeople").text
    assert (puzzle_words(past), puzzle_words(later)) == ([["friend"]], [["friend", "people"]])
    assert past.spelling_list.sentences == {"friend": ""}
    assert list(progress_of(past.activities.all(), [ann]).values()) == [(Stage.FINISHED, 1, 1)]
    assert attribute(alice.get(f"/classes/{year3.pk}/lists/"), "data-list") == ["Week 1"]

    address = f"{past.spelling_list.get_absolute_url()}delete/"
    warning = alice.get(address).text
    assert "Its 2 assignments go with it" in warning
    assert "1 pupil has worked on it" in warning
    alice.post(address)
    assert (year3.lists.count(), Puzzle.objects.count()) == (0, 0)


def test_dates_pupils_and_activities_can_change_but_begun_work_stays(alice, year3, ben, begun):
    make_assignment(year3, title="Week 2", opens_in=7)
    page = alice.get(f"{begun.get_absolute_url()}edit/")
    changes = {"opens_on": "2027-03-03", "moves_later": "on", "pupils": ben.pk}
    assert "Pupils have started" in submit(alice, page, activities="test", **changes).text
    assert schedule(year3) == [("Week 1", "01 Mar", "08 Mar"), ("Week 2", "08 Mar", "15 Mar")]

    submit(alice, page, activities=["test", "scramble", "hunt"], **changes)
    assert schedule(year3) == [("Week 1", "03 Mar", "08 Mar"), ("Week 2", "10 Mar", "17 Mar")]
    assert list(map(str, begun.activities.all())) == [
        "Word Hunt",
        "Word Scramble",
        "Spell it: test",
    ]
    assert list(begun.pupils.all()) == [ben]
    make_puzzle(begun.activities.first())
    submit(alice, page, activities="scramble")
    assert list(map(str, begun.activities.all())) == ["Word Scramble"]
    assert (Puzzle.objects.count(), Round.objects.count()) == (1, 1)


def test_withdrawing_hides_it_and_keeps_the_work_and_deleting_warns(alice, year3, ann, ben, begun):
    pupil, address = signed_in(ann), begun.get_absolute_url()
    alice.post(f"{address}withdraw/")
    assert attribute(pupil.get("/pupil/"), "data-assignment") == []
    assert signed_in(ben).get(Puzzle.objects.get().get_absolute_url()).status_code == 404
    alice.post(f"{address}withdraw/", {"undo": "1"})
    assert attribute(pupil.get("/pupil/"), "data-stage") == ["part_way"]

    assert "1 pupil has worked on it" in alice.get(f"{address}delete/").text
    alice.post(f"{address}delete/")
    assert (year3.lists.count(), Round.objects.count()) == (1, 0)


def test_an_assignment_whose_pupils_have_left_is_not_given_to_everyone(alice, year3, ann, ben):
    assignment = make_assignment(year3, pupils=[ann, ben])
    delete_player(ann.player)
    move_pupil(ben, make_class(alice.user, [], "Year 4"))
    page = alice.get(f"{assignment.get_absolute_url()}edit/")
    assert "have left the class" in page.text
    assert submit(alice, page).status_code == 302
    assignment.refresh_from_db()
    assert not assignment.whole_class
    submit(alice, page, pupils=year3.pupils.get().pk)
    assert assignment.pupils.get().name == "Cy"


def test_the_last_puzzle_is_not_replaced_by_nothing(alice, year3, begun):
    edit_list(alice, begun, "to")
    address = f"/classes/{year3.pk}/puzzles/{begun.activities.get().pk}/replace/"
    assert "Tick Spell it" in alice.post(address, follow=True).text
    assert (begun.activities.count(), Round.objects.count()) == (1, 1)


def test_a_puzzle_in_a_workers_memory_takes_a_new_spelling(alice, year3, ann):
    assignment = make_assignment(year3, ["ice cream", "friend", "people"], ["hunt"])
    table = open_puzzle(signed_in(ann), assignment.activities.get())
    table.play("friend")
    edit_list(alice, assignment, "ice-cream\nfriend\npeople")
    reply = table.play("icecream").text.lower()
    assert ("ice-cream" in reply, "ice cream" in reply) == (True, False)
