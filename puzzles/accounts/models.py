from django.conf import settings
from django.db import models
from django.db.models import Q


class Player(models.Model):
    """Whoever plays: an account, or a guest known only by a cookie."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True)
    guest_tag = models.CharField(max_length=32, null=True, blank=True, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    time_zone = models.CharField(max_length=64, blank=True)
    plays_overtime = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="player_is_account_or_guest",
                condition=Q(user__isnull=True) ^ Q(guest_tag__isnull=True),
            )
        ]

    def __str__(self) -> str:
        return self.user.username if self.user else "Guest"

    @property
    def is_guest(self) -> bool:
        return self.user_id is None
