from django.db import models

from puzzles.teaching.assignments.models import Activity
from puzzles.teaching.classes.models import Pupil


class Try(models.Model):
    """One thing that a pupil typed for one word. All else about their spelling is derived."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="tries")
    # None in the pupil's own practice.
    activity = models.ForeignKey(
        Activity, models.SET_NULL, null=True, blank=True, related_name="tries"
    )
    # A copy, so that a word is the same word in every list, and outlives its list.
    word = models.CharField(max_length=64)
    typed = models.CharField(max_length=100, blank=True)
    correct = models.BooleanField()
    # 1 for the first try at the word in its activity, or in that day's own practice.
    number = models.PositiveSmallIntegerField()
    # Whether the pupil saw the word before this try, instead of only hearing it.
    shown = models.BooleanField(default=False)
    # Made up by the page, so that a try that is sent twice is stored once.
    key = models.CharField(max_length=40)
    made_at = models.DateTimeField()
    # On the class's calendar.
    made_on = models.DateField()

    class Meta:
        verbose_name_plural = "tries"
        constraints = [models.UniqueConstraint(name="one_try_a_key", fields=["pupil", "key"])]

    def __str__(self) -> str:
        return self.typed
