"""Counts that outlive the rounds they came from. None refers to a player."""

from operator import add, sub
from typing import NamedTuple

from django.db import models
from django.utils.translation import gettext_lazy as _

# In place of a series' key: every game together, with a reader of two counted once.
ALL_GAMES = ""


class Figures(NamedTuple):
    """Each is a number of readers. counting.py says which."""

    players: int = 0
    new: int = 0
    finishers: int = 0
    winners: int = 0
    helped: int = 0
    archive: int = 0

    @property
    def returning(self) -> int:
        return self.players - self.new

    def plus(self, other: "Figures") -> "Figures":
        return Figures(*map(add, self, other))

    def minus(self, other: "Figures") -> "Figures":
        return Figures(*map(sub, self, other))


class DayTotal(models.Model):
    """The figures of a day that is over in every time zone. They never change."""

    date = models.DateField()
    series = models.CharField(max_length=41, blank=True)

    players = models.IntegerField()
    new = models.IntegerField()
    finishers = models.IntegerField()
    winners = models.IntegerField()
    helped = models.IntegerField()
    archive = models.IntegerField()

    class Meta:
        default_permissions = ()
        verbose_name_plural = _("readership")
        constraints = [models.UniqueConstraint(name="one_total_a_day", fields=["date", "series"])]

    def __str__(self) -> str:
        return f"{self.series or 'All games'} on {self.date}"


class Adjustment(models.Model):
    """What a deletion or a login took from a day that has no total yet, to be added back."""

    date = models.DateField()
    # `Figures`, by series.
    figures = models.JSONField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"An adjustment to {self.date}"


class WordCounts(models.Model):
    """For each word of one daily: how many readers found it, and how many could have."""

    total = models.OneToOneField(DayTotal, models.CASCADE, related_name="word_counts")
    required = models.JSONField(default=dict)
    rare = models.JSONField(default=dict)

    class Meta:
        default_permissions = ()
        verbose_name_plural = _("difficulty in real play")

    def __str__(self) -> str:
        return f"Words of {self.total}"
