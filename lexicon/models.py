"""Reviewers' decisions: rows that are laid over the word lists."""

import time
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, gettext_noop, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from lexicon.lists import LONGEST_WORD
from lexicon.wording import STATUS_NAMES

STATUS_CHOICES = [(status.value, name) for status, name in STATUS_NAMES.items()]
LONGEST_REASON = 300
MAX_DEFINITION_LENGTH = 200


class Revision(models.Model):
    """One row, whose number grows whenever a change is applied or undone.

    Ids would not do: on PostgreSQL, a lower one can commit after a higher one has been seen.
    """

    number = models.BigIntegerField(default=0)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Revision {self.number}"

    @classmethod
    def current(cls) -> int:
        return cls.objects.values_list("number", flat=True).first() or 0

    @classmethod
    def advance(cls) -> int:
        """The next number. The row stays locked until the caller's transaction ends."""
        revision = cls.objects.select_for_update().get_or_create(pk=1)[0]
        # Following the clock, a number lost to a rollback or a restore is never given out again.
        revision.number = max(revision.number + 1, time.time_ns() // 1000)
        revision.save()
        return revision.number


class StoredLanguage(models.Model):
    """The one row that says which language this site's words are in, whatever the dialect."""

    code = models.CharField(max_length=8)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.code


class ChangeQuerySet(models.QuerySet["Change"]):
    def staged(self) -> Self:
        return self.filter(applied_in=None)

    def applied(self) -> Self:
        """Every change that was ever live, the undone ones included."""
        return self.exclude(applied_in=None)

    def live(self) -> Self:
        return self.applied().filter(undone_in=None)

    def live_in(self, revision: int) -> Self:
        return self.filter(applied_in__lte=revision).exclude(undone_in__lte=revision)

    def switched_between(self, first: int, last: int) -> Self:
        return self.filter(Q(applied_in__range=(first, last)) | Q(undone_in__range=(first, last)))


class Change(models.Model):
    """One status given to some words. It is staged, then applied and perhaps undone, as a whole."""

    status = models.CharField(_("status"), max_length=10, choices=STATUS_CHOICES)
    reason = models.CharField(_("reason"), max_length=LONGEST_REASON)
    # Null while its words are being written or deleted, when it must not be applied.
    size = models.PositiveIntegerField(_("words"), null=True)
    file_name = models.CharField(max_length=255, blank=True)
    preview = models.JSONField(default=dict, blank=True)
    staged_at = models.DateTimeField(default=timezone.now)

    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    by_command = models.BooleanField(default=False)
    applied_at = models.DateTimeField(_("when"), null=True)
    applied_in = models.BigIntegerField(null=True, unique=True)

    undone_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    undone_by_command = models.BooleanField(default=False)
    undone_at = models.DateTimeField(null=True)
    undone_in = models.BigIntegerField(null=True, unique=True)

    objects = ChangeQuerySet.as_manager()

    class Meta:
        verbose_name = pgettext_lazy("to words", "change")
        verbose_name_plural = pgettext_lazy("to words", "changes")
        default_permissions = ()
        permissions = [("review_words", gettext_noop("Can review words"))]

    def __str__(self) -> str:
        return gettext("Change %(number)s") % {"number": self.pk}

    def get_absolute_url(self) -> str:
        return reverse("admin:lexicon_change_change", args=[self.pk])

    @property
    def is_live(self) -> bool:
        return self.applied_in is not None and self.undone_in is None

    @property
    def who(self) -> str:
        return reviewer_name(self.by, self.by_command)

    @property
    def who_undid(self) -> str:
        return reviewer_name(self.undone_by, self.undone_by_command)


class Decision(models.Model):
    """One word of a change. Of the live changes that hold a word, the last applied counts."""

    change = models.ForeignKey(Change, models.CASCADE, related_name="decisions")
    word = models.CharField(max_length=64)
    # Only if the reviewer spelt it otherwise than it is played. Aggregates pass over a null.
    spelling = models.CharField(max_length=64, null=True, blank=True)  # noqa: DJ001

    class Meta:
        # db_index would add a second index on PostgreSQL, for LIKE, and slow imports down.
        indexes = [models.Index(fields=["word"])]
        default_permissions = ()

    def __str__(self) -> str:
        return self.word


class Word(Decision):
    """Gives the workbench its place in the admin. Its words come from the lexicon, not a table."""

    class Meta:
        verbose_name = _("word")
        verbose_name_plural = _("words")
        proxy = True
        default_permissions = ()


class Upload(models.Model):
    """A file that waits for its word column to be chosen, where any server can reach it."""

    name = models.CharField(max_length=255)
    content = models.BinaryField()
    choices = models.JSONField(default=list)
    overrule = models.BooleanField(default=False)
    status = models.CharField(max_length=10, choices=STATUS_CHOICES)
    reason = models.CharField(max_length=LONGEST_REASON)
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    staged_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = _("uploaded file")
        verbose_name_plural = _("uploaded files")
        default_permissions = ()

    def __str__(self) -> str:
        return self.name


class SenseEditQuerySet(models.QuerySet["SenseEdit"]):
    def live(self) -> Self:
        return self.filter(undone_at=None)


class SenseEdit(models.Model):
    """A reviewer's edit to a word's meanings: it hides a sense, or writes a sense or a clue."""

    word = models.CharField(max_length=LONGEST_WORD, db_index=True)
    # The key of the sense to hide. Blank if the edit writes a sense.
    hides = models.CharField(max_length=200, blank=True, db_index=True)
    is_clue = models.BooleanField(default=False)
    part_of_speech = models.CharField(max_length=20)
    text = models.TextField()
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)
    undone_at = models.DateTimeField(null=True)

    objects = SenseEditQuerySet.as_manager()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.word}: {self.text}"

    @property
    def who(self) -> str:
        return reviewer_name(self.by)


def reviewer_name(account: models.Model | None, by_command: bool = False) -> str:
    if account is None:
        return gettext("the command line") if by_command else gettext("a deleted account")
    return public_name(str(account))


def public_name(username: str) -> str:
    """What others see of a username. Some people sign up with their email address as one."""
    return username.partition("@")[0] or username
