"""Our own definitions, and our verdicts on WordNet's, from the files in wordlists/definitions/."""

from enum import StrEnum
from functools import cache

from django.conf import settings

from lexicon.dictionary.wordnet import SortedLines, Synset


class Verdict(StrEnum):
    ADULT = "adult"
    OFFENSIVE = "offensive"
    FINE = "fine"


def written_definitions(word: str) -> list[tuple[str, str]]:
    """Each definition's part of speech and text."""
    rows = (line.split(maxsplit=2) for line in _file("written.txt").starting_with(f"{word} "))
    return [(part_of_speech, text.strip()) for _, part_of_speech, text in rows]


def verdict_on(synset: Synset) -> Verdict | None:
    """A verdict on one word's sense holds for its synonyms."""
    rows = (_file("verdicts.txt").fields_after(key) for key in synset.keys)
    return next((Verdict(row[0]) for row in rows if row), None)


def is_main_sense(key: str) -> bool:
    """Whether this sense comes first, whatever WordNet's counts say."""
    return any(_file("main-senses.txt").starting_with(key))


@cache
def _file(name: str) -> SortedLines:
    # Always the shipped folder: a site with word lists of its own still needs definitions.
    return SortedLines(settings.ASSETS_DIR / "wordlists" / "definitions" / name)
