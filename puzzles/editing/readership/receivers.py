from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone

from puzzles.accounts.adoption import guest_adopted
from puzzles.accounts.models import Player
from puzzles.editing.readership.models import Figures
from puzzles.editing.readership.player_data import SHARE_BEFORE_LOGIN
from puzzles.editing.readership.totals import add_back, share_of


@receiver(pre_delete, sender=Player)
def keep_figures_of_deleted_player(instance: Player, **kwargs: Any) -> None:
    # Most that clean-up deletes have no rounds left.
    if instance.rounds.exists():
        add_back(share_of(instance))


@receiver(guest_adopted)
def keep_figures_from_before_login(player: Player, request: HttpRequest, **kwargs: Any) -> None:
    """Today's are left to change: the guest and the account have turned out to be one reader."""
    if before := vars(request).pop(SHARE_BEFORE_LOGIN):
        after, today = share_of(player), timezone.localdate()
        add_back(
            {
                key: before.get(key, Figures()).minus(after.get(key, Figures()))
                for key in before.keys() | after.keys()
                if key[0] < today
            }
        )
