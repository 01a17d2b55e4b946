"""The check on every name that other people will see, when it is chosen and when it is shown."""

import unicodedata
from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from lexicon.index import Lexicon, lru_per_lexicon
from lexicon.live import current_lexicon
from lexicon.names import holds_blocked_word, offending_word
from puzzles.kit import Phrase
from puzzles.kit.list_lines import one_line

HIDDEN = Phrase("Name hidden")
# The one invisible character that a name may need: emoji and some scripts are joined with it.
JOINER = "\u200d"


# A table shows the same hundred names to all, and a room several times a second.
_is_blocked = lru_per_lexicon(holds_blocked_word)


def clean_name(text: str) -> str:
    name = one_line(text, JOINER)
    if not any(map(str.isalnum, name)):
        raise ValidationError(_("A name needs at least one letter or digit."), code="blank")
    check_not_blocked(name)
    return name


def clean_sentence(text: str) -> str:
    """A title or a note, which is judged word by word."""
    sentence = one_line(text, JOINER)
    if not any(map(str.isalnum, sentence)):
        raise ValidationError(_("Use at least one letter or digit."), code="blank")
    if word := offending_word(sentence, current_lexicon()):
        message = _("“%(word)s” isn’t allowed here. Change it or take it out.")
        raise ValidationError(message, code="blocked", params={"word": word})
    return sentence


def check_not_blocked(name: str) -> None:
    if holds_blocked_word(name, current_lexicon()):
        raise ValidationError(_("That name holds a word that isn’t allowed here."), code="blocked")


def unless_blocked(name: str, lexicon: Lexicon) -> str:
    """A name that was let in is hidden if reviewers have since blocked a word in it."""
    return str(HIDDEN) if _is_blocked(name, lexicon) else name


def is_taken(name: str, others: Iterable[str]) -> bool:
    """Names that differ only in case, spacing or invisible marks are one name."""
    return _plain(name) in map(_plain, others)


def _plain(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(filter(str.isprintable, folded)).replace(" ", "")
