"""The shipped word lists of any language."""

from django.conf import settings
from django.test import override_settings

from lexicon.index import Lexicon
from lexicon.languages import LANGUAGES
from lexicon.live import listed_lexicon


def shipped_lexicon(code: str) -> Lexicon:
    """The one that a site in this language uses, so each process loads it once, from the cache."""
    language = LANGUAGES[code]
    folder = settings.ASSETS_DIR / "wordlists" / language.folder
    with override_settings(WORD_LANGUAGE=language, WORDLISTS_DIR=folder):
        return listed_lexicon()
