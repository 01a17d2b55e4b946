"""What a word means and how it inflects, from WordNet and from definitions of our own."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache
from itertools import chain, repeat
from typing import NamedTuple
from urllib.parse import quote
from zlib import crc32

from django.conf import settings
from django.utils.translation import gettext_noop

from lexicon.dictionary.corrections import Verdict, is_main_sense, verdict_on, written_definitions
from lexicon.dictionary.morphology import (
    known_bases,
    possible_bases,
    regular_bases,
    regular_forms,
    with_ending,
)
from lexicon.dictionary.plurals import plain_inflections
from lexicon.dictionary.wordnet import Part, Synset, WordNet, open_wordnet
from lexicon.index import Lexicon
from lexicon.languages import ENGLISH
from lexicon.live import current_lexicon, site_language
from lexicon.words import is_word

CREDIT = gettext_noop("Definitions from WordNet, © Princeton University.")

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

PARTS_OF_SPEECH = (
    *(part.name.lower() for part in Part),
    *("pronoun", "preposition", "conjunction", "determiner", "interjection", "contraction"),
)
# A base's uses include those of all its forms, so one form can claim only a share of them. Few
# uses of an adjective are comparisons: "stranger" is a person before it is "more strange".
FORM_SHARE = 1 / 4
COMPARISON_SHARE = 1 / 40
ANIMALS = 5  # WordNet's number for that subject.


class Source(Enum):
    """Who wrote a definition. The value is the credit to show with it."""

    WORDNET = CREDIT
    MODEL = gettext_noop("Model-written definitions are our own, drafted by a language model.")
    REVIEWER = gettext_noop("This site’s reviewers wrote the definitions marked so.")


@dataclass(frozen=True)
class Sense:
    part_of_speech: str
    text: str
    base: str
    offensive: bool = False
    # About sex, drugs or self-harm.
    adult: bool = False
    source: Source = Source.WORDNET
    # By one of this site's reviewers.
    hidden: bool = False
    # Names the sense for good, so that a decision about it can be stored.
    key: str = field(default="", compare=False)

    @property
    def model_written(self) -> bool:
        return self.source is Source.MODEL

    @property
    def reviewer_written(self) -> bool:
        return self.source is Source.REVIEWER


def has_dictionary() -> bool:
    """WordNet and our own definitions are English, and would mistake "pain" or "once"."""
    return site_language().base == ENGLISH.base


def dictionary_credit() -> str:
    return CREDIT if has_dictionary() else ""


def define(word: str, *, offensive: bool = False, adult: bool = False) -> list[Sense]:
    """The word's senses, the most used first, without examples.

    Senses about sex, drugs or self-harm need `adult`. With `offensive`, nothing is left out.
    """
    if not (has_dictionary() and is_word(word)):
        return []
    wordnet = open_wordnet(settings.WORDNET_DIR)
    ranked = [*_written_senses(word, wordnet), *_wordnet_senses(word, wordnet)]
    return [
        sense
        for _, sense in sorted(ranked, key=lambda pair: pair[0])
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
    return list(dict.fromkeys(sense.source.value for sense in senses))


def bases_of(word: str) -> list[tuple[str, Part]]:
    """Everything, word or not, that this could be a form of."""
    if word in NEVER_INFLECTED or not has_dictionary():
        return []
    wordnet = open_wordnet(settings.WORDNET_DIR)
    return [(base, part) for part in Part for base in possible_bases(word, part, wordnet)]


def wordnet_advice() -> str:
    """What to say at start-up: nothing, if WordNet is there or is of no use."""
    if not has_dictionary() or open_wordnet(settings.WORDNET_DIR).knows("word", Part.NOUN):
        return ""
    return (
        f"WordNet is not in {settings.WORDNET_DIR}, so most words have no definition. "
        "Run `sudo apt install wordnet-base`, or unpack WordNet 3 from wordnet.princeton.edu "
        "and set LETTERLOFT_WORDNET to its dict folder.\n"
    )


def wiktionary_url(word: str) -> str:
    """The played word's entry, in the Wiktionary that is written in its language."""
    language = site_language()
    entry = f"{quote(current_lexicon().spelt(word), safe='')}#{quote(language.own_name)}"
    return f"https://{language.base}.wiktionary.org/wiki/{entry}"


def inflections(word: str, lexicon: Lexicon) -> list[str]:
    """The word's other forms, its base among them, that have any status in the lexicon."""
    if not has_dictionary():
        return plain_inflections(word, lexicon)
    wordnet = open_wordnet(settings.WORDNET_DIR)
    forms = set()
    for base, part in _entries(word, wordnet) or _guessed_entries(word, lexicon):
        regular = regular_forms(base, part)
        forms |= {base, *wordnet.irregular_forms(base, part)}
        forms |= {form for form in regular if wordnet.irregular_bases(form, part) != [form]}
    return sorted(form for form in forms - {word} if lexicon.status(form))


def missing_inflections(word: str, lexicon: Lexicon) -> list[str]:
    """Regular forms that the lexicon lacks. They are guesses, for a reviewer to judge."""
    if not has_dictionary():
        return []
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


class _Rank(NamedTuple):
    """Sorts senses. Most have never been counted, so the later fields often decide."""

    minus_uses: float
    inherited: bool
    # WordNet's order is arbitrary among uncounted senses: it has a beaver's fur before the beaver.
    not_the_animal: bool = False
    names_itself: bool = False
    place: int = -1


def _written_senses(word: str, wordnet: WordNet) -> Iterator[tuple[_Rank, Sense]]:
    """Our own definitions of the word, and of the words that it is a form of."""
    for base, part in [(word, None), *bases_of(word)]:
        for part_of_speech, text in written_definitions(base):
            if part is None or part_of_speech == part.name.lower():
                uses = _main_sense_uses(word, base, wordnet) * _share(word, base, part)
                key = f"{base}%written:{crc32(text.encode()):08x}"
                sense = Sense(part_of_speech, text, base, source=Source.MODEL, key=key)
                yield _Rank(-uses, inherited=base != word), sense


def _wordnet_senses(word: str, wordnet: WordNet) -> Iterator[tuple[_Rank, Sense]]:
    seen: set[Synset] = set()  # "Axes" reaches one synset through both "ax" and "axe".
    for base, part in _entries(word, wordnet):
        counts = chain(wordnet.uses(base, part), repeat(0))
        for place, synset in enumerate(wordnet.synsets(base, part)):
            uses: float = next(counts)
            # The index is all lower-case, but a name or a symbol has its capitals in the synset.
            if base not in synset.words or synset in seen:
                continue
            seen.add(synset)
            sense = _sense(base, part, synset, wordnet)
            if is_main_sense(sense.key):
                uses = _main_sense_uses(word, base, wordnet)
            rank = _Rank(
                minus_uses=-uses * _share(word, base, part),
                inherited=base != word,
                not_the_animal=not _is_animal_name(base, synset),
                names_itself=bool(re.search(rf"\b{base}s?\b", sense.text)),
                place=place,
            )
            yield rank, sense


def _is_animal_name(word: str, synset: Synset) -> bool:
    """Whether it is the animal's own name, and not short for one such as "emperor moth"."""
    first, *others = synset.words
    is_short = any(each.startswith(f"{word}_") for each in others)
    return synset.subject == ANIMALS and first == word and not is_short


def _share(word: str, base: str, part: Part | None) -> float:
    if base == word:
        return 1
    return FORM_SHARE if part in {Part.NOUN, Part.VERB} else COMPARISON_SHARE


def _main_sense_uses(word: str, base: str, wordnet: WordNet) -> float:
    """Enough to lead the word's senses. For a base, just enough to lead the base's."""
    if base == word:
        return math.inf
    return 1 + max((uses for part in Part for uses in wordnet.uses(base, part)), default=0)


def _sense(base: str, part: Part, synset: Synset, wordnet: WordNet) -> Sense:
    text = EXAMPLES.sub("", synset.gloss).strip(";:, ").replace("`", "'").replace(" ;", ";")
    verdict = verdict_on(synset) or _guessed_verdict(text, part, synset, wordnet)
    offensive, adult = verdict is Verdict.OFFENSIVE, verdict is Verdict.ADULT
    return Sense(part.name.lower(), text, base, offensive, adult, key=synset.key_of(base))


def _guessed_verdict(text: str, part: Part, synset: Synset, wordnet: WordNet) -> Verdict:
    """For a sense that our list passes over, going by WordNet's own labels."""
    if OFFENSIVE_USAGES & wordnet.usages(synset) or OFFENSIVE_GLOSS.search(text):
        return Verdict.OFFENSIVE
    if any(ADULT_HYPERNYMS.intersection(each.keys) for each in wordnet.hypernyms(synset, part)):
        return Verdict.ADULT
    return Verdict.FINE
