from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.db.models.functions import Now
from django.utils import timezone
from django.utils.translation import gettext as _

# A guest's visits are noted no more often than this, so most cost no write.
SEEN_EVERY = timedelta(days=1)


class Player(models.Model):
    """Whoever plays: an account, a guest known only by a cookie, or a pupil in a class.

    One that is none of these stands in for a deleted player, in other people's results.
    """

    # Deleting a user calls `delete_player`. A cascade would take other people's results with it.
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.DO_NOTHING, null=True, blank=True)
    guest_tag = models.CharField(max_length=32, null=True, blank=True, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)
    # A guest's last visit, to within a day. Their cookie lasts from then.
    seen_at = models.DateTimeField(default=timezone.now, db_default=Now(), editable=False)

    is_pupil = models.BooleanField(default=False, db_default=False, editable=False)
    # A pupil's session holds this number, so raising it signs them out on every device.
    sign_in_version = models.PositiveIntegerField(default=0, db_default=0, editable=False)

    time_zone = models.CharField(max_length=64, blank=True)
    plays_overtime = models.BooleanField(default=False)
    # Kept with the player, not the browser, so that it follows a pupil from tablet to tablet.
    large_tiles = models.BooleanField(default=False, db_default=False)
    # Of the interface, if an account has chosen one. A guest's choice is only in their cookie.
    language = models.CharField(max_length=10, blank=True, default="", db_default="")

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="player_is_account_or_guest",
                condition=Q(user__isnull=True) | Q(guest_tag__isnull=True),
            )
        ]

    def __str__(self) -> str:
        if self.user:
            return self.user.username
        return _("Pupil") if self.is_pupil else _("Guest")

    @property
    def is_guest(self) -> bool:
        return self.user_id is None and not self.is_pupil

    @property
    def is_deleted(self) -> bool:
        return self.is_guest and self.guest_tag is None

    @property
    def preferences(self) -> dict[str, Any]:
        """The fields that a new account takes over from a guest."""
        return {
            "time_zone": self.time_zone,
            "plays_overtime": self.plays_overtime,
            "large_tiles": self.large_tiles,
        }

    def note_visit(self) -> None:
        if self.seen_at + SEEN_EVERY <= (now := timezone.now()):
            Player.objects.filter(pk=self.pk).update(seen_at=now)
