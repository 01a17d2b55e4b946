"""Keeps duels in step with what happens to a player."""

from typing import Any

from django.dispatch import receiver

from puzzles.accounts.adoption import guest_adopted
from puzzles.accounts.export import data_requested
from puzzles.accounts.models import Player
from puzzles.together.duels.models import Duel


@receiver(guest_adopted)
def keep_seats(guest: Player, player: Player, **kwargs: Any) -> None:
    # One person held both seats. They keep one, with one round, and the other is free again.
    Duel.objects.of(guest).of(player).update(
        challenger=player, opponent=None, accepted=False, rematch_of=None
    )
    Duel.objects.filter(challenger=guest).update(challenger=player)
    Duel.objects.filter(opponent=guest).update(opponent=player)


@receiver(data_requested)
def export_duels(player: Player, **kwargs: Any) -> dict[str, Any]:
    duels = Duel.objects.of(player).select_related("puzzle").order_by("created_at")
    return {
        "duels": [
            {
                "address": duel.get_absolute_url(),
                "created_at": duel.created_at.isoformat(),
                "seat": "challenger" if duel.challenger_id == player.pk else "opponent",
                "accepted": duel.accepted,
            }
            for duel in duels
        ]
    }
