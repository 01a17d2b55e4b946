"""A language's rules, and the lists that are read by them."""

from types import SimpleNamespace

import pytest
from django.core.exceptions import ImproperlyConfigured
from hypothesis import given
from hypothesis import strategies as st

from lexicon.index import Lexicon
from lexicon.languages import AMERICAN, BRITISH, ENGLISH, FRENCH, LANGUAGES, SPANISH
from lexicon.lists import load_lists
from lexicon.names import holds_blocked_word
from lexicon.overlay import with_own_words
from lexicon.words import Status
from lexicon.workbench.search import WordQuery, find
from puzzles import env as cast
from puzzles.core.clues import CluePanel
from puzzles.env import env
from puzzles.games.chute.counting import compiled, plain
from puzzles.games.chute.rules import parse_columns
from puzzles.kit import Answer
from puzzles.kit.clues import follow_steps
from puzzles.kit.dailies import is_plural
from puzzles.progress.recap.lessons import Relation, near_misses


@pytest.mark.parametrize(
    ("language", "typed", "played"),
    [
        (SPANISH, " CANCIÓN ", "cancion"),
        (SPANISH, "AÑO", "año"),
        (SPANISH, "an\u0303o", "año"),
        (SPANISH, "AN\u0303O", "año"),
        (SPANISH, "pingüino", "pinguino"),
        (SPANISH, "São", "sao"),
        (FRENCH, "Élève", "eleve"),
        (FRENCH, "e\u0301le\u0300ve", "eleve"),
        (FRENCH, "Œuf", "oeuf"),
        (FRENCH, "garçon", "garcon"),
        (FRENCH, "cañon", "canon"),
        (ENGLISH, "año", "ano"),
    ],
)
def test_typed_text_is_folded_to_its_tiles(language, typed, played):
    assert language.fold(typed) == played
    assert language.is_word(played)


def test_only_spanish_has_a_tile_for_enye():
    assert [code for code, language in LANGUAGES.items() if language.is_word("año")] == ["es"]
    assert not any(map(SPANISH.is_word, ["", "a ño", "canción", "Año", "a1o", "año\n"]))


@given(st.text(st.characters(max_codepoint=0x36F), max_size=8), st.sampled_from([SPANISH, FRENCH]))
def test_a_word_is_played_as_its_spelling_is(text, language):
    if language.is_word(played := language.fold(text)):
        assert language.fold(played) == played
        assert language.spellings_of([text]).keys() <= {played}
        assert all(language.fold(each) == played for each in language.spellings_of([text]).values())


def test_enye_comes_between_n_and_o():
    words = ["anzuelo", "añejo", "año", "aorta", "nube", "ñu", "oso"]
    lexicon = Lexicon.of(SPANISH, familiar=words[::-1])
    assert list(find(WordQuery(), lexicon)) == words
    assert list(find(WordQuery("a"), lexicon)) == ["a", *words[:4]]
    assert list(find(WordQuery("?ñ*"), lexicon)) == ["añejo", "año"]
    panel = CluePanel(SimpleNamespace(clue_words=follow_steps(words, []), lexicon=lexicon))
    assert [letter for letter, *_ in panel.totals.rows] == list("anño")


@pytest.mark.parametrize(
    ("language", "singular", "plural", "other"),
    [(SPANISH, "luz", "luces", "lunes"), (FRENCH, "cheval", "chevaux", "prix")],
)
def test_plain_plurals_are_known(language, singular, plural, other):
    lexicon = Lexicon.of(language, familiar=[singular, plural, other])
    assert [word for word in lexicon.familiar if is_plural(word, lexicon)] == [plural]


def test_a_lesson_points_out_an_ending_of_the_language():
    missed = [Answer(word, 5, familiar=True) for word in ("cancion", "estacion")]
    [lesson] = near_misses(["sol"], missed, language=SPANISH)
    assert (lesson.relation, lesson.clue) == (Relation.ENDING, "ción")


def test_both_counters_count_a_chute_with_enye():
    lexicon = Lexicon.of(SPANISH, familiar=["año", "ano", "uña"])
    columns = parse_columns("AU,N\u0303Ñ,OA,", SPANISH)
    counts = plain.count_clears(columns, lexicon)
    assert counts.exact_path > 0
    assert compiled.count_clears(columns, lexicon) == counts


def test_a_list_is_played_folded_and_shown_as_spelt(tmp_path):
    (tmp_path / "validation.txt").write_text("ano\nan\u0303o\nPapá 4.1\ncómo\n", encoding="utf-8")
    (tmp_path / "familiar.txt").write_text("canción 4.5\ncomo\n", encoding="utf-8")
    lexicon = load_lists(tmp_path, language=SPANISH)
    spelt = {word: lexicon.spelt(word) for word in lexicon.statuses}
    assert spelt == {
        "ano": "ano",
        "año": "año",
        "papa": "papá",
        "como": "como",
        "cancion": "canción",
    }
    assert lexicon.frequency("cancion") == 4.5
    assert with_own_words(lexicon, ["ramon"], {"ramon": "ramón"}).spelt("ramon") == "ramón"


def test_two_languages_never_share_a_cached_graph(tmp_path):
    for name in ("validation", "familiar"):
        (tmp_path / f"{name}.txt").write_text("año\n", encoding="utf-8")
    graphs = [
        load_lists(tmp_path, tmp_path / "cache", language=each).graph for each in (FRENCH, SPANISH)
    ]
    assert [list(graph["a"]) for graph in graphs] == [["n"], ["ñ"]]


@pytest.mark.parametrize(
    ("dialect", "own", "other"), [(BRITISH, "colour", "color"), (AMERICAN, "color", "colour")]
)
def test_a_dialect_accepts_all_of_english_and_asks_for_its_own(shipped, speak, dialect, own, other):
    lexicon = speak(dialect)
    assert lexicon.statuses.keys() == shipped.statuses.keys()
    assert (lexicon.status(own), lexicon.status(other)) == (Status.FAMILIAR, Status.VALID)
    assert not lexicon.is_rare(other)
    assert set(shipped.familiar) < set(lexicon.familiar)
    assert not shipped.is_familiar(own)


@pytest.mark.parametrize(
    ("language", "barred", "allowed"),
    [
        (SPANISH, ["Coño", "hijo de puta", "MiErDa", "fuck"], ["Cono", "Muñoz", "Computadora"]),
        (FRENCH, ["Enculé", "m3rde", "GrosConnard"], ["Monique", "Député", "Conrad"]),
    ],
)
def test_names_are_screened_in_the_language(speak, language, barred, allowed):
    lexicon = speak(language)
    assert [name for name in barred + allowed if holds_blocked_word(name, lexicon)] == barred


def test_the_setting_names_a_language_in_any_case(monkeypatch):
    monkeypatch.setenv("LETTERLOFT_LANGUAGE", "EN_gb")
    assert env("LETTERLOFT_LANGUAGE", cast.language) is BRITISH
    monkeypatch.setenv("LETTERLOFT_LANGUAGE", "spanish")
    with pytest.raises(
        ImproperlyConfigured, match="one of en, en-GB, en-US, es, fr, not 'spanish'"
    ):
        env("LETTERLOFT_LANGUAGE", cast.language)
