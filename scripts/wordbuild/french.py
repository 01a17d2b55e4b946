"""French forms, from the classical dictionary of the Grammalecte project."""

from collections.abc import Iterator

from lexicon.languages import FRENCH

from .hunspell import Dictionary, Entry
from .lemmas import Grammar, Lemma, Use, commonest_uses, participle

# The dictionary's flags.
SYMBOLS = frozenset({"||", "U.", "--"})
UNITS = frozenset({"Um", "Ui"})
# The dictionary gives each unit every prefix, down to *yoctolitre*.
UNIT_PREFIXES = ("", "téra", "giga", "méga", "kilo", "hecto", "déca", "déci", "centi", "milli")
UNIT_PREFIXES += ("micro", "nano")
PLURAL = "S."

# Roman numerals, prefixes, suffixes, common mistakes and names.
NOT_WORDS = frozenset(f"po:{part}" for part in ("nbro", "pfx", "sfx", "err", "npr", "prn", "patr"))
TENSES = {
    "po:infi": Use.HEADWORD,
    "po:ipre": Use.PLAIN_TENSE,
    "po:iimp": Use.PLAIN_TENSE,
    "po:impe": Use.PLAIN_TENSE,
    "po:ppas": Use.PLAIN_TENSE,
    "po:ppre": Use.PLAIN_TENSE,
    "po:ifut": Use.OTHER_TENSE,
    "po:cond": Use.OTHER_TENSE,
    "po:spre": Use.OTHER_TENSE,
    "po:ipsi": Use.RARE_TENSE,
    "po:simp": Use.RARE_TENSE,
}


def lemmas(dictionary: Dictionary, entries: list[Entry]) -> Iterator[Lemma]:
    for entry in entries:
        if not entry.word.islower() or entry.tags & NOT_WORDS or SYMBOLS.intersection(entry.flags):
            continue
        if UNITS.intersection(entry.flags):
            for prefix in UNIT_PREFIXES:
                yield _lemma(dictionary, Entry(prefix + entry.word, (PLURAL,), entry.tags))
        else:
            yield _lemma(dictionary, entry)


def _lemma(dictionary: Dictionary, entry: Entry) -> Lemma:
    # The other flags elide a word in front (l'eau), and the build drops what they make.
    forms = [form for flag in entry.flags for form in dictionary.apply(flag, entry.word)]
    uses = commonest_uses((form.word, _use(form)) for form in forms)
    is_verb = any("po:infi" in form.tags for form in forms)
    participles = frozenset(form.word for form in forms if "po:ppas" in form.tags)
    # *Gémis* is far more often a present tense than a participle in the plural.
    participles -= {form.word for form in forms if "po:ipre" in form.tags}
    return Lemma(entry.word, is_verb, uses | {entry.word: Use.HEADWORD}, participles)


def _use(form: Entry) -> Use:
    return min((TENSES[tag] for tag in form.tags if tag in TENSES), default=Use.AGREEMENT)


def verb_inflection(form: str, verb: Lemma) -> str:
    if form not in verb.participles:
        return "gerund" if form.endswith("ant") else "conjugated"
    # The s of *pris* is not a plural's, as *prise* shows.
    plural = form.endswith("s") and f"{form}e" not in verb.participles
    return participle(feminine=form.endswith(("e", "es")), plural=plural)


GRAMMAR = Grammar(
    FRENCH, "fr", "hunspell-fr-classical", "a-zàâäáçéèêëîïíñôöóùûüúÿœæ", lemmas, verb_inflection
)
