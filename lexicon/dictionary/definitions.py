"""What a word means and how it inflects, in the site's language."""

from collections.abc import Iterable
from urllib.parse import quote

from django.conf import settings
from django.utils.translation import gettext, gettext_noop

from lexicon.dictionary.entries import Dictionary, Form, Sense, SenseSource, open_dictionary
from lexicon.dictionary.morphology import (
    PartOfSpeech,
    inflection_of,
    regular_bases,
    regular_forms,
    with_ending,
)
from lexicon.index import Lexicon
from lexicon.languages import ENGLISH
from lexicon.live import current_lexicon, site_language

CREDIT = gettext_noop("Definitions from WordNet, © Princeton University.")
CREDITS = {
    SenseSource.WORDNET: CREDIT,
    SenseSource.MODEL: gettext_noop(
        "Model-written definitions are our own, drafted by a language model."
    ),
    SenseSource.REVIEWER: gettext_noop("This site’s reviewers wrote the definitions marked so."),
}


def site_dictionary() -> Dictionary:
    # Always the shipped one: a site with word lists of its own still needs definitions.
    return open_dictionary(settings.ASSETS_DIR, site_language().folder)


def dictionary_credit() -> str:
    return gettext(CREDIT) if _is_english() else ""


def define(word: str, *, offensive: bool = False, adult: bool = False) -> list[Sense]:
    """The word's senses, the most used first, without examples.

    Senses about sex, drugs or self-harm need `adult`. With `offensive`, nothing is left out.
    """
    dictionary = site_dictionary()
    senses: dict[str, Sense] = {}  # By text, since "axes" has one sense from "ax" and from "axe".
    for meaning in dictionary.entry(word).meanings or forms_of(word):
        if isinstance(meaning, Sense):
            senses.setdefault(meaning.text, meaning)
            continue
        for sense in dictionary.entry(meaning.base).senses:
            if (sense.part_of_speech, sense.spelling) == (meaning.part_of_speech, meaning.spelling):
                senses.setdefault(sense.text, sense)
    return [
        sense
        for sense in senses.values()
        if offensive or not (sense.offensive or (sense.adult and not adult))
    ]


def shortlist(senses: list[Sense], length: int) -> list[Sense]:
    """A few senses that show the word's range: "saw" is not four senses of "see"."""
    leaders: dict[tuple[str, str], Sense] = {}
    for sense in senses:
        leaders.setdefault((sense.base, sense.part_of_speech), sense)
    chosen = list(dict.fromkeys([*leaders.values(), *senses]))[:length]
    return sorted(chosen, key=senses.index)


def credits_for(senses: Iterable[Sense]) -> list[str]:
    return list(dict.fromkeys(CREDITS[sense.source] for sense in senses))


def forms_of(word: str) -> list[Form]:
    """What the word is an inflection of. If the dictionary lacks it, English's rules guess."""
    entry = site_dictionary().entry(word)
    if entry.meanings or not _is_english():
        return entry.forms
    return [
        Form(part.value, base, inflection_of(word, part))
        for part in PartOfSpeech
        for base in regular_bases(word, part)
    ]


def wiktionary_url(word: str) -> str:
    """The played word's entry, in the Wiktionary that is written in its language."""
    language = site_language()
    entry = f"{quote(current_lexicon().spelt(word), safe='')}#{quote(language.own_name)}"
    return f"https://{language.base}.wiktionary.org/wiki/{entry}"


def inflections(word: str, lexicon: Lexicon) -> list[str]:
    """The word's other forms, its base among them, that have any status in the lexicon."""
    dictionary = site_dictionary()
    forms = set()
    for base, part in _headwords(word, lexicon):
        forms |= {base, *dictionary.entry(base).inflections.get(part, [])}
        if _is_english() and part in set(PartOfSpeech):
            guesses = regular_forms(base, PartOfSpeech(part))
            forms |= {form for form in guesses if not dictionary.entry(form).meanings}
    if not _is_english():
        forms |= _plain_inflections(word, lexicon)
    return sorted(form for form in forms - {word} if lexicon.status(form))


def missing_inflections(word: str, lexicon: Lexicon) -> list[str]:
    """Regular forms that the lexicon lacks. They are guesses, for a reviewer to judge."""
    if not _is_english() or any(base != word for base, _ in _headwords(word, lexicon)):
        return []
    spellings = (with_ending(word, ending) for ending in ("s", "ed", "ing"))
    return [
        form for forms in spellings if not any(map(lexicon.status, forms)) for form in sorted(forms)
    ]


def is_mere_form(form: str, word: str) -> bool:
    """Whether one of the word's forms means nothing else: "bores" for "bore", but not "boring"."""
    # Without a dictionary there is no telling.
    return bool(site_dictionary()) and all(
        sense.base == word for sense in define(form, offensive=True)
    )


def _is_english() -> bool:
    return site_language().base == ENGLISH.base


def _headwords(word: str, lexicon: Lexicon) -> set[tuple[str, str]]:
    """The word itself and the words that it is a form of, each with its part of speech."""
    if senses := define(word, offensive=True):
        return {(sense.base, sense.part_of_speech) for sense in senses}
    if not _is_english():
        return set()
    # A verb's endings include a noun's.
    bases = [base for base in regular_bases(word, PartOfSpeech.VERB) if lexicon.status(base)]
    return {(base, PartOfSpeech.VERB) for base in bases or [word]}


def _plain_inflections(word: str, lexicon: Lexicon) -> set[str]:
    """The word's singular or plural, going by its ending."""
    plurals = {
        word.removesuffix(singular) + plural
        for plural, singular in lexicon.language.plurals.items()
        if word.endswith(singular)
    }
    return plurals | set(lexicon.language.singulars(word))
