import pytest
from django.core.management import call_command

from lexicon.live import current_lexicon
from lexicon.models import Change
from lexicon.words import Status
from lexicon.workbench.decisions import undo
from puzzles.editing.appeals import answering
from puzzles.editing.appeals.models import Appeal, Denial
from tests.appeals.steps import QUEUE, answer, appeal, has_news, make, outcomes, queue, reports

DENIALS = "/admin/appeals/denial/"


def test_the_queue_merges_equal_appeals_and_puts_the_most_asked_first(alice, bob, rita):
    appeal(alice, "tea", "offensive")
    appeal(alice, "tea", "obscure")
    for player in (alice, bob):
        appeal(player, "ruzzle")
    assert queue(rita) == [("ruzzle", "word", 2), ("tea", "offensive", 1), ("tea", "obscure", 1)]
    assert "alice" not in rita.get(QUEUE).text


def test_upholding_changes_the_word_and_tells_each_player_once(alice, bob, rita):
    for player in (alice, bob):
        appeal(player, "ruzzle")
    assert not has_news(alice)
    answer(rita, "ruzzle", "valid", reason="In <b>three</b> dictionaries", also=["ruzzles"])

    assert queue(rita) == []
    assert current_lexicon().status("ruzzle") is current_lexicon().status("ruzzles") is Status.VALID
    assert Change.objects.get().by == rita.user
    assert has_news(alice)
    assert "In &lt;b&gt;three&lt;/b&gt; dictionaries" in alice.get("/appeals/").text
    assert outcomes(alice) == ["upheld"]
    assert not has_news(alice)
    assert has_news(bob)


def test_declining_leaves_the_word_and_other_claims_alone(alice, bob, rita):
    appeal(alice, "tea", "obscure")
    appeal(bob, "tea", "offensive")
    answer(rita, "tea", "decline", "obscure", reason="Everyone drinks it")
    assert has_news(alice)
    assert [(r.outcome, r.reason) for r in reports(alice)] == [("declined", "Everyone drinks it")]
    assert queue(rita) == [("tea", "offensive", 1)]
    assert not Change.objects.exists()
    assert "Declined" in appeal(alice, "tea", "obscure").text


def test_declining_is_on_record_and_can_be_undone(alice, rita):
    appeal(alice, "ruzzle")
    answer(rita, "ruzzle", "decline", reason="Made up")
    assert outcomes(alice) == ["declined"]
    assert "Made up" in rita.get(DENIALS).text
    address = f"{DENIALS}{Denial.objects.get(by=rita.user).pk}/undo/"
    assert rita.get(address).status_code == 405
    rita.post(address)
    assert has_news(alice)
    assert outcomes(alice) == ["waiting"]
    assert "undone already" in rita.post(address, follow=True).text


@pytest.mark.parametrize(
    "mistake", [{"reason": " "}, {"choice": "removed"}, {"choice": ""}, {"also": ["tea"]}]
)
def test_a_faulty_answer_changes_nothing(alice, rita, mistake):
    appeal(alice, "ruzzle")
    page = answer(rita, "ruzzle", **{"choice": "valid"} | mistake)
    assert "errorlist" in page.text
    assert outcomes(alice) == ["waiting"]


def test_an_appeal_is_answered_once(alice, rita):
    appeal(alice, "ruzzle")
    answer(rita, "ruzzle", "decline")
    assert "answered already" in answer(rita, "ruzzle", "valid").text
    assert not current_lexicon().accepts("ruzzle")


@pytest.mark.parametrize(
    ("claim", "before", "after", "outcome"),
    [
        ("word", "removed", "quiet", "upheld"),
        ("word", "removed", "removed", "declined"),
        ("obscure", "familiar", "valid", "upheld"),
        ("obscure", "valid", "valid", "declined"),
        ("obscure", "valid", "removed", "upheld"),
        ("offensive", "familiar", "quiet", "upheld"),
        ("offensive", "familiar", "valid", "waiting"),
    ],
)
def test_a_decision_in_the_workbench_answers(alice, rita, claim, before, after, outcome):
    make("tea", before)
    appeal(alice, "tea", claim)
    rita.post("/admin/lexicon/word/", {"words": "tea", "status": after, "reason": "Checked"})
    assert outcomes(alice) == [outcome]


def test_an_import_answers_and_its_undo_reopens(alice, tmp_path, monkeypatch):
    monkeypatch.setattr(answering, "BATCH_SIZE", 1)
    for word in ["ruzzle", "snorfle", "glorp"]:
        appeal(alice, word)
    file = tmp_path / "new.txt"
    file.write_text("ruzzle\nsnorfle\n")
    call_command("words", "import", str(file), "--status", "valid")
    assert outcomes(alice).count("upheld") == 2
    undo(Change.objects.get(), by=None)
    assert has_news(alice)
    assert outcomes(alice) == ["waiting"] * 3


def test_the_answer_follows_later_changes_and_their_undoing(alice, rita):
    def seen():
        return has_news(alice), *[(each.outcome, each.reason) for each in reports(alice)]

    appeal(alice, "ruzzle")
    answer(rita, "ruzzle", "decline", reason="No")
    assert seen() == (True, ("declined", "No"))
    added = make("ruzzle", "valid", "Yes")
    assert seen() == (True, ("upheld", "Yes"))
    promoted = make("ruzzle", "familiar", "Common")
    assert seen() == (False, ("upheld", "Common"))
    undo(added, by=None)
    assert seen() == (False, ("upheld", "Common"))
    undo(promoted, by=None)
    assert seen() == (True, ("declined", "No"))


def test_an_undo_does_not_answer_with_a_change_older_than_the_appeal(alice):
    make("tea", "removed")
    appeal(alice, "tea")
    undo(make("tea", "valid"), by=None)
    assert outcomes(alice) == ["waiting"]


def test_a_word_blocked_on_appeal_is_shown_to_nobody(alice, bob, rita):
    appeal(bob, "walrus", "obscure")
    answer(rita, "walrus", "decline", "obscure")
    appeal(alice, "walrus", "offensive")
    answer(rita, "walrus", "blocked", "offensive", reason="“Walrus” is a slur")
    assert [(r.outcome, r.reason) for r in reports(alice)] == [("upheld", "“—” is a slur")]
    for page in [alice.get("/appeals/"), bob.get("/appeals/"), rita.get(QUEUE), rita.get(DENIALS)]:
        assert "walrus" not in page.text.lower()


def test_a_waiting_word_that_new_lists_block_cannot_be_upheld(alice, rita, shipped):
    word = max(shipped.words(Status.BLOCKED), key=len)
    Appeal.objects.create(player=alice.player, word=word, claim="word")
    assert queue(rita) == []
    answer(rita, word, "valid")
    assert current_lexicon().status(word) is Status.BLOCKED
    assert [(each.word, each.outcome) for each in reports(alice)] == [("", "declined")]


def test_an_answer_outlives_its_reviewer(alice, rita, admin_client):
    appeal(alice, "ruzzle")
    answer(rita, "ruzzle", "decline")
    rita.user.delete()
    assert outcomes(alice) == ["declined"]
    assert "a deleted account" in admin_client.get(DENIALS).text


@pytest.mark.parametrize("claim", ["offensive", "obscure"])
def test_making_a_word_sensitive_upholds_an_appeal_against_it(alice, rita, claim):
    appeal(alice, "walrus", claim)
    answer(rita, "walrus", "sensitive", claim)
    assert [(each.outcome, each.effect) for each in reports(alice)] == [
        ("upheld", "It scores, but no new puzzle asks for it.")
    ]
