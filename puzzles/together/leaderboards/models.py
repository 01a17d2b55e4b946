import uuid
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from puzzles.accounts.models import Player


class Profile(models.Model):
    """An account's choice to be on the public leaderboards. Opting out deletes it."""

    player = models.OneToOneField(
        Player, models.CASCADE, primary_key=True, verbose_name=_("player")
    )
    name = models.CharField(_("public name"), max_length=24)
    # The name without case or accents, so that nobody can pass for someone else by those.
    folded_name = models.TextField(unique=True, editable=False)
    named_at = models.DateTimeField(_("named at"), default=timezone.now)

    class Meta:
        verbose_name = _("leaderboard name")
        verbose_name_plural = _("leaderboard names")

    def __str__(self) -> str:
        return self.name


class Group(models.Model):
    """Friends with a leaderboard of their own. Its longest-standing active member owns it."""

    key = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    # The secret in the link to join. Unlike the key, it can be renewed.
    invitation = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    name = models.CharField(_("group name"), max_length=40)
    created_at = models.DateTimeField(_("created at"), default=timezone.now)

    class Meta:
        verbose_name = _("players’ group")
        verbose_name_plural = _("players’ groups")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("group", args=[self.key])

    @property
    def invitation_url(self) -> str:
        return reverse("group-invitation", args=[self.invitation])

    def is_owned_by(self, player: Player) -> bool:
        return self.memberships.active().values_list("player", flat=True).first() == player.pk


class MembershipQuerySet(models.QuerySet["Membership"]):
    def active(self) -> Self:
        """Longest-standing first. A deactivated account keeps its row, in case it comes back."""
        return self.filter(player__user__is_active=True).order_by("pk")


class Membership(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    joined_at = models.DateTimeField(default=timezone.now)

    objects = MembershipQuerySet.as_manager()

    class Meta:
        verbose_name = _("membership")
        verbose_name_plural = _("memberships")
        constraints = [models.UniqueConstraint(name="one_membership", fields=["group", "player"])]

    def __str__(self) -> str:
        return gettext("%(player)s in %(group)s") % {"player": self.player, "group": self.group}
