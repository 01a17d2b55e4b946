"""Ranks and screens an English word's senses, from WordNet and from definitions/sources/."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lexicon.dictionary.entries import Sense, SenseSource, written_key
from lexicon.dictionary.morphology import PartOfSpeech, regular_bases
from wordbuild.wordnet import Synset, WordNet

OFFENSIVE_USAGES = {"ethnic_slur", "disparagement", "obscenity"}
# WordNet leaves many such senses without a usage label, and says so in the gloss alone.
OFFENSIVE_GLOSS = re.compile(
    r"ethnic slur|\b(offensive|derogatory|disparaging|obscene|vulgar|pejorative|insulting)"
    r"( \w+){0,2} (terms?|names?|words?|slang|reference)\b"
    r"|\([^)]*\b(offensive|derogatory|disparaging|pejorative)\b[^)]*\)"
    r"|\b(considered|sometimes|often) (offensive|derogatory)|\bused disparagingly"
    r"|\bperson of [A-Z]\w+ (descent|birth|origin)"
)
# Examples end a gloss. They are never shown, since an innocent sense can have a coarse one.
EXAMPLES = re.compile(r'([;:,]|[;:,]? e\.g\.,?)\s*".*')
ADULT_HYPERNYMS = {
    "sexual_activity%1:04:00::",
    "sexual_desire%1:12:00::",
    "genitalia%1:08:00::",
    "prostitute%1:18:00::",
    "pervert%1:18:00::",
    "contraceptive%1:06:00::",
    "venereal_disease%1:26:00::",
    "copulate%2:35:00::",
    "controlled_substance%1:06:00::",
    "hallucinogen%1:06:00::",
    "drug_user%1:18:00::",
    "do_drugs%2:34:00::",
}
# WordNet has no entry for pronouns and the like, and the rules would make "his" a plural.
NEVER_INFLECTED = {"as", "his", "its", "hers", "ours", "yours", "theirs", "this", "thus", "us"}
# A base's uses include those of all its forms, so one form can claim only a share of them. Few
# uses of an adjective are comparisons: "stranger" is a person before it is "more strange".
FORM_SHARE = 1 / 4
COMPARISON_SHARE = 1 / 40
ANIMALS = 5  # WordNet's number for that subject.


class Rank(NamedTuple):
    """Sorts senses. Most have never been counted, so the later fields often decide."""

    minus_uses: float
    inherited: bool
    # WordNet's order is arbitrary among uncounted senses: it has a beaver's fur before the beaver.
    not_the_animal: bool = False
    names_itself: bool = False
    place: int = -1


class RankedSense(NamedTuple):
    rank: Rank
    sense: Sense
    synset: Synset | None = None


def read_rows(path: Path) -> list[list[str]]:
    """Each line's first two words, and then the rest of it."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.split(maxsplit=2) for line in lines if line and not line.startswith("#")]


class Senses:
    def __init__(self, wordnet: WordNet, sources: Path) -> None:
        self.wordnet = wordnet
        self.verdicts = {row[0]: row[1] for row in read_rows(sources / "verdicts.txt")}
        self.main_senses = {key for (key,) in read_rows(sources / "main-senses.txt")}
        self.written = defaultdict(list)
        for word, part, text in read_rows(sources / "written.txt"):
            self.written[word].append(
                Sense(part, text, word, source=SenseSource.MODEL, key=written_key(word, text))
            )
        self.of = cache(self._ranked)
        self._sense = cache(self._read_sense)

    def _ranked(self, word: str) -> list[RankedSense]:
        """The word's own senses and those of its bases, the most used first."""
        bases = [(base, part) for part in PartOfSpeech for base in self._possible_bases(word, part)]
        ranked = []
        for base, only in [(word, None), *bases]:
            for sense in self.written.get(base, []):
                if only in {None, sense.part_of_speech}:
                    uses = self._main_sense_uses(word, base) * _share(word, base, only)
                    ranked.append(RankedSense(Rank(-uses, inherited=base != word), sense))
        for base, part in [*((word, part) for part in PartOfSpeech), *bases]:
            ranked += self._from_wordnet(word, base, part)
        return sorted(ranked, key=lambda each: each.rank)

    def _possible_bases(self, form: str, part: PartOfSpeech) -> list[str]:
        if form in NEVER_INFLECTED:
            return []
        # The exceptions also list false friends, as their own base: "seed" is not from "see".
        bases = self.wordnet.irregular_bases(form, part) or regular_bases(form, part)
        return [base for base in bases if base != form and base.isalpha()]

    def _from_wordnet(self, word: str, base: str, part: PartOfSpeech) -> Iterator[RankedSense]:
        counts = iter(self.wordnet.uses(base, part))
        for place, synset in enumerate(self.wordnet.synsets(base, part)):
            uses: float = next(counts, 0)
            # The index is all lower-case, but a name or a symbol has its capitals in the synset.
            if base not in synset.words:
                continue
            sense = self._sense(base, part, synset)
            if sense.key in self.main_senses:
                uses = self._main_sense_uses(word, base)
            rank = Rank(
                minus_uses=-uses * _share(word, base, part),
                inherited=base != word,
                not_the_animal=not _is_animal_name(base, synset),
                names_itself=not {base, f"{base}s"}.isdisjoint(re.findall(r"\w+", sense.text)),
                place=place,
            )
            yield RankedSense(rank, sense, synset)

    def _main_sense_uses(self, word: str, base: str) -> float:
        """Enough to lead the word's senses. For a base, just enough to lead the base's."""
        if base == word:
            return math.inf
        return 1 + max(
            (uses for part in PartOfSpeech for uses in self.wordnet.uses(base, part)), default=0
        )

    def _read_sense(self, base: str, part: PartOfSpeech, synset: Synset) -> Sense:
        text = EXAMPLES.sub("", synset.gloss).strip(";:, ").replace("`", "'").replace(" ;", ";")
        # A verdict on one word's sense holds for its synonyms.
        verdict = next(filter(None, map(self.verdicts.get, synset.keys)), None)
        verdict = verdict or self._guessed_verdict(text, part, synset)
        offensive, adult = verdict == "offensive", verdict == "adult"
        return Sense(part.value, text, base, offensive, adult, key=synset.key_of(base))

    def _guessed_verdict(self, text: str, part: PartOfSpeech, synset: Synset) -> str:
        """For a sense that our list passes over, going by WordNet's own labels."""
        if OFFENSIVE_USAGES & self.wordnet.usages(synset) or OFFENSIVE_GLOSS.search(text):
            return "offensive"
        broader = self.wordnet.hypernyms(synset, part)
        return "adult" if any(ADULT_HYPERNYMS & set(each.keys) for each in broader) else "fine"


def _is_animal_name(word: str, synset: Synset) -> bool:
    """Whether it is the animal's own name, and not short for one such as "emperor moth"."""
    first, *others = synset.words
    is_short = any(each.startswith(f"{word}_") for each in others)
    return synset.subject == ANIMALS and first == word and not is_short


def _share(word: str, base: str, part: PartOfSpeech | None) -> float:
    if base == word:
        return 1
    return FORM_SHARE if part in {PartOfSpeech.NOUN, PartOfSpeech.VERB} else COMPARISON_SHARE
