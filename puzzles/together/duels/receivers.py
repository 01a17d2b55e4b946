"""Keeps duels in step with what happens to a player and their rounds."""

from typing import Any

from django.db import transaction
from django.db.models.signals import pre_save
from django.dispatch import receiver
from django.utils.translation import gettext as _

from puzzles.accounts.adoption import guest_adopted
from puzzles.accounts.export import data_requested
from puzzles.accounts.models import Player
from puzzles.core.access import NotServed
from puzzles.core.models import Round
from puzzles.together.duels.kind import DUEL
from puzzles.together.duels.models import Duel, Nickname
from puzzles.together.duels.nicknames import nickname_of


@receiver(pre_save, sender=Round)
def hold_seat(instance: Round, **kwargs: Any) -> None:
    """The lock keeps a round from starting just as its seat is freed, or its duel cancelled."""
    if instance.pk is None and instance.puzzle.kind == DUEL.name:
        with transaction.atomic(savepoint=False):
            duel = Duel.objects.select_for_update().get(puzzle=instance.puzzle)
        if duel.cancelled or not duel.seats(instance.player):
            raise NotServed(_("You are no longer in this duel."))


@receiver(guest_adopted)
def keep_seats(guest: Player, player: Player, **kwargs: Any) -> None:
    # One person held both seats. They keep one, with one round, and the other is free again.
    Duel.objects.of(guest).of(player).update(
        challenger=player, opponent=None, accepted=False, rematch_of=None
    )
    Duel.objects.filter(challenger=guest).update(challenger=player)
    Duel.objects.filter(opponent=guest).update(opponent=player)


@receiver(guest_adopted)
def keep_nickname(guest: Player, player: Player, **kwargs: Any) -> None:
    """Their opponents know them by it. An account that has one already keeps its own."""
    if name := nickname_of(guest):
        Nickname.objects.get_or_create(player=player, defaults={"name": name})


@receiver(data_requested)
def export_duels(player: Player, **kwargs: Any) -> dict[str, Any]:
    duels = Duel.objects.of(player).select_related("puzzle").order_by("created_at", "pk")
    return {
        "nickname": nickname_of(player) or None,
        "duels": [
            {
                "address": duel.get_absolute_url(),
                "created_at": duel.created_at.isoformat(),
                "seat": "challenger" if duel.challenger_id == player.pk else "opponent",
                "accepted": duel.accepted,
                "cancelled": duel.cancelled,
            }
            for duel in duels
        ],
    }
