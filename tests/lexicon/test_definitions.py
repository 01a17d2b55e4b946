"""The dictionary's reader, and what is made of its entries."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.dictionary import definitions, entries
from lexicon.dictionary.clues import best_clue
from lexicon.dictionary.definitions import define, inflections, missing_inflections, shortlist
from lexicon.dictionary.entries import Dictionary, Sense
from lexicon.dictionary.morphology import PartOfSpeech, regular_bases, regular_forms
from lexicon.index import Lexicon
from lexicon.languages import LANGUAGES


@pytest.mark.parametrize(
    ("word", "bases"),
    [
        ("cities", {"city"}),
        ("hoped", {"hope"}),
        ("hopped", {"hop"}),
        ("went", {"go"}),
        ("seed", {"seed"}),
        ("his", {"his"}),
        ("selfies", {"selfie"}),
        ("zzzq", set()),
        ("", set()),
        ("../city", set()),
        ("city\tsense", set()),
    ],
)
def test_an_inflected_form_is_defined_by_its_base(word, bases):
    assert {sense.base for sense in define(word)} == bases


def test_a_shortlist_keeps_the_order_and_the_range():
    senses = [Sense("verb", text, "see") for text in "abc"] + [Sense("noun", "d", "saw")]
    assert [sense.text for sense in shortlist(senses, 3)] == ["a", "b", "d"]


def test_a_site_with_its_own_lists_still_has_definitions(settings, tmp_path):
    settings.WORDLISTS_DIR = tmp_path
    assert [(sense.base, sense.model_written) for sense in define("apps")] == [("app", True)]


def test_senses_keep_the_keys_that_reviewers_edits_name():
    assert "tart%1:13:00::" in [sense.key for sense in define("tarts")]
    assert define("selfie")[0].key == "selfie%written:0b445e63"


def test_a_word_that_the_dictionary_lacks_inflects_by_rule():
    lexicon = Lexicon.of(familiar=["zork"], removed=["zorks"], valid=["zorkle"])
    assert (inflections("zork", lexicon), inflections("zorks", lexicon)) == (["zorks"], ["zork"])
    assert missing_inflections("ruzz", lexicon) == ["ruzzes", "ruzzed", "ruzzing"]


def test_inflections_take_in_irregular_forms_and_no_false_friends():
    lexicon = Lexicon.of(valid=["see", "saw", "sees", "seeing", "seed", "seer"])
    assert inflections("saw", lexicon) == ["see", "seeing", "sees"]


@given(st.text("abeiocdhmnsy", min_size=2), st.sampled_from(PartOfSpeech))
def test_every_regular_form_leads_back_to_its_base(base, part):
    assert all(base in regular_bases(form, part) for form in regular_forms(base, part))


@pytest.mark.parametrize("block_size", [1, 20, 50, 8192])
@pytest.mark.parametrize(("line_end", "last"), [("\n", "\n"), ("\n", ""), ("\r\n", "\r\n")])
def test_seeking_finds_every_line_of_a_word(tmp_path, monkeypatch, block_size, line_end, last):
    monkeypatch.setattr(entries, "BLOCK_SIZE", block_size)
    counts = {"a": 1, "ab": 9, "abb": 2, "añ": 3, "b": 1, "ñ": 4}
    lines = [f"{word}\tsense\tnoun\t{n}" for word, count in counts.items() for n in range(count)]
    (tmp_path / "file").write_bytes((line_end.join(["# A note", *lines]) + last).encode())
    dictionary = Dictionary(tmp_path / "file")
    for word in [*counts, "aa", "c", "ò", "A"]:
        texts = [sense.text for sense in dictionary.entry(word).senses]
        assert texts == [str(n) for n in range(counts.get(word, 0))]


def test_another_language_needs_only_a_file(settings, tmp_path, monkeypatch):
    spanish = LANGUAGES["es"]
    monkeypatch.setattr(definitions, "site_language", lambda: spanish)
    settings.ASSETS_DIR = tmp_path
    folder = tmp_path / "wordlists" / "es" / "definitions"
    folder.mkdir(parents=True)
    lines = [
        "cancion\tsense\tnoun\tmúsica con letra, como una canción de cuna",
        "cancion\tforms\tnoun\tcanciones",
        "canciones\tform\tnoun\tcancion\tplural",
    ]
    (folder / "dictionary.tsv").write_text("\n".join(lines), encoding="utf-8")
    lexicon = Lexicon.of(spanish, familiar=["canción", "canciones", "pan"])
    assert define("canciones")[0].model_written
    assert inflections("cancion", lexicon) == ["canciones"]
    assert best_clue("canciones", lexicon) == "Música con letra, como una ___ de cuna (plural)"
    assert best_clue("pan", lexicon) == ""
