from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from puzzles.accounts.adoption import guest_adopted
from puzzles.accounts.models import Player
from puzzles.editing.readership.player_data import SHARE_BEFORE_LOGIN
from puzzles.editing.readership.totals import add_back, add_back_after_moving, figures_for


@receiver(pre_delete, sender=Player)
def keep_figures_of_deleted_player(instance: Player, **kwargs: Any) -> None:
    # Most that clean-up deletes have no rounds left.
    if instance.rounds.exists():
        add_back(figures_for(instance))


@receiver(guest_adopted)
def keep_figures_from_before_login(player: Player, request: HttpRequest, **kwargs: Any) -> None:
    add_back_after_moving(vars(request).pop(SHARE_BEFORE_LOGIN), player)
