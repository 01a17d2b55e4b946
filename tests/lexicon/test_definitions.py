"""Most tests run on a tiny database of made-up entries, in WordNet's format."""

from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured
from hypothesis import given
from hypothesis import strategies as st

from lexicon.dictionary.definitions import (
    Sense,
    define,
    inflections,
    missing_inflections,
    shortlist,
    wiktionary_url,
    wordnet_advice,
)
from lexicon.dictionary.morphology import regular_bases, regular_forms
from lexicon.dictionary.wordnet import Part, SortedLines
from lexicon.index import Lexicon
from lexicon.words import Status
from puzzles.plumbing.environment import wordnet_folder

SYNSETS = {
    "noun": [
        ("ethnic_slur", "000", "a label"),
        ("goose", "000", 'a bird; it honks; "an example"'),
        ("goose", "001 ;u 00000012 n 0000", 'a rude name; "a rude example"'),
        ("goose", "000", "offensive term for someone"),
        ("city", "000", "a big town"),
        ("WA", "000", "a place"),
        ("hi", "000", "a greeting"),
        ("word", "000", "a unit of language"),
        ("hop", "000", "a plant"),
        ("hop", "000", "a dance"),
    ],
    "verb": [(verb, "000", f"to {verb}") for verb in ["be", "hop", "hope", "see"]],
    "adj": [("big(a)", "000", "large")],
}
EXCEPTIONS = {"noun": "geese goose\n", "verb": "saw see\nseed seed\nwas be\n"}
COUNTS = "hop%1:00:00:: 1 9\nhop%1:00:01:: 2 2\nhop%2:00:00:: 1 5\n"


@pytest.fixture
def wordnet(settings, tmp_path):
    for part, synsets in SYNSETS.items():
        data, offsets = "  1 Licence\n", {}
        for word, pointers, gloss in synsets:
            offsets.setdefault(word.lower().partition("(")[0], []).append(f"{len(data):08}")
            data += f"{len(data):08} 00 {part[0]} 01 {word} 0 {pointers} | {gloss}  \n"
        index = sorted(f"{word} x 1 0 1 0 {' '.join(at)}  \n" for word, at in offsets.items())
        (tmp_path / f"data.{part}").write_bytes(data.encode())
        (tmp_path / f"index.{part}").write_text("".join(["  1 Licence\n", *index]))
        (tmp_path / f"{part}.exc").write_text(EXCEPTIONS.get(part, ""))
    (tmp_path / "cntlist.rev").write_text(COUNTS)
    settings.WORDNET_DIR = tmp_path
    return tmp_path


@pytest.mark.parametrize(
    ("word", "bases"),
    [
        ("cities", ["city"]),
        ("hoped", ["hope"]),
        ("hopped", ["hop"]),
        ("biggest", ["big"]),
        ("was", ["be", "be"]),  # Our definition, then WordNet's.
        ("seed", []),
        ("his", ["his"]),
        ("zzz", []),
        ("", []),
        ("../city", []),
    ],
)
def test_an_inflected_form_is_defined_by_its_base(wordnet, word, bases):
    assert [sense.base for sense in define(word)] == bases


def test_senses_are_ordered_by_use_across_parts_of_speech(wordnet):
    assert [sense.text for sense in define("hop")] == ["a plant", "to hop", "a dance"]


def test_a_shortlist_keeps_the_order_and_the_range():
    senses = [Sense("verb", text, "see") for text in "abc"] + [Sense("noun", "d", "saw")]
    assert [sense.text for sense in shortlist(senses, 3)] == ["a", "b", "d"]


def test_our_definitions_need_neither_wordnet_nor_the_shipped_lists(settings, tmp_path):
    settings.WORDNET_DIR = settings.WORDLISTS_DIR = tmp_path
    assert [(sense.base, sense.model_written) for sense in define("apps")] == [("app", True)]
    assert [sense.part_of_speech for sense in define("tweeted")] == ["verb"]


def test_examples_and_offensive_senses_are_left_out(wordnet):
    assert define("geese") == [Sense("noun", "a bird; it honks", "goose")]


def test_a_reviewer_sees_offensive_senses_marked_and_still_no_examples(wordnet):
    marked = [sense.text for sense in define("goose", offensive=True) if sense.offensive]
    assert marked == ["a rude name", "offensive term for someone"]


def test_a_damaged_database_gives_no_wrong_meaning(wordnet):
    data = wordnet / "data.noun"
    data.write_bytes(data.read_bytes().replace(b"Licence", b"Licence" * 20))
    assert define("city") == []


def test_without_a_database_there_are_rules_and_a_link(settings, tmp_path):
    settings.WORDNET_DIR = tmp_path / "absent"
    lexicon = Lexicon.of(familiar=["app"], removed=["apps"], valid=["apple"])
    assert define("apple") == []
    assert (inflections("app", lexicon), inflections("apps", lexicon)) == (["apps"], ["app"])
    assert missing_inflections("ruzz", lexicon) == ["ruzzes", "ruzzed", "ruzzing"]
    assert wiktionary_url("app") == "https://en.wiktionary.org/wiki/app#English"


def test_inflections_take_in_irregular_forms_and_no_false_friends(wordnet):
    lexicon = Lexicon.of(valid=["see", "saw", "sees", "seeing", "seed", "seer"])
    assert inflections("saw", lexicon) == ["see", "seeing", "sees"]


def test_start_up_says_how_to_get_wordnet_only_if_it_is_missing(wordnet, settings):
    assert wordnet_advice() == ""
    settings.WORDNET_DIR = wordnet / "absent"
    assert "apt install wordnet-base" in wordnet_advice()


def test_the_folder_setting_is_checked(wordnet, monkeypatch):
    monkeypatch.setenv("LETTERLOFT_WORDNET", str(wordnet))
    assert wordnet_folder("LETTERLOFT_WORDNET") == wordnet
    monkeypatch.setenv("LETTERLOFT_WORDNET", str(wordnet / "absent"))
    with pytest.raises(ImproperlyConfigured, match=r"index\.noun"):
        wordnet_folder("LETTERLOFT_WORDNET")


@given(st.text("abeiocdhmnsy", min_size=2), st.sampled_from(Part))
def test_every_regular_form_leads_back_to_its_base(base, part):
    assert all(base in regular_bases(form, part) for form in regular_forms(base, part))


@given(st.sets(st.text("ab_", min_size=1)), st.text("ab_", min_size=1), st.sampled_from(["", "\n"]))
def test_seeking_finds_just_the_keys_that_are_there(keys, absent, last_line_end):
    lines = SortedLines(Path("absent"))
    lines.data = ("\n".join(f"{key} {key}!" for key in sorted(keys)) + last_line_end).encode()
    for key in {*keys, absent}:
        assert lines.fields_after(key) == ([f"{key}!"] if key in keys else [])


@pytest.mark.skipif(not Path("/usr/share/wordnet/index.noun").exists(), reason="needs wordnet-base")
def test_debians_database_is_found_by_itself(shipped):
    assert "beverage" in define("teas")[0].text
    assert {sense.base for sense in define("went")} == {"go"}
    senses = [sense for word in shipped.words(Status.BLOCKED) for sense in define(word)]
    assert not [sense for sense in senses if "slur)" in sense.text or '; "' in sense.text]
