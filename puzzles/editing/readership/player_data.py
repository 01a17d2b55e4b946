from datetime import UTC, datetime, time
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest

from puzzles.accounts.models import Player
from puzzles.accounts.player_data import PlayerData, register
from puzzles.accounts.visitors import Visitor
from puzzles.core.streaks import ONE_DAY
from puzzles.editing.readership.counting import counted_rounds
from puzzles.editing.readership.totals import figures_for, first_open_day

# On the request of a login: what the guest and the account added to the open days before it.
SHARE_BEFORE_LOGIN = "share_before_login"


@register
class ReadershipData(PlayerData):
    """Stores nothing about a player, but must see their rounds before they move or go."""

    models = ()

    def adopt(self, guest: Player, player: Player, request: HttpRequest) -> None:
        """receivers.py does the rest, once the rounds have moved."""
        vars(request)[SHARE_BEFORE_LOGIN] = figures_for(guest, player)

    def export(self, player: Player, visitor: Visitor) -> dict[str, Any]:
        return {}

    def kept_rounds(self, gone: QuerySet[Player]) -> Q:
        """A reader of an open day keeps every round until they go, when receivers.py counts all."""
        opens = first_open_day()
        recent = counted_rounds().filter(
            player=OuterRef("player"),
            started_on__gte=opens,
            # True in any time zone. It lets an index pass over their older rounds.
            started_at__gte=datetime.combine(opens - ONE_DAY, time.min, UTC),
        )
        return Q(Exists(recent))
