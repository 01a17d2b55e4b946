"""What a player can say about a word, and which statuses agree with them."""

from django.db import models
from django.utils.translation import gettext_lazy

from lexicon.words import ACCEPTED, ASKABLE, LISTABLE, Status


class Claim(models.TextChoices):
    WORD = "word", gettext_lazy("This is a word")
    OBSCURE = "obscure", gettext_lazy("Too obscure")
    OFFENSIVE = "offensive", gettext_lazy("Offensive")
    DEFINITION = "definition", gettext_lazy("Poor definition")

    def is_met(self, before: str | None, after: str | None) -> bool:
        """Whether a word's move between two statuses is what was asked for."""
        if self is Claim.DEFINITION:
            return False
        if self is Claim.WORD:
            return after in ACCEPTED
        demoted = (before, after) == (Status.FAMILIAR, Status.VALID)
        set_aside = after == Status.SENSITIVE and before != Status.SENSITIVE
        return after not in LISTABLE or set_aside or (self is Claim.OBSCURE and demoted)

    def is_answered_by(self, status: str) -> bool:
        """Calling a word familiar or rare says nothing about whether it offends."""
        if self is Claim.DEFINITION:
            return False
        return self is not Claim.OFFENSIVE or status not in ASKABLE


def claims_about(status: Status | None) -> list[Claim]:
    """None for a quiet word, which scores and is never an answer, nor for a blocked one."""
    if status in LISTABLE:
        return [Claim.OBSCURE, Claim.OFFENSIVE]
    return [Claim.WORD] if status in (None, Status.REMOVED) else []


def claims_allowed(status: Status | None) -> list[Claim]:
    """Those about the word, and for any word that scores, one about its definition."""
    return claims_about(status) + ([Claim.DEFINITION] if status in ACCEPTED else [])
