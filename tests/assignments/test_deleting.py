"""What becomes of a class's lists when a pupil is deleted."""

from puzzles.accounts.player_data import delete_player
from puzzles.teaching.assignments.assigning import assign, assign_words
from puzzles.teaching.assignments.models import SpellingList
from puzzles.teaching.classes.roster import delete_class
from tests.spelling.lessons import TODAY, a_try


def test_a_pupils_own_extra_practice_goes_with_them(year3, ann, ben):
    def set_words(title, pupils, is_extra_practice=True):
        return assign_words(
            year3,
            title,
            {"because": ""},
            opens_on=TODAY,
            due_on=TODAY,
            activities=["practice"],
            pupils=pupils,
            is_extra_practice=is_extra_practice,
        )

    a_try(ann, "because", "becos", activity=set_words("Ann’s", [ann]).activities.get()).save()
    earlier = set_words("Ann’s, before an edit", [ann]).spelling_list
    earlier.replaced_by = year3.lists.create(title="Ann’s, edited", is_extra_practice=True)
    earlier.save()
    set_words("Ben’s", [ben])
    set_words("For both", [ann, ben])
    set_words("The teacher’s", [ann], is_extra_practice=False)
    assign(set_words("Then for all", [ann]).spelling_list, TODAY, TODAY, ["test"])
    a_try(ben, "because", "becos", activity=set_words("Once Ben’s", [ann]).activities.get()).save()

    delete_player(ann.player)
    kept = ["Ben’s", "For both", "The teacher’s", "Then for all", "Once Ben’s"]
    assert [each.title for each in year3.lists.all()] == kept

    delete_class(year3)
    assert not SpellingList.objects.exists()
