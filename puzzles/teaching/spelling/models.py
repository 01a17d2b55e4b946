from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from puzzles.teaching.assignments.models import Activity
from puzzles.teaching.classes.models import Pupil


class Try(models.Model):
    """One thing that a pupil typed for one word. All else about their spelling is derived."""

    class Type(models.TextChoices):
        PRACTICE = "practice", _("Spell it: practice")
        TEST = "test", _("Spell it: test")
        OWN = "own", _("Own practice")

    # The indexes below begin with these two.
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="tries", db_index=False)
    # None in the pupil's own practice, and once the activity has been deleted.
    activity = models.ForeignKey(
        Activity, models.SET_NULL, null=True, blank=True, related_name="tries", db_index=False
    )
    type = models.CharField(max_length=10, choices=Type)
    # Which time through the activity this was. Only practice can be done again.
    attempt = models.PositiveSmallIntegerField(default=1)
    # `normalise_marks` of the list's word, so that it is the same word in every list.
    word = models.CharField(max_length=64)
    # Copied, as the word is, since practice goes on after a list is deleted.
    sentence = models.CharField(max_length=200, blank=True)
    # Exactly as typed. Empty for "I don’t know".
    typed = models.CharField(max_length=100, blank=True)
    correct = models.BooleanField()
    # 1 for the first try at the word in its attempt, or in that day's own practice.
    number = models.PositiveSmallIntegerField()
    # Whether the word was shown for this try, instead of only spoken. This is the one kind of help.
    shown = models.BooleanField(default=False)
    # Made up by the page, so that a try that is sent twice is stored once.
    key = models.CharField(max_length=40)
    made_at = models.DateTimeField()
    # On the class's calendar.
    made_on = models.DateField()

    class Meta:
        verbose_name_plural = "tries"
        constraints = [
            models.UniqueConstraint(name="one_try_a_key", fields=["pupil", "key"]),
            models.UniqueConstraint(
                name="one_try_a_number", fields=["activity", "pupil", "word", "attempt", "number"]
            ),
        ]
        indexes = [
            models.Index(
                name="misses", fields=["pupil", "word", "made_on"], condition=Q(correct=False)
            ),
            models.Index(name="tries_by_word", fields=["pupil", "word", "made_on", "number"]),
        ]

    def __str__(self) -> str:
        return self.typed
