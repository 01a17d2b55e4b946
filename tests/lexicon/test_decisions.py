import random
from datetime import timedelta

import pytest
import time_machine
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from lexicon.graph import build_graph
from lexicon.live import current_lexicon, forget_decisions, listed_lexicon
from lexicon.models import Change, Decision
from lexicon.words import ACCEPTED, Status
from lexicon.workbench import decisions
from lexicon.workbench.decisions import DecisionError, apply, decide, discard, stage, undo

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("small_lists")]


def test_a_decision_has_who_when_and_why_and_counts_at_once(reviewer):
    assert not current_lexicon().accepts("cafe")
    change = decide([" Café", "cafe"], Status.VALID, by=reviewer, reason="In every dictionary")
    assert (change.who, change.reason, change.size) == ("reviewer", "In every dictionary", 1)
    assert timezone.now() - change.applied_at < timedelta(minutes=1)
    assert current_lexicon().accepts("cafe")


@pytest.mark.parametrize(
    ("words", "reason", "message"),
    [
        ([], "Why", "at least one word"),
        (["tea", "x-ray"], "Why", "x-ray"),
        (["a" * 65], "Why", "1 to 64 letters"),
        (["tea"], " ", "Give a reason"),
        (["tea"], "x" * 301, "at most 300"),
    ],
)
def test_a_bad_decision_stores_nothing(words, reason, message):
    with pytest.raises(DecisionError, match=message):
        decide(words, Status.VALID, by=None, reason=reason)
    assert not Change.objects.exists()


def test_any_history_of_decisions_and_undoing_matches_a_plain_model():
    dice = random.Random(1)
    words = ["tea", "teas", "te", "darn", "grawlix", "ruzz"]
    in_force = []
    for step in range(80):
        if in_force and dice.random() < 0.45:
            undo(in_force.pop(dice.randrange(len(in_force)))[0], by=None)
        else:
            chosen, status = dice.sample(words, 2), dice.choice(list(Status))
            in_force.append((decide(chosen, status, by=None, reason="Why"), chosen, status))
        if step % 25 == 0:
            forget_decisions()
        if dice.random() < 0.6:
            expected = dict(listed_lexicon().statuses)
            expected |= {w: s for _, ws, s in in_force for w in ws}
            lexicon = current_lexicon()
            assert lexicon.statuses == expected
            assert lexicon.graph == build_graph(lexicon.words(*ACCEPTED))


def test_the_change_applied_last_wins_whatever_its_id():
    early = stage(["ruzz"], Status.FAMILIAR, by=None, reason="Staged first")
    decide(["ruzz"], Status.REMOVED, by=None, reason="Applied first")
    assert current_lexicon().status("ruzz") is Status.REMOVED
    apply(early)
    assert current_lexicon().status("ruzz") is Status.FAMILIAR
    forget_decisions()
    assert current_lexicon().status("ruzz") is Status.FAMILIAR


def test_a_change_is_applied_once_and_undone_once(reviewer):
    change = decide(["ruzz"], Status.VALID, by=None, reason="Why")
    with pytest.raises(DecisionError, match="already been applied"):
        apply(change)
    assert (undo(change, by=reviewer).who_undid, change.who) == ("reviewer", "the command line")
    with pytest.raises(DecisionError, match="not in force"):
        undo(change, by=reviewer)


def test_switching_a_change_on_touches_none_of_its_words():
    change = stage(["ruzz", "yeet"], Status.VALID, by=None, reason="Why")
    with CaptureQueriesContext(connection) as queries:
        apply(change)
    statements = [query["sql"] for query in queries]
    unlocked = statements.index(f"RELEASE {statements[0]}")
    assert any(sql.startswith('UPDATE "lexicon_change"') for sql in statements[:unlocked])
    assert not [sql for sql in statements[:unlocked] if "lexicon_decision" in sql]
    # Once the lock is let go, one read finds the appeals that the change answers.
    [read] = [sql for sql in statements[unlocked:] if "lexicon_decision" in sql]
    assert read.startswith('SELECT "appeals_appeal"')
    assert current_lexicon().accepts("yeet")


def test_a_rolled_back_decision_is_forgotten():
    with transaction.atomic():
        decide(["ruzz"], Status.VALID, by=None, reason="Why")
        assert current_lexicon().accepts("ruzz")
        transaction.set_rollback(True)
    decide(["yeet"], Status.VALID, by=None, reason="Why")
    assert (current_lexicon().accepts("ruzz"), current_lexicon().accepts("yeet")) == (False, True)


def test_decisions_outlive_their_reviewer(reviewer):
    decide(["ruzz"], Status.VALID, by=reviewer, reason="Why")
    reviewer.delete()
    forget_decisions()
    assert current_lexicon().accepts("ruzz")
    assert Change.objects.get().who == "a deleted account"


def test_decisions_outlive_an_upgrade_of_the_lists(settings, tmp_path):
    decide(["zarf"], Status.REMOVED, by=None, reason="Why")
    for name in ["validation.txt", "familiar.txt"]:
        (tmp_path / name).write_text("zarf\nnewer\n")
    settings.WORDLISTS_DIR = tmp_path
    assert current_lexicon().statuses == {"zarf": Status.REMOVED, "newer": Status.FAMILIAR}


def test_receivers_hear_of_a_change_when_it_already_counts():
    heard = []

    def hear(signal, change, **kwargs):
        heard.append((signal, change.is_live, current_lexicon().accepts("ruzz")))

    signals = [decisions.change_applied, decisions.change_undone]
    for signal in signals:
        signal.connect(hear)
    try:
        undo(decide(["ruzz"], Status.VALID, by=None, reason="Why"), by=None)
    finally:
        for signal in signals:
            signal.disconnect(hear)
    assert heard == [(signals[0], True, True), (signals[1], False, False)]


def test_only_a_staged_change_can_be_discarded():
    staged = stage(["yeet"], Status.VALID, by=None, reason="Why")
    discard(staged)
    discard(decide(["ruzz"], Status.VALID, by=None, reason="Why"))
    assert [decision.word for decision in Decision.objects.all()] == ["ruzz"]
    with pytest.raises(DecisionError, match="discarded"):
        apply(staged)


def test_a_change_left_staged_for_a_day_is_cleared_away():
    with time_machine.travel(timezone.now() - timedelta(hours=25)):
        stage(["old"], Status.VALID, by=None, reason="Why")
        decide(["applied"], Status.VALID, by=None, reason="Why")
    stage(["recent"], Status.VALID, by=None, reason="Why")
    decisions.discard_abandoned()
    assert {decision.word for decision in Decision.objects.all()} == {"applied", "recent"}
