"""What a word means and how it inflects, from a WordNet database on this machine."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, zip_longest
from urllib.parse import quote

from django.conf import settings

from lexicon.index import Lexicon
from lexicon.morphology import known_bases, regular_bases, regular_forms, with_ending
from lexicon.wordnet import Part, WordNet, open_wordnet
from lexicon.words import is_word

CREDIT = "Definitions from WordNet, © Princeton University."

OFFENSIVE_USAGES = {"ethnic_slur", "disparagement", "obscenity"}
# WordNet leaves many such senses without a usage label, and says so in the gloss alone.
OFFENSIVE_GLOSS = re.compile(
    r"ethnic slur|\b(offensive|derogatory|disparaging|obscene|vulgar|pejorative|insulting)"
    r"( \w+){0,2} (terms?|names?|words?|slang|reference)\b"
    r"|\([^)]*\b(offensive|derogatory|disparaging|pejorative)\b[^)]*\)"
    r"|\b(considered|sometimes|often) (offensive|derogatory)|\bused disparagingly"
    r"|\bperson of [A-Z]\w+ (descent|birth|origin)"
)
# WordNet has no entry for pronouns and the like, and the rules would make "his" a plural.
NEVER_INFLECTED = {"as", "his", "its", "hers", "ours", "yours", "theirs", "this", "thus", "us"}


@dataclass(frozen=True)
class Sense:
    part_of_speech: str
    text: str
    base: str
    offensive: bool = False


def define(word: str, *, offensive: bool = False) -> list[Sense]:
    """The word's senses, without examples, and without the offensive ones unless asked.

    Parts of speech take turns, so the first few senses show the word's range.
    """
    if not is_word(word):
        return []
    wordnet = open_wordnet(settings.WORDNET_DIR)
    entries = [
        [sense for sense in _senses(base, part, wordnet) if offensive or not sense.offensive]
        for base, part in _entries(word, wordnet)
    ]
    return [sense for sense in chain.from_iterable(zip_longest(*entries)) if sense]


def wiktionary_url(word: str) -> str:
    return f"https://en.wiktionary.org/wiki/{quote(word, safe='')}#English"


def inflections(word: str, lexicon: Lexicon) -> list[str]:
    """The word's other forms, its base among them, that have any status in the lexicon."""
    wordnet = open_wordnet(settings.WORDNET_DIR)
    forms = set()
    for base, part in _entries(word, wordnet) or _guessed_entries(word, lexicon):
        regular = regular_forms(base, part)
        forms |= {base, *wordnet.irregular_forms(base, part)}
        forms |= {form for form in regular if wordnet.irregular_bases(form, part) != [form]}
    return sorted(form for form in forms - {word} if lexicon.status(form))


def missing_inflections(word: str, lexicon: Lexicon) -> list[str]:
    """Regular forms that the lexicon lacks. They are guesses, for a reviewer to judge."""
    entries = _entries(word, open_wordnet(settings.WORDNET_DIR)) or _guessed_entries(word, lexicon)
    if any(base != word for base, _ in entries):
        return []
    spellings = (with_ending(word, ending) for ending in ("s", "ed", "ing"))
    return [
        form for forms in spellings if not any(map(lexicon.status, forms)) for form in sorted(forms)
    ]


# A row of the workbench asks for a word's senses and then for its inflections.
@lru_cache(maxsize=8)
def _entries(word: str, wordnet: WordNet) -> list[tuple[str, Part]]:
    return [
        (base, part)
        for base, part in known_bases(word, wordnet)
        if (base == word or word not in NEVER_INFLECTED)
        and any(base in synset.words for synset in wordnet.synsets(base, part))
    ]


def _guessed_entries(word: str, lexicon: Lexicon) -> list[tuple[str, Part]]:
    """For a word that WordNet lacks. A verb's endings include a noun's."""
    if word in NEVER_INFLECTED:
        return []
    bases = [base for base in regular_bases(word, Part.VERB) if lexicon.status(base)]
    return [(base, Part.VERB) for base in bases or [word]]


def _senses(base: str, part: Part, wordnet: WordNet) -> Iterator[Sense]:
    for synset in wordnet.synsets(base, part):
        # The index is all lower-case, but a name or a symbol has its capitals in the synset.
        if base in synset.words:
            text = re.split(r'[;:,]\s*"', synset.gloss)[0].strip("; ").replace("`", "'")
            labelled = OFFENSIVE_USAGES & wordnet.usages(synset)
            offensive = bool(labelled or OFFENSIVE_GLOSS.search(text))
            yield Sense(part.name.lower(), text, base, offensive)
