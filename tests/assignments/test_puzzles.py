from datetime import timedelta

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse
from django.utils import timezone

from lexicon.words import Status
from puzzles.core.models import Puzzle, Round
from puzzles.operations.cleanup import clean_up
from puzzles.teaching.assignments.activities import Stage, address_of, progress_of, starters
from puzzles.teaching.assignments.boards import as_clue, make_puzzle
from tests.assignments.work import WORDS, make_assignment, open_puzzle
from tests.classes.school import make_class, signed_in
from tests.playing import attribute
from tests.reports.reading import texts

TWENTY = [
    *("to", "don't", "co-operate", "February", "were", "we're", "quiet"),
    *("quite", "island", "knowledge", "library", "medicine", "natural", "occasion"),
    *("opposite", "peculiar", "popular", "purpose", "quarter", "surprise"),
]


@pytest.mark.parametrize("game", ["scramble", "hunt"])
def test_a_puzzle_is_untimed_ends_with_its_last_word_and_leads_home(year3, ann, game):
    activity = make_assignment(year3, ["don't", "February"], [game]).activities.get()
    table = open_puzzle(signed_in(ann), activity)
    assert table.fields["phase"] == "playing"
    ending = table.play("dont", "february")
    assert attribute(ending, "data-mark") == ["found", "found"]
    assert set(attribute(ending, "href")) >= {"/pupil/"}
    assert ("February" in ending.text, "Share" in ending.text) == (True, False)
    assert table.round.deadline is None
    activity.refresh_from_db()
    assert progress_of([activity], [ann]) == {(activity.pk, ann.pk): (Stage.FINISHED, 2, 2)}


@pytest.mark.parametrize("game", ["scramble", "hunt"])
def test_each_word_is_in_one_puzzle_or_is_named_as_left_out(alice, year3, shipped, game):
    sensitive = next(word for word in shipped.words(Status.SENSITIVE) if len(word) == 6)
    assignment = make_assignment(year3, [*TWENTY, sensitive], [game])
    page = alice.get(assignment.get_absolute_url())
    while "data-making" in page.text:
        page = alice.post(f"{assignment.get_absolute_url()}make/")
    assert attribute(page, "data-left-out") == ["to", sensitive]
    activities = assignment.activities.all()
    on_boards = [word for each in activities for word in each.puzzle.own_spellings.values()]
    assert sorted(on_boards) == sorted(TWENTY[1:]) == sorted(w for a in activities for w in a.words)
    assert [each.part for each in activities] == list(range(1, len(activities) + 1))
    assert "2 words are left out" in alice.get(year3.get_absolute_url()).text


def test_a_grid_takes_and_lists_only_the_lists_words(year3, ann):
    activity = make_assignment(year3, ["because"], ["hunt"]).activities.get()
    table = open_puzzle(signed_in(ann), activity)
    assert table.verdict(word="cause") == table.verdict(word="ecau") == "not_on_list"
    assert [answer.word for answer in table.answers] == ["because"]


@pytest.mark.parametrize(
    ("word", "sentence", "clue"),
    [
        ("baby", "Babies cry, and a baby sleeps.", "___ cry, and a ___ sleeps."),
        ("don't", "I don’t know.", "I ___ know."),
        ("ice cream", "Ice-cream is made of cream.", "___ is made of ___."),
        ("l'école", "L’école est une ecole.", "___ est une ___."),
        ("happy", "She was unhappy.", "She was ___."),
        ("cat", "The cat is a bitch.", ""),
    ],
)
def test_a_sentence_does_not_give_its_word_away(shipped, word, sentence, clue):
    assert as_clue(sentence, word, shipped) == clue


@pytest.mark.parametrize("game", ["scramble", "hunt"])
def test_a_pupil_can_ask_for_the_sentence_as_a_clue(year3, ann, game):
    activity = make_assignment(year3, {"friend": "Be my friend."}, [game]).activities.get()
    table = open_puzzle(signed_in(ann), activity)
    table.send({"kind": "clue", "at": "0:0"})
    clues = table.browser.get(reverse("clues", args=[game, table.puzzle.key]), {"word": 0})
    assert "Be my ___." in clues.text
    for reply in (clues, table.page):
        shown = BeautifulSoup(reply.text, "html.parser")
        # A grid lists its words, as a word search does.
        for listed in shown.select("[data-to-find]"):
            listed.decompose()
        assert "friend" not in str(shown)


def test_a_grid_lists_its_words_as_written_and_crosses_them_off(year3, ann):
    activity = make_assignment(year3, ["don’t", "ice cream", "cat"], ["hunt"]).activities.get()
    table = open_puzzle(signed_in(ann), activity)
    reply = BeautifulSoup(table.play("dont").text, "html.parser")
    assert sorted(texts(reply, "[data-to-find=open]")) == ["cat", "ice cream"]
    assert texts(reply, "[data-to-find] s") == texts(reply, "[data-found]") == ["don’t"]


def test_a_scramble_says_what_its_tiles_lack_and_speaks_to_a_child(year3, ann):
    words = ["don’t", "ice cream", "co-operate", "February"]
    activity = make_assignment(year3, words, ["scramble"]).activities.get()
    table = open_puzzle(signed_in(ann), activity)
    notes = ["It has an apostrophe.", "It has a space.", "It has a hyphen."]
    assert [note for note in attribute(table.page, "data-note") if note] == notes
    assert "in the right order" in table.page.text
    assert not any(word in table.page.text for word in words)
    assert table.verdict(word="febraury") == "not_quite"
    reply = BeautifulSoup(table.play("dont", "february").text, "html.parser")
    assert texts(reply, "[data-written]") == ["don’t", "February"]


def test_only_assigned_pupils_may_play_and_only_once_it_opens(
    alice, bob, guest, year3, ann, ben, time_machine
):
    assignment = make_assignment(year3, WORDS, ["scramble"], opens_in=1, pupils=[ann])
    activity = assignment.activities.get()
    table = open_puzzle(alice, activity)
    assert assignment.get_absolute_url() in table.play(*WORDS).text
    addresses = [address_of(activity), table.puzzle.get_absolute_url()]
    assert starters(assignment.activities.all()) == {}

    def statuses(browser):
        return {browser.get(address, follow=True).status_code for address in addresses}

    assert statuses(signed_in(ann)) == {404}
    time_machine.shift(timedelta(days=30))
    stranger = make_class(bob.user).pupils.first()
    for browser in (signed_in(ben), signed_in(stranger), guest):
        assert statuses(browser) == {404}
    bob.force_login(bob.user)
    assert statuses(bob) == {404}
    assert statuses(signed_in(ann)) == {200}


def test_two_who_open_a_new_puzzle_together_get_one_board(year3):
    activity = make_assignment(year3, activities=["scramble"]).activities.get()
    make_puzzle(activity)
    make_puzzle(activity)
    assert Puzzle.objects.count() == 1


def test_puzzles_outlast_clean_up_and_go_with_their_class(alice, year3, ann, time_machine):
    played, unplayed = (
        make_assignment(year3, activities=["scramble"]).activities.get() for _ in range(2)
    )
    make_puzzle(unplayed)
    open_puzzle(signed_in(ann), played).play("friend")
    open_puzzle(alice, played).play("friend")
    time_machine.move_to(timezone.now() + timedelta(days=1000))
    clean_up(unplayed=True)
    assert (Puzzle.objects.count(), Round.objects.count()) == (2, 2)
    year3.delete()
    assert (Puzzle.objects.count(), Round.objects.count()) == (0, 0)
