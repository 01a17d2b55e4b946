"""The Spanish and French definitions as they ship, and the clues that are made from them."""

import re

import pytest
from django.conf import settings
from django.urls import reverse
from django.utils import translation

from lexicon.dictionary.clues import best_clue
from lexicon.dictionary.definitions import forms_of
from lexicon.dictionary.masking import masked
from lexicon.languages import FRENCH, SPANISH
from puzzles.games.scramble import daily
from puzzles.games.scramble.themes import themes
from puzzles.kit import Dice, is_inflection
from scripts.wordbuild.definitions import POINTER, read_lines
from scripts.wordbuild.files import Sources

WORDLISTS = settings.ASSETS_DIR / "wordlists"
# Cruder than the masking, and written apart from it.
ENDING = re.compile(r"(?<=....)([aei]r|[aeo]?s?|ad[oa]s?|eur|ee?s?)$")
# "Sobre" gives nothing away about "sobrar".
PREPOSITIONS = {"entre", "sobre", "contra", "contre", "comme"}

each_language = pytest.mark.parametrize("language", [SPANISH, FRENCH], ids=lambda each: each.code)


def written(language):
    lines = read_lines(Sources(WORDLISTS / language.folder / "sources"))
    return [line for line in lines if not line.text.startswith(POINTER)]


@each_language
def test_the_dictionary_was_built_from_todays_sources(language):
    text = (WORDLISTS / language.folder / "definitions/dictionary.tsv").read_text(encoding="utf-8")
    built = re.findall(r"^(\w+)\tsense\t\w+\t([^\t\n]+)", text, re.MULTILINE)
    assert set(built) == {(language.fold(line.word), line.text) for line in written(language)}


@each_language
def test_no_clue_holds_its_word_or_a_relative(speak, language):
    lexicon = speak(language)
    words = {language.fold(line.word) for line in written(language)}
    telling = []
    # Forms share their base's text, so a sample of them is enough.
    for word in sorted(words | set(lexicon.familiar[::20])):
        clue = best_clue(word, lexicon)
        secrets = {ENDING.sub("", each) for each in (word, *(form.base for form in forms_of(word)))}
        others = set(re.findall(r"[^\W_]+", language.fold(clue))) - PREPOSITIONS
        if not secrets.isdisjoint(ENDING.sub("", other) for other in others):
            telling.append((word, clue))
    assert telling == []


@pytest.mark.parametrize(
    ("language", "word", "text", "expected"),
    [
        (SPANISH, "portero", "cuida la puerta", "cuida la ___"),
        (SPANISH, "pescar", "oficio de un pescador", "oficio de un ___"),
        (SPANISH, "lapices", "más de un lápiz", "más de un ___"),
        (SPANISH, "deshacer", "contrario de hacer", "contrario de ___"),
        (SPANISH, "conejo", "animal con orejas largas", "animal con orejas largas"),
        (FRENCH, "laveur", "il est là pour laver", "il est là pour ___"),
        (FRENCH, "ecolier", "il va à l’école", "il va à l’___"),
        (FRENCH, "dessin", "fait avec des crayons", "fait avec des crayons"),
    ],
)
def test_relatives_are_masked_by_the_languages_own_endings(language, word, text, expected):
    assert masked(text, [word], language) == expected


def test_a_form_takes_its_bases_clue_and_says_so_in_the_language(speak):
    lexicon = speak(SPANISH)
    with translation.override("es"):
        assert best_clue("cantando", lexicon) == f"{best_clue('cantar', lexicon)} (gerundio)"
        assert best_clue("canciones", lexicon) == f"{best_clue('cancion', lexicon)} (plural)"


@pytest.mark.parametrize(
    ("language", "word", "base", "note"),
    [
        (SPANISH, "creo", "creer", "conjugated"),
        (SPANISH, "creen", "creer", "conjugated"),
        (SPANISH, "cazas", "cazar", "conjugated"),
        (SPANISH, "entiendo", "entender", "conjugated"),
        (SPANISH, "alegra", "alegrar", "conjugated"),
        (SPANISH, "abolido", "abolir", "past participle"),
        (SPANISH, "escrita", "escribir", "past participle, feminine"),
        (SPANISH, "lavadas", "lavar", "past participle, feminine plural"),
        (FRENCH, "sue", "suer", "conjugated"),
        (FRENCH, "recue", "recevoir", "past participle, feminine"),
        (FRENCH, "gemis", "gemir", "conjugated"),
        (FRENCH, "mis", "mettre", "past participle"),
        (FRENCH, "emus", "emouvoir", "past participle, plural"),
        (FRENCH, "captee", "capter", "past participle, feminine"),
    ],
)
def test_a_form_is_clued_from_its_usual_base_with_a_true_note(speak, language, word, base, note):
    lexicon = speak(language)
    with translation.override("en"):
        assert best_clue(word, lexicon) == f"{best_clue(base, lexicon)} ({note})"


def test_a_clue_that_opens_with_a_quotation_mark_still_has_a_capital(speak):
    assert best_clue("repente", speak(SPANISH)).startswith("«De ___»")


def test_a_words_page_names_each_base_as_it_is_spelt_and_credits_the_model(db, speak, client):
    speak(SPANISH)
    assert "from canción" in client.get(reverse("word", args=["canciones"])).text
    page = client.get(reverse("word", args=["papa"])).text
    assert page.index("tubérculo") < page.index("from papá<") < page.index("padre")
    assert "(model-written)" in page


@each_language
def test_every_theme_can_be_a_daily(speak, language):
    lexicon = speak(language)
    words = [word for theme in themes(lexicon) for word in theme.all_words]
    assert len(words) == len(set(words))
    assert [w for w in words if is_inflection(w, lexicon) or not lexicon.is_familiar(w)] == []
    for theme in themes(lexicon):
        assert daily.themed_board(theme, lexicon, Dice("test")), theme
        assert masked(theme.riddle, [theme.final], language) == theme.riddle
