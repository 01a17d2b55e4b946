import pytest

from lexicon.dictionary.clues import best_clue
from lexicon.dictionary.masking import SHORT_CLUE, masked, shortened
from lexicon.index import Lexicon
from lexicon.models import SenseEdit
from lexicon.words import FAMILY


@pytest.mark.parametrize(
    ("word", "text", "expected"),
    [
        ("happiness", "being Happy, not unhappily", "being ___, not ___"),
        ("sunlight", "light from the sun", "___ from the ___"),
        ("running", "what a runner does", "what a ___ does"),
        ("decision", "being decisive", "being ___"),
        ("rephrase", "to paraphrase", "to ___"),
        ("nodule", "a small node", "a small ___"),
        ("deboned", "without bones", "without ___"),
        ("macho", "full of machismo", "full of ___"),
        ("overheated", "needs no preheating", "needs no ___"),
        ("duckling", "young ducks", "young ___"),
        ("phonebook", "lists telephones", "lists ___"),
        ("theme", "the subject", "the subject"),
        ("station", "a nation's location", "a nation's location"),
        ("delight", "a deliberate act", "a deliberate act"),
        ("cargo", "what a carpet is", "what a carpet is"),
    ],
)
def test_relatives_are_masked(word, text, expected):
    assert masked(text, [word]) == expected


def test_a_long_definition_stops_where_it_makes_sense():
    start = "a large flat piece of furniture with four legs"
    assert shortened(f"{start} that is usually {'very ' * 20}heavy") == start
    assert shortened("completely or entirely; ") == "completely or entirely"
    assert len(shortened("long " * 40)) <= SHORT_CLUE + 1


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("goose", "A big bird that honks"),
        ("geese", "A big bird that honks (plural)"),
        ("days", "Twenty-four hours (plural)"),
        ("ring", "A band worn on a finger"),
        ("rang", "Sound like a bell; phone someone (past tense)"),
        ("eaten", "Chew and swallow food (past participle)"),
        ("eating", "Chew and swallow food (-ing form)"),
        ("eats", "Chew and swallow food (-s form)"),
        ("taller", "Of great height (comparative)"),
        ("tallest", "Of great height (superlative)"),
    ],
)
def test_a_clue_is_the_everyday_sense_and_names_the_inflection(shipped, word, clue):
    assert best_clue(word, shipped) == clue


def test_a_clue_is_fit_for_the_audience():
    statuses = Lexicon.of(familiar=["goose"], sensitive=["honks"], removed=["tea"]).statuses
    general, family = Lexicon(statuses), Lexicon(statuses, audience=FAMILY)
    assert "honks" in best_clue("goose", general)
    assert best_clue("goose", family) not in {"", best_clue("goose", general)}
    assert best_clue("honks", family) == best_clue("tea", general) == ""


def test_a_reviewers_clue_to_an_inflection_still_names_it(shipped):
    edit = SenseEdit(word="geese", is_clue=True, part_of_speech="noun", text="honking birds")
    assert best_clue("geese", shipped, [edit]) == "Honking birds (plural)"
