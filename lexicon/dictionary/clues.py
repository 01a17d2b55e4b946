"""A clue to a word: its everyday sense, short, with the word and its relatives masked."""

import re
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext, gettext_noop

from lexicon.dictionary.definitions import define, forms_of, site_dictionary
from lexicon.dictionary.edits import edits_of
from lexicon.dictionary.entries import Clue
from lexicon.dictionary.masking import LETTERS, masked, shortened
from lexicon.dictionary.relatives import affixes_of
from lexicon.index import Lexicon
from lexicon.live import site_language
from lexicon.models import SenseEdit

# By the name that a dictionary gives the inflection.
INFLECTIONS = {
    "plural": gettext_noop("plural"),
    "feminine": gettext_noop("feminine"),
    "feminine-plural": gettext_noop("feminine plural"),
    "comparative": gettext_noop("comparative"),
    "superlative": gettext_noop("superlative"),
    "past": gettext_noop("past tense"),
    "participle": gettext_noop("past participle"),
    "participle-feminine": gettext_noop("past participle, feminine"),
    "participle-plural": gettext_noop("past participle, plural"),
    "participle-feminine-plural": gettext_noop("past participle, feminine plural"),
    "ing-form": gettext_noop("-ing form"),
    "gerund": gettext_noop("gerund"),
    "s-form": gettext_noop("-s form"),
    "conjugated": gettext_noop("conjugated"),
}
# A Spanish or French clue may open with a mark before its first letter.
OPENING = re.compile(r"^[«¿¡\s]*.")


def clue_for(word: str, lexicon: Lexicon) -> str:
    """Plain text that is fit for the site's audience, or "" if the word has no clue."""
    return best_clue(word, lexicon, list(edits_of(word, define(word))))


def best_clue(word: str, lexicon: Lexicon, edits: Sequence[SenseEdit] = ()) -> str:
    """The clue that these edits by reviewers leave. With none, it needs no database."""
    if not lexicon.accepts(word) or lexicon.is_censored(word):
        return ""
    fold = lexicon.language.fold
    hidden = {edit.hides for edit in edits if edit.hides}
    inflections = {(form.base, form.part_of_speech): form.inflection for form in forms_of(word)}
    entry = site_dictionary().entry(word)
    if not entry.senses:
        # A clue that is written for "geese" itself is still to a plural.
        inflections |= {(word, form.part_of_speech): form.inflection for form in entry.forms}
    for base, clue in _candidates(word, edits):
        words = [base, *LETTERS.findall(fold(clue.text))]
        if clue.key in hidden or any(map(lexicon.is_censored, words)):
            continue
        text = masked(clue.text, family_of(word, base), lexicon.language)
        if LETTERS.search(text):
            text = OPENING.sub(lambda start: start[0].upper(), text)
            inflection = inflections.get((base, clue.part_of_speech))
            label = _label(inflection, word, base) if inflection else ""
            return f"{text} ({label})" if label else text
    return ""


def family_of(word: str, base: str) -> set[str]:
    """The word, its base, and those forms of either that their spelling might not give away."""
    dictionary = site_dictionary()
    family = {word, base, *(form.base for form in dictionary.entry(word).forms)}
    stem = affixes_of(site_language()).stem(base)
    for forms in dictionary.entry(base).inflections.values():
        family.update(form for form in forms if len(base) < 3 or not form.startswith(stem))
    return family


def _label(inflection: str, word: str, base: str) -> str:
    # "Past tense" would give "tensed" and "pasted" away.
    for label in (gettext(INFLECTIONS[inflection]), gettext("inflected")):
        words = re.findall(r"\w{3,}", site_language().fold(label))
        if not any(each == word or base.startswith(each) for each in words):
            return label
    return ""


def _candidates(word: str, edits: Sequence[SenseEdit]) -> Iterator[tuple[str, Clue]]:
    """Clues from the best to the last resort, each with the word that it was written for."""
    written = sorted((e for e in reversed(edits) if not e.hides), key=lambda e: e.word != word)
    yield from ((e.word, Clue(e.part_of_speech, e.text)) for e in written if e.is_clue)

    dictionary = site_dictionary()
    yield from ((word, clue) for clue in dictionary.entry(word).clues)
    forms = [(form.base, form.part_of_speech) for form in forms_of(word)]
    for base in dict(forms):
        clues = dictionary.entry(base).clues
        yield from ((base, clue) for clue in clues if (base, clue.part_of_speech) in forms)

    yield from ((e.word, Clue(e.part_of_speech, shortened(e.text))) for e in written)
    for sense in define(word):
        yield sense.base, Clue(sense.part_of_speech, shortened(sense.text), sense.key)
