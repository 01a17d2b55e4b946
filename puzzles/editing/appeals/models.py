from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from lexicon.lists import LONGEST_WORD
from lexicon.models import LONGEST_REASON, STATUS_CHOICES, Change, SenseEdit, reviewer_name
from puzzles.accounts.models import Player
from puzzles.editing.appeals.claims import Claim


class Outcome(models.TextChoices):
    WAITING = "waiting", pgettext_lazy("an appeal", "waiting")
    UPHELD = "upheld", pgettext_lazy("an appeal", "upheld")
    DECLINED = "declined", pgettext_lazy("an appeal", "declined")


class Denial(models.Model):
    """A reviewer's no, to all who were waiting. It leaves the word alone, so is not a Change."""

    word = models.CharField(max_length=LONGEST_WORD)
    claim = models.CharField(max_length=10, choices=Claim)
    reason = models.CharField(max_length=LONGEST_REASON)
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = _("declined appeal")
        verbose_name_plural = _("declined appeals")
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.word}: {self.get_claim_display()}"

    @property
    def who(self) -> str:
        return reviewer_name(self.by)


class AppealQuerySet(models.QuerySet["Appeal"]):
    def waiting(self) -> Self:
        return self.filter(change=None, edit=None, denial=None)


class Appeal(models.Model):
    """One player's claim about a word. A change or an edit answers it, or else a denial."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="appeals", db_index=False)
    word = models.CharField(max_length=LONGEST_WORD, db_index=True)
    claim = models.CharField(max_length=10, choices=Claim)
    status_then = models.CharField(max_length=10, choices=STATUS_CHOICES, blank=True)
    made_at = models.DateTimeField(default=timezone.now)

    change = models.ForeignKey(Change, models.SET_NULL, null=True, related_name="+")
    edit = models.ForeignKey(SenseEdit, models.SET_NULL, null=True, related_name="+")
    # Kept beneath a later change, for when that is undone.
    denial = models.ForeignKey(Denial, models.SET_NULL, null=True, related_name="appeals")
    # Whether the outcome has moved since the player last looked.
    unread = models.BooleanField(default=False)

    objects = AppealQuerySet.as_manager()

    class Meta:
        verbose_name = _("appeal")
        verbose_name_plural = _("appeals")
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(name="one_appeal_a_claim", fields=["player", "word", "claim"])
        ]
        indexes = [models.Index(name="unread_appeals", fields=["player"], condition=Q(unread=True))]

    def __str__(self) -> str:
        return f"{self.word}: {self.get_claim_display()}"

    @property
    def answer(self) -> Change | SenseEdit | Denial | None:
        return self.change or self.edit or self.denial

    @property
    def outcome(self) -> Outcome:
        if self.edit:
            return Outcome.UPHELD
        if self.change and Claim(self.claim).is_met(self.status_then, self.change.status):
            return Outcome.UPHELD
        return Outcome.DECLINED if self.answer else Outcome.WAITING


class RefusedWord(models.Model):
    """A word that fitted a player's board but is not in the lexicon, however often they sent it."""

    word = models.CharField(max_length=LONGEST_WORD)
    player = models.ForeignKey(Player, models.CASCADE, related_name="refused_words")
    # Not a foreign key: a page can still send a word for a daily that has been redealt.
    puzzle_key = models.UUIDField()
    tried_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = _("refused word")
        verbose_name_plural = _("refused words")
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                name="one_refusal_a_puzzle", fields=["word", "player", "puzzle_key"]
            )
        ]

    def __str__(self) -> str:
        return self.word
