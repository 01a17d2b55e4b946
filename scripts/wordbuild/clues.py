"""Chooses each well-known English word's clues: those in clues.txt, then its leading senses."""

from collections import defaultdict
from pathlib import Path

from lexicon.dictionary.entries import Clue
from lexicon.dictionary.masking import LETTERS, MASK, SHORT_CLUE, masked, shortened
from lexicon.index import Lexicon
from lexicon.words import FAMILY
from wordbuild.files import BuildError
from wordbuild.senses import RankedSense, Senses, read_rows

PARTS = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb", "x": "other"}
MAX_SYNONYMS = 2
# With this many words in its other clauses, a clue drops those that have a blank.
TELLING_WORDS = 4


class Clues:
    def __init__(self, senses: Senses, lexicon: Lexicon, sources: Path) -> None:
        self.senses = senses
        self.lexicon = lexicon
        self.written = defaultdict(list)
        for word, part, text in read_rows(sources / "clues.txt"):
            if part not in PARTS or not senses.of(word):
                raise BuildError(f"In clues.txt, {word} has no definition or no part of speech.")
            self.written[word].append(Clue(PARTS[part], text))

    def of(self, word: str) -> list[Clue]:
        """One for each part of speech. A plain inflection has none, and so takes its base's."""
        clues = {clue.part_of_speech: clue for clue in self.written.get(word, [])}
        if clues or (self._is_well_known(word) and not self._is_inflection(word)):
            for each in self._fit_senses(word):
                part = each.sense.part_of_speech
                if each.sense.base == word and part not in clues:
                    clues[part] = Clue(part, self._text(word, each), each.sense.key)
        return list(clues.values())

    def _is_well_known(self, word: str) -> bool:
        return self.lexicon.is_familiar(word) or word in self.lexicon.regional

    def _fit_senses(self, word: str) -> list[RankedSense]:
        """Those that a family site may show."""
        return [
            each
            for each in self.senses.of(word)
            if not (each.sense.adult or each.sense.offensive)
            and FAMILY.censored.isdisjoint(
                map(self.lexicon.status, LETTERS.findall(each.sense.text.lower()))
            )
        ]

    def _is_inflection(self, word: str) -> bool:
        """WordNet has entries for "days" and "walked", but people think of "day" and "walk"."""
        senses = self._fit_senses(word)
        if not senses or senses[0].sense.model_written:
            return bool(senses) and senses[0].sense.base != word
        first = senses[0]
        inherited = (each.sense for each in senses if each.sense.base != word)
        parts = {sense.part_of_speech for sense in inherited if self._is_well_known(sense.base)}
        if first.sense.base != word or (word.endswith("s") and "noun" in parts):
            return bool(parts)
        is_seldom_used = first.rank.minus_uses > -3 or MASK in self._masked(first.sense.text, word)
        if "adjective" in parts and first.sense.part_of_speech == "adjective":
            return True
        return "verb" in parts and word.endswith(("ed", "ing", "s")) and is_seldom_used

    def _masked(self, text: str, word: str) -> str:
        bases = {each.sense.base for each in self.senses.of(word)}
        return masked(text, {word, *bases, *self.senses.wordnet.derivations(word)})

    def _text(self, word: str, ranked: RankedSense) -> str:
        """The definition's telling clauses, and synonyms where there is room."""
        definition = shortened(ranked.sense.text)
        text = self._masked(definition, word)
        unmasked = "; ".join(each for each in text.split("; ") if MASK not in each)
        if len(unmasked.split()) >= TELLING_WORDS:
            text = unmasked
        synonyms = [each for each in self._synonyms(word, ranked) if each not in text]
        with_synonyms = f"{text}; {', '.join(synonyms[:MAX_SYNONYMS])}"
        if synonyms and len(with_synonyms) <= SHORT_CLUE:
            return with_synonyms
        if MASK in text and (meaning := self._meaning_of_blank(word, definition, ranked)):
            explained = f"{text} ({MASK}: {meaning})"
            if text.count(MASK) == 1 and len(explained) <= SHORT_CLUE + 20:
                return explained
        return text

    def _synonyms(self, word: str, ranked: RankedSense) -> list[str]:
        """Familiar words for which this is a leading sense too."""
        return [
            other
            for other in (ranked.synset.words if ranked.synset else ())
            if self.lexicon.is_familiar(other)
            and ranked.synset in [each.synset for each in self.senses.of(other)[:2]]
            and self._masked(other, word) == other
        ]

    def _meaning_of_blank(self, word: str, definition: str, ranked: RankedSense) -> str:
        """Makes "in a ___ manner" worth reading, with a clue to the word that is masked."""
        relative = next(
            (w for w in LETTERS.findall(definition) if self._masked(w, word) != w), word
        )
        senses = [each.sense for each in self._fit_senses(relative.lower())]
        if relative == word or not senses:
            return ""
        root_part = _part_of_root(word, ranked.sense.part_of_speech)
        clues = [
            *(clue for sense in senses[:1] for clue in self.written.get(sense.base, [])),
            *(Clue(sense.part_of_speech, sense.text) for sense in senses),
        ]
        for clue in sorted(clues, key=lambda clue: clue.part_of_speech != root_part)[:2]:
            meaning = self._masked(shortened(clue.text).partition(";")[0], word)
            if MASK not in meaning:
                return meaning
        return ""


def _part_of_root(word: str, part: str) -> str:
    """The likely part of speech of the word that this one is made from."""
    if part == "adverb" or word.endswith(("ness", "ity", "en")):
        return "adjective"
    if word.endswith(("er", "or", "ion", "ment", "able", "ed")) or word.startswith(("re", "mis")):
        return "verb"
    return "noun"
