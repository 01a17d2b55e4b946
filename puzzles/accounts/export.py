"""Gathers all that is stored about a player."""

from typing import Any, cast

from allauth.account.models import EmailAddress
from django.dispatch import Signal
from django.utils import timezone

from puzzles.accounts.models import Player
from puzzles.accounts.sso.connections import describe_connections
from puzzles.accounts.visitors import Visitor

FORMAT = 1

# Sent with `player` and their `visitor`. Each app returns what it stores, as a dict by heading.
data_requested = Signal()


def everything_about(visitor: Visitor) -> dict[str, Any]:
    player = visitor.ensure_player() if visitor.user else visitor.player
    data = {"format": FORMAT, "exported_at": timezone.now()}
    if player:
        for _, part in data_requested.send(Player, player=player, visitor=visitor):
            data |= cast("dict[str, Any]", part)
    return data


def describe_player(player: Player, **kwargs: Any) -> dict[str, Any]:
    user = player.user
    account = user and {
        "username": user.username,
        "first_name": user.first_name,
        "last_name": user.last_name,
        "emails": sorted(
            {user.email, *EmailAddress.objects.filter(user=user).values_list("email", flat=True)}
            - {""}
        ),
        "joined_at": user.date_joined,
        "last_login_at": user.last_login,
        "roles": [group.name for group in user.groups.all()],
        "single_sign_on": describe_connections(user),
    }
    return {
        "account": account,
        "player": {
            "created_at": player.created_at,
            "time_zone": player.time_zone,
            "plays_overtime": player.plays_overtime,
        },
    }
