"""The check on every name that other people will see."""

import unicodedata
from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from lexicon.live import current_lexicon
from lexicon.names import holds_blocked_word

# The one invisible character that a name may need: emoji and some scripts are joined with it.
JOINER = "\u200d"


def clean_name(text: str) -> str:
    """The name on one line, without the invisible marks that could reorder or disguise it."""
    visible = (char for char in text if char.isprintable() or char.isspace() or char == JOINER)
    name = " ".join(unicodedata.normalize("NFC", "".join(visible)).split())
    if not any(map(str.isalnum, name)):
        raise ValidationError(_("A name needs at least one letter or digit."), code="blank")
    check_not_blocked(name)
    return name


def check_not_blocked(name: str) -> None:
    if holds_blocked_word(name, current_lexicon()):
        raise ValidationError(_("That name holds a word that isn’t allowed here."), code="blocked")


def is_taken(name: str, others: Iterable[str]) -> bool:
    """Names that differ only in case, spacing or invisible marks are one name."""
    return _plain(name) in map(_plain, others)


def _plain(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(filter(str.isprintable, folded)).replace(" ", "")
