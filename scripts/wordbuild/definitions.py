"""Builds an inflected language's dictionary.tsv: its written senses, and the forms of each."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from lexicon.dictionary.morphology import PARTS_OF_SPEECH

from .files import BuildError, Sources
from .inflected import Vocabulary
from .lemmas import Grammar, Lemma, Use

FILE = "definitions/dictionary.tsv"
HEADER = "# Made by scripts/build-wordlists. The definitions are model-written.\n"
# In place of a definition, it names the base of forms that Hunspell files apart: > ir
POINTER = ">"
# Before that base, it says that Hunspell is wrong to file the forms under it: > !oro
DENIAL = "!"
AGREEING = {"noun", "adjective", "determiner", "pronoun"}
# Where the rules pick the wrong base for a form that two words share: creo>creer
USUAL_BASES = "usual-bases.txt"


class Line(NamedTuple):
    word: str
    part: str
    text: str
    mark: str


class Reading(NamedTuple):
    """One thing that a spelling can be: a sense of its own, or a form of a base."""

    spelling: str
    base: str
    part: str
    inflection: str = ""
    text: str = ""
    mark: str = ""
    use: Use = Use.HEADWORD


def read_lines(sources: Sources) -> Iterator[Line]:
    for name in sources.names_in("definitions"):
        for number, line in enumerate(sources.text(name).splitlines(), 1):
            match [" ".join(field.split()) for field in line.split("|")]:
                case [""]:
                    pass
                case [word, part, text, *mark] if (
                    word and text and part in PARTS_OF_SPEECH and mark in ([], ["adult"])
                ):
                    yield Line(word, part, text, "".join(mark))
                case _:
                    raise BuildError(
                        f"Line {number} of {sources.folder / name} must read: word | part of "
                        f"speech | definition, and may end with | adult. The parts of speech are "
                        f"{', '.join(PARTS_OF_SPEECH)}."
                    )


class Definitions:
    def __init__(self, grammar: Grammar, vocabulary: Vocabulary) -> None:
        self.grammar = grammar
        self.vocabulary = vocabulary
        lines = list(dict.fromkeys(read_lines(vocabulary.sources)))
        self.senses = [line for line in lines if not line.text.startswith(POINTER)]
        self.defined = dict.fromkeys((line.word, line.part) for line in self.senses)
        pointers = [
            (form, line.text.removeprefix(POINTER).strip(), line.part)
            for line in lines
            if line.text.startswith(POINTER)
            for form in line.word.split()
        ]
        self.pointers = [each for each in pointers if not each[1].startswith(DENIAL)]
        self.denied = {(f, base[1:], part) for f, base, part in pointers if base.startswith(DENIAL)}
        words = {word for word, _ in self.defined} | {form for form, _, _ in pointers}
        vocabulary.sources.refuse("definitions", "are unknown", words - vocabulary.owners.keys())
        missing = {base for _, base, part in self.pointers if (base, part) not in self.defined}
        vocabulary.sources.refuse("definitions", "are pointed to but not defined", missing)
        usual = vocabulary.sources.entries(USUAL_BASES, f"{vocabulary.shape}>{vocabulary.shape}")
        self.usual = {tuple(entry.split(POINTER)) for entry in usual}

    def readings(self) -> Iterator[Reading]:
        for word, part, text, mark in self.senses:
            yield Reading(word, word, part, text=text, mark=mark)
        for base, part in self.defined:
            for lemma in self.vocabulary.lemmas.get(base, ()):
                if part == "verb" if lemma.is_verb else part in AGREEING:
                    yield from self._forms(lemma, part)
        for form, base, part in self.pointers:
            lemma = Lemma(base, part == "verb", {})
            use = Use.PLAIN_TENSE if lemma.is_verb else Use.AGREEMENT
            yield Reading(form, base, part, self._inflection(form, lemma), use=use)

    def _forms(self, lemma: Lemma, part: str) -> Iterator[Reading]:
        base = lemma.headword
        forms = {form: self._inflection(form, lemma) for form in sorted(lemma.forms)}
        # Hunspell files *pata* under *pato*, and *baja* under every sense of *bajo*.
        has_no_feminine = part == "noun" and (
            (base, "adjective") in self.defined
            or any((f, part) in self.defined for f in forms if f != base and forms[f] == "feminine")
        )
        for form, inflection in forms.items():
            is_wrong = has_no_feminine and inflection.startswith("feminine")
            # *Ramasse* could be a past subjunctive of *ramer*, but nobody reads it so.
            is_wrong |= lemma.forms[form] is Use.RARE_TENSE and self.vocabulary.owners[form] > 1
            if form != base and not is_wrong and (form, base, part) not in self.denied:
                yield Reading(form, base, part, inflection, use=lemma.forms[form])

    def _inflection(self, form: str, lemma: Lemma) -> str:
        if lemma.is_verb:
            return self.grammar.verb_inflection(form, lemma)
        language = self.grammar.language
        singulars = language.singulars(language.fold(form))
        if language.fold(lemma.headword) in singulars or form.endswith("x"):
            return "plural"
        return "feminine-plural" if form.endswith("s") else "feminine"

    def render(self, accepted: Iterable[str], zipf: Mapping[str, float]) -> str:
        """The file's text. `accepted` holds each played word in the spelling that pages show."""
        fold = self.grammar.language.fold
        shown = {fold(word): word for word in accepted}
        readings = defaultdict(list)
        for reading in self.readings():
            word, base = fold(reading.spelling), fold(reading.base)
            if word in shown and base in shown and (reading.text or word != base):
                readings[word].append(reading)

        found = {(each.spelling, each.base) for group in readings.values() for each in group}
        unknown = map(POINTER.join, self.usual - found)
        self.vocabulary.sources.refuse(USUAL_BASES, "are not forms of a defined base", unknown)

        def likelihood(each: Reading) -> tuple[bool, bool, Use, bool, float]:
            """A word in its own right comes first, then a plural, a feminine, and plain tenses."""
            return (
                each.spelling != shown[fold(each.spelling)],
                (each.spelling, each.base) not in self.usual,
                each.use,
                "feminine" in each.inflection,
                -zipf.get(each.base, 0),
            )

        rows: dict[str, list[tuple[str, ...]]] = defaultdict(list)
        forms: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
        for word in sorted(readings):
            for each in sorted(readings[word], key=likelihood):
                base = fold(each.base)
                spelling = "" if each.base == shown[base] else each.base
                if each.text:
                    rows[word].append(("sense", each.part, each.text, each.mark, "", spelling))
                elif word not in forms[base, each.part]:
                    rows[word].append(("form", each.part, base, each.inflection, spelling))
                    forms[base, each.part][word] = None
        for (base, part), words in forms.items():
            rows[base].append(("forms", part, " ".join(words)))
        lines = ("\t".join([word, *row]).rstrip() for word in sorted(rows) for row in rows[word])
        return HEADER + "".join(f"{line}\n" for line in lines)

    def undefined(self, required: Mapping[str, int], zipf: Mapping[str, float]) -> Counter[str]:
        """How often each base form with no definition is required, itself or in some form.

        A word in its own right counts even if it has a clue as a form: *casa*, from *casar*.
        """
        headwords = defaultdict(set)
        for headword, lemmas in self.vocabulary.lemmas.items():
            for lemma in lemmas:
                for form in required.keys() & lemma.forms.keys():
                    headwords[form].add(headword)
        defined = {word for word, _ in self.defined} | {form for form, _, _ in self.pointers}
        counts: Counter[str] = Counter()
        for word, bases in headwords.items():
            if word in bases and word not in defined:
                counts[word] += required[word]
            elif defined.isdisjoint({word, *bases}):
                counts[max(sorted(bases), key=lambda base: zipf.get(base, 0))] += required[word]
        return counts
