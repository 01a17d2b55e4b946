"""The shipped definitions and verdicts, against the real WordNet and the shipped word lists."""

import re
from pathlib import Path

import pytest
from django.conf import settings

from lexicon.dictionary.corrections import Verdict
from lexicon.dictionary.definitions import ADULT_HYPERNYMS, PARTS_OF_SPEECH, define
from lexicon.dictionary.wordnet import Part, open_wordnet

FOLDER = settings.ASSETS_DIR / "wordlists" / "definitions"
WORDNET = Path("/usr/share/wordnet")
needs_wordnet = pytest.mark.skipif(not (WORDNET / "index.noun").exists(), reason="needs WordNet")

# This goes by the wording alone. The code that hides a sense goes by its key and its place.
ADULT_WORDING = re.compile(
    r"\b(sexual\w*|sexy|sex (act|appeal|organ)s?|(have|having|had|for) sex|erotic\w*|genital\w*"
    r"|prostitut\w*|copulat\w*|coitus|foreplay|penis|vagina\w*|testicles?|testes|semen|orgasm\w*"
    r"|masturbat\w*|porno\w*|lewd|lascivious|brothel|whores?|promiscu\w*|adulter(y|er|ous)|raped?"
    r"|castrated|contracepti\w*|venereal|stripteas\w*|street names?|marijuana|cannabis|cocaine"
    r"|heroin|opium|LSD|hallucinogen\w*|amphetamine|narcotics?|(recreational|take|takes) drugs"
    r"|suicide|ethnic slur|(offensive|obscene|derogatory|disparaging) (terms?|names?|words? for))\b"
)


def rows(name):
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return [line.split(maxsplit=2) for line in lines if not line.startswith("#")]


@pytest.mark.parametrize("name", ["written.txt", "verdicts.txt", "main-senses.txt"])
def test_the_files_are_in_the_order_that_seeking_needs(name):
    keys = [row[0] for row in rows(name)]
    assert keys == sorted(keys)


def test_every_line_is_well_formed():
    assert {part for _, part, _ in rows("written.txt")} <= set(PARTS_OF_SPEECH)
    assert {verdict for _, verdict in rows("verdicts.txt")} == set(Verdict)


@needs_wordnet
def test_every_sense_key_is_one_of_wordnets():
    wordnet = open_wordnet(WORDNET)
    keys = {row[0] for row in rows("verdicts.txt") + rows("main-senses.txt")} | ADULT_HYPERNYMS
    words = {key.partition("%")[0] for key in keys}
    synsets = (synset for word in words for part in Part for synset in wordnet.synsets(word, part))
    assert keys - {key for synset in synsets for key in synset.keys} == set()


@needs_wordnet
def test_every_familiar_word_has_a_definition_and_none_is_of_an_adult_kind(shipped):
    undefined, adult = [], []
    for word in shipped.familiar:
        senses = define(word)
        if not senses and len(word) <= 9:
            undefined.append(word)
        adult += [(word, sense.text) for sense in senses if ADULT_WORDING.search(sense.text)]
    assert (undefined, adult) == ([], [])


@needs_wordnet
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


@needs_wordnet
def test_wordnets_hypernyms_catch_what_the_verdicts_pass_over(monkeypatch):
    monkeypatch.setattr("lexicon.dictionary.definitions.verdict_on", lambda synset: None)
    assert [sense for sense in define("hugging", adult=True) if sense.adult]
    assert "foreplay" not in str(define("hugging"))
