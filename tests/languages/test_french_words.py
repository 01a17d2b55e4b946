"""The French lists and clues as they ship: what is accepted, and what is required."""

import pytest
from django.utils import translation

from lexicon.dictionary.clues import best_clue
from lexicon.languages import FRENCH
from puzzles.games.scramble.themes import themes


@pytest.fixture
def lexicon(speak):
    return speak(FRENCH)


def played(words):
    return [FRENCH.fold(word) for word in words.split()]


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("yoyo popcorn wraps zumba chamallows checké scrollait", id="loans"),
        pytest.param(
            "porteclé tirebouchon ruissèlent autrice chercheure carbonade", id="spellings"
        ),
        pytest.param("gougounes balloune tuque garrocher", id="quebec"),
        pytest.param("drache fritkot septante bancomat cheni", id="belgium-and-switzerland"),
        pytest.param("bissap ndolé tabaski msemen", id="africa"),
        pytest.param("valeter psautier haussier palmette houiller", id="obscure"),
    ],
)
def test_these_are_accepted(lexicon, words):
    assert [word for word in played(words) if not lexicon.accepts(word)] == []


def test_obscure_and_regional_words_are_never_required(lexicon):
    words = played("valeter psautier haussier palmette houiller orignal échevin chocolatine")
    assert list(filter(lexicon.is_familiar, words)) == []


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("cep lange serpe purin tiare okapi", id="learned-or-rural"),
        pytest.param("rab cafter bled agrégé", id="france-only"),
        pytest.param("titrant ferrant bananière courue rosir", id="strained-forms"),
    ],
)
def test_words_that_a_teenager_may_not_know_are_accepted_but_not_required(lexicon, words):
    assert all(map(lexicon.accepts, played(words)))
    assert list(filter(lexicon.is_familiar, played(words))) == []


def test_a_feminine_with_its_own_meaning_is_clued_by_that_meaning(lexicon):
    with translation.override("fr"):
        assert best_clue("plaines", lexicon) == "Grande étendue sans relief (pluriel)"


def test_there_are_enough_themes(lexicon):
    assert len({theme.name for theme in themes(lexicon)}) >= 70
