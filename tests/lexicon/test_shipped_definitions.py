"""The shipped dictionary, against the shipped word lists."""

import re
from functools import cache

import pytest
from django.conf import settings

from lexicon.dictionary.clues import INFLECTIONS, best_clue
from lexicon.dictionary.definitions import define, forms_of
from lexicon.dictionary.morphology import PARTS_OF_SPEECH
from lexicon.index import Lexicon
from lexicon.words import FAMILY

WORDLISTS = settings.ASSETS_DIR / "wordlists"
ENDINGS = re.compile(r"(?<=...)(e?s|e|e?d|ing|e?r|e?st|ly|ness|ful|less|ment|y|i(es|ed|er|ly))$")

# This goes by the wording alone. The code that hides a sense goes by its key and its place.
ADULT_WORDING = re.compile(
    r"\b(sexual\w*|sexy|sex (act|appeal|organ)s?|(have|having|had|for) sex|erotic\w*|genital\w*"
    r"|prostitut\w*|copulat\w*|coitus|foreplay|penis|vagina\w*|testicles?|testes|semen|orgasm\w*"
    r"|masturbat\w*|porno\w*|lewd|lascivious|brothel|whores?|promiscu\w*|adulter(y|er|ous)|raped?"
    r"|castrated|contracepti\w*|venereal|stripteas\w*|street names?|marijuana|cannabis|cocaine"
    r"|heroin|opium|LSD|hallucinogen\w*|amphetamine|narcotics?|(recreational|take|takes) drugs"
    r"|suicide|ethnic slur|(offensive|obscene|derogatory|disparaging) (terms?|names?|words? for))\b"
)


@cache
def stem(word):
    """Cruder than the masking, and written apart from it."""
    return re.sub(r"(?<=..)(.)\1$", r"\1", ENDINGS.sub("", word))


def rows(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


@pytest.mark.parametrize("path", sorted(WORDLISTS.rglob("dictionary.tsv")))
def test_a_dictionary_is_sorted_and_well_formed(path):
    table = rows(path)
    words = [row[0] for row in table]
    assert words == sorted(words)
    assert {row[1] for row in table} <= {"sense", "form", "forms", "clue"}
    senses = [row for row in table if row[1] == "sense"]
    assert {row[2] for row in senses} <= set(PARTS_OF_SPEECH)
    assert not [row for row in senses if '; "' in row[3]]
    assert not [row for row in senses if "slur)" in row[3] and row[4] != "offensive"]
    forms = [row for row in table if row[1] == "form"]
    assert {row[4] for row in forms} <= set(INFLECTIONS)
    assert {(row[3], row[2]) for row in forms} <= {(row[0], row[2]) for row in senses}


def test_the_dictionary_was_built_from_todays_sources():
    folder = WORDLISTS / "definitions"
    built = {(row[0], row[3]) for row in rows(folder / "dictionary.tsv")}
    lines = [
        row[0] for name in ["written", "clues"] for row in rows(folder / f"sources/{name}.txt")
    ]
    assert {tuple(line.split(maxsplit=2)[::2]) for line in lines} - built == set()


def test_every_familiar_word_has_a_fit_definition_and_a_clue_that_keeps_it_secret(shipped):
    family = Lexicon(shipped.statuses, audience=FAMILY)
    lacking, telling, texts = [], [], {}
    # In order, so that a word's forms find its entry still cached.
    for word in sorted(shipped.familiar):
        senses, clue = define(word), best_clue(word, family)
        if len(word) <= 9 and not (senses and 0 < len(clue) <= 130):
            lacking.append(word)
        texts |= dict.fromkeys([clue, *(sense.text for sense in senses)], word)
        secrets = {word, *(form.base for form in forms_of(word))}
        stems = set(map(stem, secrets))
        for other in re.findall("[a-z]+", clue.lower()):
            if stem(other) in stems or (len(word) > 3 and other.startswith(word)):
                telling.append((word, clue))
    adult = [(word, text) for text, word in texts.items() if ADULT_WORDING.search(text)]
    assert (lacking, adult, telling) == ([], [], [])


@pytest.mark.parametrize(
    ("word", "wording"),
    [
        ("come", "move toward"),
        ("tart", "pastry"),
        ("hugging", "arms"),
        ("are", "tense of be"),
        ("has", "possess"),
        ("beaver", "rodent"),
        ("stranger", "does not belong"),
        ("tweets", "social media"),
    ],
)
def test_the_first_sense_is_the_one_people_mean(word, wording):
    assert wording in define(word)[0].text


def test_adult_senses_are_marked():
    assert [sense for sense in define("hugging", adult=True) if sense.adult]
    assert "foreplay" not in str(define("hugging"))
