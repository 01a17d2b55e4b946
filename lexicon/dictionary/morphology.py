"""How English words inflect by rule. The dictionary has the exceptions."""

import re
from enum import StrEnum


class PartOfSpeech(StrEnum):
    NOUN = "noun"
    VERB = "verb"
    ADJECTIVE = "adjective"
    ADVERB = "adverb"


PARTS_OF_SPEECH = (
    *(part.value for part in PartOfSpeech),
    *("pronoun", "preposition", "conjunction", "determiner", "interjection", "contraction"),
)
ENDINGS = {
    PartOfSpeech.NOUN: ("s",),
    PartOfSpeech.VERB: ("s", "ed", "ing"),
    PartOfSpeech.ADJECTIVE: ("er", "est"),
    PartOfSpeech.ADVERB: (),
}
SHORTEST_BASE = 2


def with_ending(base: str, ending: str) -> set[str]:
    """The spellings that the rules allow. Where stress would decide, that is two."""
    if re.search("[^aeiou]y$", base) and ending != "ing":
        return {base[:-1] + ("ies" if ending == "s" else "i" + ending)}
    if ending == "s":
        if base.endswith(("o", "ch")):
            return {base + "s", base + "es"}
        return {base + ("es" if base.endswith(("s", "x", "z", "sh")) else "s")}
    if base.endswith("ie") and ending == "ing":
        return {base[:-2] + "ying"}
    if base.endswith("e"):
        keeps_e = ending == "ing" and base.endswith(("ee", "oe", "ye"))
        return {(base if keeps_e else base[:-1]) + ending}
    if re.search("(^|[^aeiou]|qu)[aeiou][^aeiouwxy]$", base):
        one_syllable = len(re.findall("[aeiouy]+", base)) == 1
        return {base + base[-1] + ending} | (set() if one_syllable else {base + ending})
    return {base + ending}


def regular_forms(base: str, part: PartOfSpeech) -> set[str]:
    forms = {form for ending in ENDINGS[part] for form in with_ending(base, ending)}
    if part is PartOfSpeech.NOUN and base.endswith("man"):
        forms.add(base[:-3] + "men")
    return forms


def regular_bases(form: str, part: PartOfSpeech) -> list[str]:
    """Everything, word or not, that the rules would inflect to this form."""
    guesses = [form[:-3] + "man"] if form.endswith("men") else []
    for ending in filter(form.endswith, ENDINGS[part]):
        stem = form.removesuffix(ending)
        guesses += [stem, stem + "e", stem[:-1], stem[:-1] + "y", stem[:-2] + "y", stem[:-1] + "ie"]
    return [
        base
        for base in dict.fromkeys(guesses)
        if len(base) >= SHORTEST_BASE and form in regular_forms(base, part)
    ]


def inflection_of(form: str, part: PartOfSpeech) -> str:
    """Which inflection a form is, going by its ending."""
    if part is PartOfSpeech.NOUN:
        return "plural"
    if part is not PartOfSpeech.VERB:
        return "superlative" if form.endswith("st") else "comparative"
    if form.endswith("ing"):
        return "ing-form"
    return "s-form" if form.endswith("s") else "past"
