"""What a word is, and the statuses it can have."""

import unicodedata
from enum import StrEnum
from typing import NamedTuple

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
# What a puzzle may need, hint at or make a feature of.
ASKABLE = frozenset({Status.FAMILIAR, Status.VALID})


class Audience(NamedTuple):
    """Which statuses a site accepts, lists among answers, and never prints at all."""

    accepted: frozenset[Status]
    listable: frozenset[Status]
    censored: frozenset[Status]


GENERAL = Audience(ACCEPTED, LISTABLE, censored=frozenset({Status.BLOCKED}))
FAMILY = Audience(
    accepted=ACCEPTED - {Status.QUIET},
    listable=LISTABLE - {Status.SENSITIVE},
    censored=frozenset({Status.SENSITIVE, Status.QUIET, Status.BLOCKED}),
)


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
