import json

from django import template

from lexicon.dictionary.entries import Sense
from lexicon.index import Lexicon
from lexicon.language import UNDECOMPOSED
from lexicon.live import current_lexicon, site_language

register = template.Library()


@register.filter
def spelt(word: str, lexicon: Lexicon | None = None) -> str:
    """A played word as it is spelt: `cancion` becomes `canción`. A puzzle may have its own."""
    return (lexicon or current_lexicon()).spelt(word)


@register.filter
def spelt_base(sense: Sense) -> str:
    """The word that a sense belongs to, as it is spelt."""
    return sense.spelling or spelt(sense.base)


@register.simple_tag
def language_for_scripts() -> str:
    """What a script needs to turn keys into tiles, as JSON."""
    language = site_language()
    # A script can strip an accent by itself, but would not know what to make of these.
    special = [*map(chr, UNDECOMPOSED), "ß", *language.folds]
    folds = {letter: language.fold(letter) for letter in special}
    return json.dumps({"alphabet": language.alphabet, "folds": folds}, ensure_ascii=False)
