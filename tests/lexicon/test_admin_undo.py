import pytest

from lexicon.live import current_lexicon
from lexicon.words import Status
from lexicon.workbench.decisions import decide


@pytest.fixture
def change(reviewing, make_reviewer):
    return decide(["tea", "ruzz"], Status.QUIET, by=make_reviewer("other"), reason="A slip")


def test_any_reviewer_can_undo_a_change_once(reviewing, change):
    page = reviewing.post(f"{change.get_absolute_url()}undo/", follow=True).text
    assert "by other" in page
    assert "by reviewer" in page
    assert [current_lexicon().status(word) for word in ["tea", "ruzz"]] == [Status.FAMILIAR, None]
    assert "not in force" in reviewing.post(f"{change.get_absolute_url()}undo/", follow=True).text


@pytest.mark.parametrize("action", ["undo", "apply", "discard"])
def test_a_link_changes_nothing(reviewing, change, action):
    assert reviewing.get(f"{change.get_absolute_url()}{action}/").status_code == 405


def test_an_applied_change_cannot_be_discarded(reviewing, change):
    page = reviewing.post(f"{change.get_absolute_url()}discard/", follow=True).text
    assert "undo it instead" in page
    assert change.decisions.count() == 2


@pytest.mark.parametrize(("text", "count"), [("", 1), ("Ruzz", 1), ("slip", 1), ("seat", 0)])
def test_changes_are_found_by_word_or_reason(reviewing, change, text, count):
    assert reviewing.get("/admin/lexicon/change/", {"q": text}).context["cl"].result_count == count


def undo(client, change):
    return client.post(f"{change.get_absolute_url()}undo/", follow=True).text


def test_an_undo_names_the_later_change_that_holds_a_word(reviewing, change):
    decide(["ruzz"], Status.VALID, by=None, reason="Overtaken")
    later = decide(["ruzz", "seat"], Status.BLOCKED, by=None, reason="Later")
    page = undo(reviewing, change)
    assert f"{later} still keeps “ruzz” blocked." in page
    assert page.count("still keeps") == 1


@pytest.mark.parametrize(("status", "is_held"), [(Status.QUIET, True), (Status.BLOCKED, False)])
def test_an_earlier_change_is_named_if_the_word_stays_as_it_was(reviewing, change, status, is_held):
    page = undo(reviewing, decide(["tea"], status, by=None, reason="Again"))
    assert (f"{change} still keeps “tea” quiet." in page) is is_held
