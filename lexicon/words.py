"""What a word is, and the statuses it can have."""

import unicodedata
from enum import StrEnum

ALPHABET = "abcdefghijklmnopqrstuvwxyz"

# Unicode does not split these into a plain letter and an accent.
UNDECOMPOSED = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})


class Status(StrEnum):
    FAMILIAR = "familiar"
    VALID = "valid"
    SENSITIVE = "sensitive"
    QUIET = "quiet"
    REMOVED = "removed"
    BLOCKED = "blocked"


ACCEPTED = frozenset({Status.FAMILIAR, Status.VALID, Status.SENSITIVE, Status.QUIET})
LISTABLE = frozenset({Status.FAMILIAR, Status.VALID, Status.SENSITIVE})


class WordListError(Exception):
    """A word list is missing, unreadable or too small. The message names it."""


def normalise(text: str) -> str:
    """Trim, fold case and strip accents: ` Café` becomes `cafe`."""
    if text.isascii():
        return text.strip().lower()
    folded = unicodedata.normalize("NFKD", text).casefold().translate(UNDECOMPOSED)
    # Mn is accents. Cf is invisible marks, such as a soft hyphen.
    return "".join(c for c in folded if unicodedata.category(c) not in {"Mn", "Cf"}).strip()


def is_word(text: str) -> bool:
    """Whether the text has the shape of a word: lower-case a to z and nothing else."""
    return text.isascii() and text.isalpha() and text.islower()
