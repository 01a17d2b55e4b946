"""The lists of a language with many inflections, where verdicts are given by lemma."""

import fnmatch
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from .files import Sources, render
from .hunspell import Dictionary
from .lemmas import Grammar, Lemma, Use

LONGEST_WORD = 15
# A conjugation that wordfreq never saw costs memory, so it is kept only if a game is likely to
# allow it: if it is short enough to trace on a grid, or has few enough letters for a hive.
LONGEST_TRACED = 10
HIVE_LETTERS = 7
SHORTEST_FAMILIAR = 3
# A lemma this frequent is well known, unless a source says otherwise.
COMMON_ZIPF = 2.5
# Ten letters or more: only Letter Hive asks for these, and they are hard to spot.
LONG_LENGTH = 10
LONG_ZIPF = 3.0
# Of two spellings that are played alike, a verb's form is shown only if it is twice as frequent.
VERB_HANDICAP = 0.3
REGIONAL = "regional.txt"
# From the mildest to the gravest.
MODERATED = ("sensitive.txt", "quiet.txt", "blocked.txt")


class Vocabulary:
    """A language's lemmas: the dictionary's and our additions, less what is not a word."""

    def __init__(self, grammar: Grammar, dictionary: Dictionary, sources: Sources) -> None:
        self.sources = sources
        self.shape = f"[{grammar.letters}]+"
        names = ["additions.txt", *sources.names_in("added")]
        added = {each for name in names for each in sources.entries(name, rf"{self.shape}(/\S+)?")}
        added |= {entry for name in MODERATED for entry in self.moderated(name) if "/" in entry}
        entries = [*dictionary.entries, *map(dictionary.entry, sorted(added))]
        is_word = re.compile(f"[{grammar.letters}]{{2,{LONGEST_WORD}}}").fullmatch
        dropped = sources.entries("not-words.txt", f"=?{self.shape}")
        self.lemmas: dict[str, list[Lemma]] = defaultdict(list)
        for lemma in grammar.lemmas(dictionary, entries):
            if lemma.headword not in dropped:
                forms = {f: use for f, use in lemma.forms.items() if is_word(f)}
                forms = {f: use for f, use in forms.items() if f"={f}" not in dropped}
                self.lemmas[lemma.headword].append(replace(lemma, forms=forms))
        # How many headwords each form belongs to.
        self.owners = Counter(form for head in self.lemmas for form in self.forms([head]))

    def forms(self, headwords: Iterable[str]) -> set[str]:
        return {
            form
            for head in headwords
            for lemma in self.lemmas.get(head, ())
            for form in lemma.forms
        }

    def moderated(self, name: str) -> frozenset[str]:
        return self.sources.entries(name, rf"[!=]?\*?{self.shape}(\*|/\S*)?")

    def verdicts(self, name: str) -> tuple[set[str], set[str]]:
        """The headwords that a source names, and the single forms, which it marks with =."""
        entries = self.sources.entries(name, f"=?{self.shape}")
        forms = {entry[1:] for entry in entries if entry.startswith("=")}
        headwords = {entry for entry in entries if not entry.startswith("=")}
        unknown = (headwords - self.lemmas.keys()) | (forms - self.owners.keys())
        self.sources.refuse(name, "are unknown", unknown)
        return headwords, forms

    def frequency(self, headword: str, zipf: Mapping[str, float]) -> float:
        """That of its commonest form, passing over those that another word could account for."""
        own = [
            form
            for lemma in self.lemmas[headword]
            for form, use in lemma.forms.items()
            if self.owners[form] == 1 and use is not Use.RARE_TENSE
        ]
        return max(zipf.get(form, 0) for form in own or [headword])


def build(grammar: Grammar, vocabulary: Vocabulary, zipf: Mapping[str, float]) -> dict[str, str]:
    """The text of each list, by file name. A word that is played one way has one spelling."""
    moderated = {name: select(vocabulary, name) for name in MODERATED}
    familiar = familiar_forms(vocabulary, zipf).difference(*moderated.values())
    not_verbs = {
        form
        for lemmas in vocabulary.lemmas.values()
        for lemma in lemmas
        if not lemma.is_verb
        for form in lemma.forms
    }

    accepted = {w for w in vocabulary.owners if w in zipf or w in not_verbs or is_playable(w)}
    accepted |= vocabulary.lemmas.keys() & vocabulary.owners.keys()

    # A later list takes a spelling from an earlier one, and a played word too.
    order = {"validation.txt": accepted, REGIONAL: regional_forms(vocabulary, zipf)}
    order |= {**moderated, "familiar.txt": familiar}
    place = {word: index for index, words in enumerate(order.values()) for word in words}

    def claim(word: str) -> tuple[int, float, str]:
        return place[word], zipf.get(word, 0) - (0 if word in not_verbs else VERB_HANDICAP), word

    shown: dict[str, str] = {}
    for word in sorted(place, key=claim):
        shown[grammar.language.fold(word)] = word
    lists = {
        name: {word for word in shown.values() if place[word] == index}
        for index, name in enumerate(order)
    }
    lists["validation.txt"] = set(shown.values()) - lists["blocked.txt"]

    frequencies = {word: f"{zipf[word]:.2f}" for word in shown.values() if word in zipf}
    return {
        name: render(words, {} if name in (REGIONAL, *MODERATED) else frequencies)
        for name, words in lists.items()
    }


def is_playable(word: str) -> bool:
    return len(word) <= LONGEST_TRACED or len(set(word)) <= HIVE_LETTERS


def familiar_forms(vocabulary: Vocabulary, zipf: Mapping[str, float]) -> set[str]:
    known, known_forms = vocabulary.verdicts("well-known.txt")
    unknown, unknown_forms = vocabulary.verdicts("unfamiliar.txt")
    regional, single_regional = vocabulary.verdicts(REGIONAL)
    unknown |= regional
    unknown_forms |= single_regional
    known |= {head for head in vocabulary.lemmas if vocabulary.frequency(head, zipf) >= COMMON_ZIPF}
    common = {
        form
        for head in known - unknown
        for lemma in vocabulary.lemmas[head]
        for form, use in lemma.forms.items()
        if zipf.get(form, 0) >= max(use.value, LONG_ZIPF if len(form) >= LONG_LENGTH else 0)
    }
    return {
        word for word in (common | known_forms) - unknown_forms if len(word) >= SHORTEST_FAMILIAR
    }


def regional_forms(vocabulary: Vocabulary, zipf: Mapping[str, float]) -> set[str]:
    """Frequencies mix all countries, so any form counts that wordfreq saw, but for rare tenses."""
    headwords, forms = vocabulary.verdicts(REGIONAL)
    return forms | {
        form
        for head in headwords
        for lemma in vocabulary.lemmas[head]
        for form, use in lemma.forms.items()
        if use <= Use.AGREEMENT or (form in zipf and use is not Use.RARE_TENSE)
    }


def select(vocabulary: Vocabulary, name: str) -> set[str]:
    """What a source names: `word` with its forms, `=word` alone, `word*`, less any `!word`."""
    chosen: set[str] = set()
    spared: set[str] = set()
    unknown: set[str] = set()
    for entry in vocabulary.moderated(name):
        text = entry.lstrip("!=").partition("/")[0]
        if "*" in text:
            words = set(fnmatch.filter(vocabulary.owners, text))
        elif entry.startswith(text):
            words = vocabulary.forms([text])
        else:
            words = vocabulary.owners.keys() & {text}
        if not words:
            unknown.add(entry)
        (spared if entry.startswith("!") else chosen).update(words)
    vocabulary.sources.refuse(name, "are unknown", unknown)
    return chosen - spared
