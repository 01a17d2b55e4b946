"""Builds the English dictionary.tsv: senses, inflections and clues."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from lexicon.dictionary.entries import FILE_NAME
from lexicon.dictionary.morphology import PartOfSpeech, inflection_of
from lexicon.lists import load_lists
from wordbuild.clues import Clues
from wordbuild.files import BuildError
from wordbuild.senses import ADULT_HYPERNYMS, Senses
from wordbuild.wordnet import WordNet

HEADER = "# Made by scripts/build-wordlists. WORDNET-NOTICE must go with any copy.\n"
# A past form that ends in n or ne is a participle, such as "taken", except for the first of these.
PAST_TENSES = {"began", "outran", "overran", "ran", "reran", "shone", "spun", "won"}
PARTICIPLES = {"drunk", "rung", "shrunk", "sprung", "stunk", "sung", "sunk", "swum"}

Row = tuple[str, ...]


def build(wordnet: WordNet, wordlists: Path) -> dict[str, str]:
    sources = wordlists / "definitions" / "sources"
    lexicon = load_lists(wordlists)
    senses = Senses(wordnet, sources)
    _check_keys({*senses.verdicts, *senses.main_senses, *ADULT_HYPERNYMS}, wordnet)
    clues = Clues(senses, lexicon, sources)

    rows: dict[str, list[Row]] = defaultdict(list)
    inflections = defaultdict(list)
    for word in sorted({*wordnet.words(), *senses.written, *lexicon.statuses}):
        rows[word] = list(dict.fromkeys(_meanings(word, senses)))
        for kind, part, base, *_ in rows[word]:
            if kind == "form":
                inflections[base, part].append(word)
        rows[word] += [("clue", part, text, _id(key)) for part, text, key in clues.of(word)]
    for (base, part), forms in inflections.items():
        rows[base].append(("forms", part, " ".join(forms)))

    lines = ("\t".join([word, *row]).rstrip() for word in sorted(rows) for row in rows[word])
    return {FILE_NAME: HEADER + "".join(f"{line}\n" for line in lines)}


def _meanings(word: str, senses: Senses) -> Iterator[Row]:
    for _, sense, synset in senses.of(word):
        part = sense.part_of_speech
        if sense.base != word:
            yield "form", part, sense.base, _inflection(word, PartOfSpeech(part))
        else:
            mark = "offensive" if sense.offensive else "adult" if sense.adult else ""
            yield "sense", part, sense.text, mark, _id(sense.key) if synset else ""


def _inflection(form: str, part: PartOfSpeech) -> str:
    if part is PartOfSpeech.VERB:
        if form in PARTICIPLES or (form.endswith(("n", "ne")) and form not in PAST_TENSES):
            return "participle"
        if form in {"am", "are", "is", "was"}:
            return "conjugated"
    return inflection_of(form, part)


def _id(key: str) -> str:
    return key.partition("%")[2]


def _check_keys(keys: set[str], wordnet: WordNet) -> None:
    words = {key.partition("%")[0] for key in keys}
    synsets = (
        synset for word in words for part in PartOfSpeech for synset in wordnet.synsets(word, part)
    )
    if unknown := keys - {key for synset in synsets for key in synset.keys}:
        raise BuildError(f"These are not WordNet's sense keys: {', '.join(sorted(unknown))}.")
