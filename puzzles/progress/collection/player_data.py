from collections.abc import Callable
from typing import Any

from django.http import HttpRequest

from puzzles.accounts.models import Player
from puzzles.accounts.player_data import PlayerData, register
from puzzles.accounts.visitors import Visitor
from puzzles.progress.collection.finds import forget


@register
class CollectionData(PlayerData):
    """There is only a cache of what the rounds hold, and it must not outlast its player."""

    models = ()

    def adopt(self, guest: Player, player: Player, request: HttpRequest) -> None:
        forget(guest)
        # Two rounds at one puzzle may be joined, or change places.
        forget(player)

    def export(self, player: Player, visitor: Visitor) -> dict[str, Any]:
        return {}

    def before_delete(self, player: Player, stand_in: Callable[[], Player], name: str) -> None:
        forget(player)
