"""Moves a guest's rounds to the account they signed up for, or logged in to."""

from typing import Any

from django.db.models import Max
from django.dispatch import receiver

from puzzles.accounts.adoption import guest_adopted
from puzzles.accounts.models import Player


@receiver(guest_adopted)
def keep_rounds(guest: Player, player: Player, **kwargs: Any) -> None:
    both_played = player.rounds.filter(puzzle__in=guest.rounds.values("puzzle"))
    attempts = dict(both_played.values_list("puzzle").annotate(Max("attempt")))
    guest.rounds.exclude(puzzle__in=attempts).update(player=player)
    # The account's round stands. The guest's becomes a replay, or goes with the guest.
    for round_ in guest.rounds.select_related("puzzle"):
        if round_.puzzle.can_be_replayed:
            round_.player = player
            round_.attempt += attempts[round_.puzzle_id]
            round_.save(update_fields=["player", "attempt"])
