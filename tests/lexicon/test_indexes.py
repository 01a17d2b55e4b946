"""Each index is checked against the plain loop that it replaces."""

import gc
import re
import sys
import weakref
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from lexicon.graph import END, build_graph, patch_graph
from lexicon.index import Lexicon, per_lexicon
from lexicon.languages import ENGLISH
from lexicon.racks import RackIndex
from lexicon.words import ACCEPTED, Status
from lexicon.workbench.search import WordQuery, find

words = st.text("abc", min_size=1, max_size=5)
word_sets = st.sets(words)
statuses = st.sampled_from(Status)


def spelled(node, prefix=""):
    found = {prefix} if END in node else set()
    return found.union(*(spelled(node[key], prefix + key) for key in node if key != END))


@given(word_sets)
def test_a_graph_spells_its_words(chosen):
    assert spelled(build_graph(chosen)) == chosen


def test_equal_endings_are_stored_once():
    graph = build_graph(["cats", "cat", "bats", "bat"])
    assert graph["c"] is graph["b"]


@given(word_sets, word_sets, word_sets)
def test_a_patched_graph_has_no_dead_ends_and_leaves_the_original(old, added, removed):
    graph = build_graph(old)
    assert patch_graph(graph, add=added, remove=removed) == build_graph((old | added) - removed)
    assert spelled(graph) == old


@given(word_sets, st.text("abcd", max_size=7), st.sampled_from("abcd"))
def test_a_rack_spells_what_counting_says(chosen, rack, letter):
    index = RackIndex(sorted(chosen), ENGLISH.alphabet)
    possible = index.spelled_from(Counter(rack))
    assert index.unpack(possible) == sorted(w for w in chosen if Counter(w) <= Counter(rack))
    assert index.unpack(index.containing(letter)) == sorted(w for w in chosen if letter in w)


@given(st.dictionaries(words, statuses), st.dictionaries(words, statuses | st.none()))
def test_decisions_lie_over_a_lexicon_without_changing_it(listed, decided):
    base = Lexicon(dict(listed))
    lexicon = base.with_decisions(decided)
    assert lexicon.statuses == {w: status for w, status in (listed | decided).items() if status}
    assert spelled(lexicon.graph) == set(lexicon.words(*ACCEPTED))
    assert base.statuses == listed


@given(
    st.dictionaries(words, st.tuples(statuses, st.integers(0, 3)), min_size=10),
    st.builds(
        WordQuery,
        text=st.just("") | st.text("abc?*", max_size=3),
        status=st.none() | statuses,
        shortest=st.none() | st.integers(1, 3),
        longest=st.none() | st.integers(3, 5),
        rarest=st.none() | st.integers(0, 2),
        commonest=st.none() | st.integers(0, 3),
        commonest_first=st.booleans(),
    ),
)
@settings(max_examples=300)
def test_a_search_finds_what_a_plain_loop_would(entries, search):
    frequencies = {word: frequency for word, (_, frequency) in entries.items() if frequency}
    lexicon = Lexicon({word: status for word, (status, _) in entries.items()}, frequencies)
    is_pattern = {"?", "*"} & set(search.text)
    expression = search.text.replace("?", ".").replace("*", ".*") + ("" if is_pattern else ".*")
    expected = [
        word
        for word in sorted(entries)
        if re.fullmatch(expression, word)
        and search.status in {None, lexicon.status(word)}
        and (search.shortest or 0) <= len(word) <= (search.longest or 9)
        and (search.rarest or 0) <= lexicon.frequency(word)
        and (search.commonest is None or lexicon.frequency(word) <= search.commonest)
    ]
    found = [word for word in find(search, lexicon) if word in entries]
    if search.commonest_first:
        assert found == sorted(found, key=lexicon.frequency, reverse=True)
        found.sort()
    assert found == expected


def test_a_pattern_that_would_backtrack_for_years_ends():
    assert list(find(WordQuery("*a" * 30 + "*b"), Lexicon.of(valid=["b" + "a" * 63]))) == []


def test_what_each_status_allows():
    lexicon = Lexicon.of(**{status: [status] for status in Status})
    assert [status for status in Status if lexicon.accepts(status)] == [
        "familiar",
        "valid",
        "sensitive",
        "quiet",
    ]
    assert [status for status in Status if lexicon.is_listable(status)] == [
        "familiar",
        "valid",
        "sensitive",
    ]
    assert lexicon.familiar == ("familiar",)


def test_a_result_is_remembered_for_as_long_as_its_lexicon():
    index_of = per_lexicon(lambda lexicon: RackIndex(lexicon.familiar, ENGLISH.alphabet))
    lexicon = Lexicon.of(familiar=["tea"])
    index = weakref.ref(index_of(lexicon))
    assert index_of(lexicon) is index()
    del lexicon
    gc.collect()
    assert index() is None


def test_patching_leaves_no_table_that_holds_the_new_graph():
    gc.disable()
    try:
        patched, unheld = patch_graph(build_graph(["tea"]), add=["ten"], remove=[]), {}
        assert sys.getrefcount(patched) == sys.getrefcount(unheld)
    finally:
        gc.enable()
