from datetime import date
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.utils import timezone

from puzzles.accounts.models import Player


class SchoolClass(models.Model):
    name = models.CharField(max_length=60)
    teachers = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="school_classes")
    # Opening and due dates are days on this calendar, whatever a tablet's clock says.
    time_zone = models.CharField(max_length=64)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = "class"
        verbose_name_plural = "classes"

    def __str__(self) -> str:
        return self.name

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def today(self) -> date:
        return timezone.localdate(timezone=self.zone)


class Pupil(models.Model):
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="pupils")
    # Owns the pupil's rounds, on every device.
    player = models.OneToOneField(Player, models.CASCADE, related_name="pupil")
    name = models.CharField(max_length=60)
    # For a pupil who cannot hear a word: Spell it shows it briefly instead.
    sees_words = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name
