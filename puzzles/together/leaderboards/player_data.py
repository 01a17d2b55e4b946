from typing import Any

from django.http import HttpRequest

from puzzles.accounts.models import Player
from puzzles.accounts.player_data import PlayerData, register
from puzzles.accounts.visitors import Visitor
from puzzles.screening.spoilers import NameFilter
from puzzles.together.leaderboards.groups import named_groups
from puzzles.together.leaderboards.models import Profile


@register
class LeaderboardData(PlayerData):
    models = ("leaderboards.Profile", "leaderboards.Membership")

    def adopt(self, guest: Player, player: Player, request: HttpRequest) -> None:
        """Only an account has rows here."""

    def export(self, player: Player, visitor: Visitor) -> dict[str, Any]:
        groups = named_groups(player, NameFilter(visitor))
        joined = dict(player.memberships.values_list("group", "joined_at"))
        names = Profile.objects.filter(player=player).values_list("name", flat=True)
        return {
            "public_name": names.first(),
            "groups": [
                {"name": name, "joined_at": joined[group.pk].isoformat()} for group, name in groups
            ],
        }
