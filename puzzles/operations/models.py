from datetime import timedelta

from django.db import models
from django.utils import timezone

# A day, and time for a second try.
OVERDUE_AFTER = timedelta(hours=27)


class KeyMark(models.Model):
    """The one row that says which secret key this site's servers use, without giving it away."""

    fingerprint = models.CharField(max_length=64)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.fingerprint


class DailyJob(models.Model):
    """How one job of housekeeping last went, on whichever server."""

    class Name(models.TextChoices):
        BACKUP = "backup", "backup"
        CLEANUP = "cleanup", "clean-up"
        SCHEDULE = "schedule", "scheduling"

    name = models.CharField(max_length=20, primary_key=True, choices=Name)
    # When its last successful run began.
    done_at = models.DateTimeField(null=True)
    # Empty unless the last try failed.
    error = models.TextField(blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.get_name_display()

    @property
    def is_overdue(self) -> bool:
        return self.done_at is not None and self.done_at + OVERDUE_AFTER < timezone.now()
