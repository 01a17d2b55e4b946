import os
import sys
from dataclasses import replace
from itertools import product

import pytest

from lexicon.graph import build_graph
from lexicon.languages import ENGLISH
from lexicon.lists import load_lists
from lexicon.words import ACCEPTED, FAMILY, GENERAL, Status, WordListError


def test_the_strictest_list_wins(lists_folder):
    (lists_folder / "quiet.txt").write_text("tea\nseat\n")
    (lists_folder / "blocked.txt").write_text("seat\n")
    lexicon = load_lists(lists_folder)
    assert list(map(lexicon.status, ["eta", "app", "tea", "seat"])) == [
        Status.VALID,
        Status.FAMILIAR,
        Status.QUIET,
        Status.BLOCKED,
    ]


def test_two_lists_are_enough(lists_folder):
    for name in ["quiet.txt", "removed.txt", "blocked.txt"]:
        (lists_folder / name).unlink()
    assert set(load_lists(lists_folder).statuses.values()) == {Status.VALID, Status.FAMILIAR}


@pytest.mark.parametrize("name", ["validation.txt", "familiar.txt"])
def test_a_missing_empty_or_unreadable_list_is_named(lists_folder, name):
    path = lists_folder / name
    path.write_text("# nothing yet\n\n")
    with pytest.raises(WordListError, match=f"{name} holds no words"):
        load_lists(lists_folder)
    path.unlink()
    with pytest.raises(WordListError, match=f"{name} is missing"):
        load_lists(lists_folder)
    path.mkdir()
    with pytest.raises(WordListError, match=f"Cannot read .*{name}"):
        load_lists(lists_folder)


@pytest.mark.parametrize(
    ("encoding", "line_end"),
    [
        *product(["utf-8", "utf-8-sig", "utf-16"], ["\n", "\r\n", "\r"]),
        *[("cp1252", "\n"), ("cp1252", "\r\n"), ("mac_roman", "\r")],
    ],
)
def test_an_oddly_saved_list_reads_like_a_clean_one(lists_folder, encoding, line_end):
    lines = ["Café\t3,5", "", "# a note", " TEA  4.7 ", "x-ray", "won't", "nan nan", "a" * 65]
    (lists_folder / "familiar.txt").write_bytes(line_end.join(lines).encode(encoding))
    lexicon = load_lists(lists_folder)
    assert {word: lexicon.frequency(word) for word in lexicon.familiar} == {
        "cafe": 3.5,
        "tea": 4.7,
        "nan": 0,
    }


def test_the_cache_follows_the_lists_and_survives_damage(lists_folder, tmp_path):
    def check():
        lexicon = load_lists(lists_folder, tmp_path / "cache")
        assert lexicon.graph == build_graph(lexicon.words(*ACCEPTED))
        assert lexicon.statuses == load_lists(lists_folder).statuses

    check()
    check()
    graph, words = sorted((tmp_path / "cache").iterdir())
    for cache in (graph, words):
        cache.write_bytes(cache.read_bytes()[:20])
        check()
    (lists_folder / "blocked.txt").write_text("tea\n")
    check()


def test_a_new_cache_clears_away_old_ones(lists_folder, tmp_path):
    cache = tmp_path / "cache"
    load_lists(lists_folder, cache)
    (old,) = cache.iterdir()
    os.utime(old, (0, 0))
    (lists_folder / "blocked.txt").write_text("tea\n")
    load_lists(lists_folder, cache)
    (new,) = cache.iterdir()
    assert new != old


def test_a_garbled_line_makes_no_word_and_is_logged_at_each_start(lists_folder, tmp_path, caplog):
    (lists_folder / "familiar.txt").write_bytes("cafÃ©\ntea".encode())
    for starts in (1, 2):
        assert load_lists(lists_folder, tmp_path / "cache").familiar == ("tea",)
        assert caplog.text.count("familiar.txt: 1. Save it as UTF-8.") == starts


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_cached_folder_is_read_without_chardet(lists_folder, tmp_path, monkeypatch, encoding):
    themes = "Café | sage thyme fennel parsley cilantro | rosemary | Two girls’ names"
    (lists_folder / "familiar.txt").write_text("café\ntea", encoding)
    (lists_folder / "themes.txt").write_text(themes, encoding)
    load_lists(lists_folder, tmp_path / "cache")
    monkeypatch.setitem(sys.modules, "chardet", None)
    lexicon = load_lists(lists_folder, tmp_path / "cache")
    assert lexicon.familiar == ("cafe", "tea")
    assert lexicon.with_decisions({"seat": Status.VALID}).for_family.themes == themes


def test_a_sensitive_word_is_accepted_and_listable_but_not_familiar(lists_folder):
    (lists_folder / "sensitive.txt").write_text("tea\neta\ndarn\n")
    lexicon = load_lists(lists_folder)
    assert lexicon.words(Status.SENSITIVE) == ["eta", "tea"]
    assert lexicon.accepts("tea")
    assert lexicon.is_listable("tea")
    assert "tea" not in lexicon.familiar
    assert [lexicon.is_rare("tea"), lexicon.is_rare("eta")] == [False, True]


def test_a_regional_spelling_is_valid_but_not_rare(lists_folder):
    (lists_folder / "regional.txt").write_text("color US\ncolour AU CA GB\n")
    lexicon = load_lists(lists_folder).with_decisions({"seat": Status.VALID})
    assert {lexicon.status("color"), lexicon.status("colour")} == {Status.VALID}
    words = ["color", "colour", "tea", "seat", "zarf"]
    assert list(filter(lexicon.is_rare, words)) == ["seat", "zarf"]


def test_a_family_site_has_a_graph_and_a_cache_of_its_own(lists_folder, tmp_path):
    (lists_folder / "sensitive.txt").write_text("eta\n")
    for audience in (GENERAL, FAMILY, GENERAL, FAMILY):
        listed = load_lists(lists_folder, tmp_path / "cache", audience)
        decided = listed.with_decisions({"tea": Status.QUIET, "darn": Status.SENSITIVE})
        assert listed.accepts("darn") == decided.accepts("tea") == (audience is GENERAL)
        assert listed.is_listable("eta") == (audience is GENERAL)
        for lexicon in (listed, decided):
            assert lexicon.graph == build_graph(filter(lexicon.accepts, lexicon.statuses))


def test_each_dialect_reads_back_from_the_cache_what_it_put_there(lists_folder, tmp_path):
    (lists_folder / "regional.txt").write_text("colour 4.5 GB\ncolor 4.9 US\n")
    (lists_folder / "sensitive.txt").write_text("café 4.1\n")
    for code in ["en", "en-GB", "en-US"] * 2:
        language = replace(ENGLISH, code=code)
        cached = load_lists(lists_folder, tmp_path / "cache", language=language)
        fresh = load_lists(lists_folder, language=language)
        for part in ("statuses", "frequencies", "spellings", "regional"):
            assert getattr(cached, part) == getattr(fresh, part)
        assert cached.is_familiar("colour") == (code == "en-GB")


def test_a_new_cache_leaves_other_peoples_files(lists_folder, tmp_path):
    mine = tmp_path / "words-for-week-3.txt"
    mine.touch()
    os.utime(mine, (0, 0))
    load_lists(lists_folder, tmp_path)
    assert mine.exists()
