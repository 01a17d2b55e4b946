"""What a word is, and the statuses it can have."""

from enum import StrEnum
from typing import NamedTuple

from lexicon.languages import ENGLISH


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
    """The text as it is played in English. For the site's language, use `Language.fold`."""
    return ENGLISH.fold(text)
