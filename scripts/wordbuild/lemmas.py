"""What a language's grammar hands to the build: words, each with all its forms."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum

from lexicon.language import Language

from .hunspell import Dictionary, Entry


class Use(float, Enum):
    """A kind of form. Its value is the lowest Zipf at which a well-known word's is familiar."""

    HEADWORD = 0.0
    AGREEMENT = 2.0  # A plural or a feminine.
    PLAIN_TENSE = 2.3
    OTHER_TENSE = 3.0
    RARE_TENSE = math.inf


@dataclass(frozen=True)
class Lemma:
    headword: str
    is_verb: bool
    forms: dict[str, Use]
    # For a language whose spelling does not tell them apart.
    participles: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Grammar:
    """How to get one language's words out of its Hunspell dictionary."""

    language: Language
    dictionary: str
    package: str
    letters: str  # Those that its words are spelt with, as in a regular expression.
    lemmas: Callable[[Dictionary, list[Entry]], Iterable[Lemma]]
    # What a verb's form is, by the name that the dictionary gives the inflection.
    verb_inflection: Callable[[str, Lemma], str]


def participle(*, feminine: bool, plural: bool) -> str:
    """The dictionary's name for a participle of that gender and number."""
    return "participle" + ("-feminine" if feminine else "") + ("-plural" if plural else "")


def commonest_uses(forms: Iterable[tuple[str, Use]]) -> dict[str, Use]:
    """A spelling that serves twice, as French *finis* does, counts as its commoner use."""
    uses: dict[str, Use] = {}
    for form, use in forms:
        uses[form] = min(use, uses.get(form, use))
    return uses
