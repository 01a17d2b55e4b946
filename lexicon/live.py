"""The lexicon that this process plays with."""

from functools import cache
from pathlib import Path

from django.conf import settings

from lexicon.index import Lexicon
from lexicon.lists import load_lists


def listed_lexicon() -> Lexicon:
    """The word lists alone, read once per process."""
    return _load(settings.WORDLISTS_DIR)


def current_lexicon() -> Lexicon:
    """The word lists, with the reviewers' decisions laid over them."""
    return listed_lexicon()


@cache
def _load(folder: Path) -> Lexicon:
    return load_lists(folder, settings.WORDLISTS_CACHE_DIR)
