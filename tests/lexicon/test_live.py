"""A DecisionPoller of its own stands for another process: nobody tells it about a decision."""

import gc
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from django.db import connection, connections

from lexicon import live, snapshots
from lexicon.live import DecisionPoller, current_lexicon, listed_lexicon
from lexicon.words import Status
from lexicon.workbench.decisions import decide, undo

pytestmark = pytest.mark.usefixtures("small_lists")


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=100.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(live, "time", clock)
    monkeypatch.setattr(live, "POLL_SECONDS", 1.0)
    return clock


@pytest.fixture
def other_process(clock):
    poller = DecisionPoller(listed_lexicon())
    poller.current()
    return poller


def accept(*words):
    return decide(words, Status.VALID, by=None, reason="Why")


def test_without_a_database_tests_see_the_lists():
    assert current_lexicon() is listed_lexicon()


@pytest.mark.django_db
def test_one_query_a_second_and_the_same_object(clock, django_assert_num_queries):
    accept("ruzz")
    lexicon = current_lexicon()
    with django_assert_num_queries(3):
        for _ in range(14):
            clock.now += 0.25
            assert current_lexicon() is lexicon


@pytest.mark.django_db
def test_the_first_request_after_idling_sees_a_decision(clock, other_process):
    accept("ruzz")
    clock.now += 1
    assert other_process.current().lexicon.accepts("ruzz")


@pytest.mark.django_db
def test_replaced_lexicons_are_freed():
    accept("ruzz")
    first = weakref.ref(current_lexicon())
    accept("yeet")
    assert current_lexicon().accepts("yeet")
    gc.collect()
    assert first() is None


@pytest.mark.django_db(transaction=True)
def test_a_large_change_loads_aside_while_small_ones_go_on(clock, other_process, monkeypatch):
    monkeypatch.setattr(snapshots, "FEW_WORDS", 2)
    built, go_on = threading.Event(), threading.Event()
    rebuild, used = snapshots.rebuild, []

    def slow_rebuild(*args):
        snapshot = rebuild(*args)
        used.append(connections["default"])
        built.set()
        assert go_on.wait(20)
        return snapshot

    monkeypatch.setattr(snapshots, "rebuild", slow_rebuild)
    accept("one", "two", "three")
    clock.now += 1
    assert other_process.current().lexicon is listed_lexicon()

    assert built.wait(20)
    decide(["tea", "two"], Status.REMOVED, by=None, reason="Why")
    clock.now += 1
    assert not other_process.current().lexicon.accepts("tea")

    go_on.set()
    lexicon = other_process.settled().lexicon
    assert [lexicon.accepts(word) for word in ["one", "two", "tea"]] == [True, False, False]
    assert other_process.current().lexicon is lexicon
    assert "graph" in vars(lexicon)
    assert [database.connection for database in used] == [None]


@pytest.mark.django_db(transaction=True)
def test_undoing_a_large_change_brings_the_lists_back(monkeypatch):
    monkeypatch.setattr(snapshots, "FEW_WORDS", 2)
    change = accept("one", "two", "three")
    assert live.settled_lexicon().accepts("one")
    undo(change, by=None)
    assert live.settled_lexicon() is listed_lexicon()


@pytest.mark.django_db(transaction=True)
def test_a_large_change_is_laid_over_the_lexicon_in_use(monkeypatch):
    monkeypatch.setattr(snapshots, "FEW_WORDS", 1)
    accept("zza", "zzb", "zzc", "zzd", "zze", "zzf")
    undone = accept("qqa", "qqb")
    first = live.settled_lexicon()
    undo(undone, by=None)
    decide(["téa", "xxa"], Status.VALID, by=None, reason="Why")
    second = live.settled_lexicon()
    afresh = snapshots.rebuild(listed_lexicon(), snapshots.latest_revision()).lexicon
    assert second.graph["z"] is first.graph["z"]
    assert (second.statuses, second.spellings) == (afresh.statuses, afresh.spellings)
    assert second.graph == afresh.graph


@pytest.mark.django_db(transaction=True)
def test_decisions_made_at_once_are_all_seen():
    def accept_and_look(word):
        try:
            accept(word)
            return current_lexicon().accepts(word)
        finally:
            connection.close()

    words = [f"new{a}{b}" for a in "abcd" for b in "abcdef"]
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(accept_and_look, words))
    assert all(map(current_lexicon().accepts, words))
