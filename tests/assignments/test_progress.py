from puzzles.teaching.assignments.activities import Progress, Stage, overall, progress_of
from tests.assignments.work import make_assignment, open_puzzle
from tests.classes.school import signed_in


def test_a_puzzle_counts_the_words_that_each_pupil_has_dealt_with(
    year3, ann, ben, django_assert_num_queries
):
    hunt, scramble = make_assignment(year3, activities=["scramble", "hunt"]).activities.all()
    browser = signed_in(ann)
    open_puzzle(browser, scramble).play("friend", "poeple")
    open_puzzle(browser, hunt).play("because", "cause", "people")

    activities = list(hunt.assignment.activities.all())
    with django_assert_num_queries(1):
        table = progress_of(activities, [ann, ben])
    assert table == {
        (scramble.pk, ann.pk): (Stage.PART_WAY, 1, 3),
        (hunt.pk, ann.pk): (Stage.PART_WAY, 2, 3),
        (scramble.pk, ben.pk): (Stage.NOT_STARTED, 0, 3),
        (hunt.pk, ben.pk): (Stage.NOT_STARTED, 0, 3),
    }


def test_an_assignment_is_finished_only_when_each_activity_is():
    untouched, finished = Progress(Stage.NOT_STARTED, 0, 3), Progress(Stage.FINISHED, 4, 4)
    assert overall([untouched, finished]) == (Stage.PART_WAY, 4, 7)
    assert overall([finished, finished]).stage is Stage.FINISHED
    assert overall([untouched, untouched]).stage is overall([]).stage is Stage.NOT_STARTED
