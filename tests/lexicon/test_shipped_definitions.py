"""The shipped definitions and verdicts, against the real WordNet and the shipped word lists."""

from pathlib import Path

import pytest
from django.conf import settings

from lexicon.dictionary.corrections import Verdict
from lexicon.dictionary.definitions import ADULT_HYPERNYMS, PARTS_OF_SPEECH, define
from lexicon.dictionary.wordnet import Part, open_wordnet

FOLDER = settings.ASSETS_DIR / "wordlists" / "definitions"
WORDNET = Path("/usr/share/wordnet")
needs_wordnet = pytest.mark.skipif(not (WORDNET / "index.noun").exists(), reason="needs WordNet")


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
