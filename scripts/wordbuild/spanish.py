"""Spanish forms, from the dictionary of the RLA-ES project."""

import re
from collections.abc import Iterable, Iterator

from lexicon.languages import SPANISH

from .hunspell import Dictionary, Entry
from .lemmas import Grammar, Lemma, Use, participle

# The dictionary's flags. Those that are not named here attach pronouns.
PREFIXES = frozenset("abcdefghijklmnopqrstuvw")
DERIVATIONS = frozenset("ABCFHJKLMNOPQTU")
AGREEMENTS = frozenset("GS")
TENSES = frozenset("EIRX")
PARTICIPLE = "D"

REFLEXIVE = re.compile("(?:[aeií]r|[áé]ndo)se$")
VOSOTROS = re.compile("(?:[aáeé]is|ís|[aeií]d)$")
# Both past subjunctives and the future one are built on the preterite: tuvie(ron), tuviera.
SUBJUNCTIVE_ENDINGS = [
    mood + person for mood in ("ra", "se", "re") for person in ("", "s", "mos", "n")
]
FUTURE_OR_CONDITIONAL = re.compile("r(?:é|ás|á|emos|án|ía|ías|íamos|ían)$")
# How an infinitive ends, and what its participle has there, before -o, -a, -os or -as.
PARTICIPLE_STEMS = {"ar": "ad", "er": "id", "ir": "id", "abrir": "abiert", "cubrir": "cubiert"}
PARTICIPLE_STEMS |= {"decir": "dich", "acer": "ech", "scribir": "scrit", "freir": "frit"}
PARTICIPLE_STEMS |= {"morir": "muert", "poner": "puest", "romper": "rot", "ver": "vist"}
PARTICIPLE_STEMS |= {"olver": "uelt", "imprimir": "impres", "proveer": "provist"}


def lemmas(dictionary: Dictionary, entries: list[Entry]) -> Iterator[Lemma]:
    for entry in entries:
        if entry.word.islower():
            for word, flags, _ in _family(dictionary, entry):
                if TENSES.intersection(flags):
                    yield _verb(dictionary, word, flags)
                if AGREEMENTS.intersection(flags) or not TENSES.intersection(flags):
                    forms = _forms(dictionary, word, AGREEMENTS.intersection(flags))
                    uses = dict.fromkeys(forms, Use.AGREEMENT) | {word: Use.HEADWORD}
                    yield Lemma(word, False, uses)


def _family(dictionary: Dictionary, entry: Entry) -> Iterator[Entry]:
    """The entry, and the words that it stands for too: *hacer* for *deshacer*."""
    stems = [entry.word, *_forms(dictionary, entry.word, PREFIXES.intersection(entry.flags))]
    for stem in stems:
        yield entry._replace(word=stem)
        for flag in DERIVATIONS.intersection(entry.flags):
            yield from dictionary.apply(flag, stem)


def _forms(dictionary: Dictionary, word: str, flags: Iterable[str]) -> set[str]:
    return {form.word for flag in flags for form in dictionary.apply(flag, word)}


def _verb(dictionary: Dictionary, infinitive: str, flags: tuple[str, ...]) -> Lemma:
    forms = _forms(dictionary, infinitive, TENSES.intersection(flags))
    stem, vowel = infinitive[:-2], SPANISH.fold(infinitive[-2])
    subjunctives = {
        SPANISH.fold(form.removesuffix("ron")) + ending
        for form in forms
        if form.endswith("ron")
        for ending in SUBJUNCTIVE_ENDINGS
    }
    voseo = {"a": {f"{stem}ás", f"{stem}á"}, "e": {f"{stem}és", f"{stem}é"}}.get(vowel, set())
    present_subjunctive = re.compile(f"{'e' if vowel == 'a' else '(?<!í)a'}(?:s|mos|n)?$")

    def use(form: str) -> Use:
        if form in voseo or VOSOTROS.search(form):
            return Use.RARE_TENSE
        # The future *hablaré* differs from the subjunctive *hablare* only by its accent.
        if FUTURE_OR_CONDITIONAL.search(form) and not form.endswith(("áremos", "éremos")):
            return Use.OTHER_TENSE
        if SPANISH.fold(form) in subjunctives:
            return Use.RARE_TENSE
        if present_subjunctive.search(form) and not form.endswith("ste"):
            return Use.OTHER_TENSE
        return Use.PLAIN_TENSE

    uses = {form: use(form) for form in forms if not REFLEXIVE.search(form)}
    participles = _forms(dictionary, infinitive, {PARTICIPLE}.intersection(flags))
    uses |= dict.fromkeys(participles, Use.PLAIN_TENSE)
    return Lemma(infinitive, True, uses | {infinitive: Use.HEADWORD})


def verb_inflection(form: str, verb: Lemma) -> str:
    infinitive = SPANISH.fold(verb.headword)
    # *Entiendo* ends like a gerund, but is no longer than its infinitive.
    if form.endswith(("ando", "endo")) and len(form) > len(infinitive):
        return "gerund"
    singular = SPANISH.fold(form).removesuffix("s")
    stems = {
        infinitive.removesuffix(ending) + stem
        for ending, stem in PARTICIPLE_STEMS.items()
        if infinitive.endswith(ending)
    }
    if singular[:-1] in stems and singular.endswith(("o", "a")):
        return participle(feminine=singular.endswith("a"), plural=form.endswith("s"))
    return "conjugated"


GRAMMAR = Grammar(SPANISH, "es_ES", "hunspell-es", "a-záéíóúüñ", lemmas, verb_inflection)
