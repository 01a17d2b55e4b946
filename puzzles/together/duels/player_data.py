from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest

from puzzles.accounts.models import Player
from puzzles.accounts.player_data import Expired, PlayerData, register
from puzzles.accounts.visitors import Visitor
from puzzles.core.kinds import UNPLAYED_FOR
from puzzles.core.models import Puzzle, Round
from puzzles.together.duels.kind import DUEL
from puzzles.together.duels.models import Duel, Nickname
from puzzles.together.duels.nicknames import nickname_of


@register
class DuelData(PlayerData):
    models = ("duels.Duel", "duels.Nickname")

    def nicknames(self, guest: Player) -> list[str]:
        return [nickname_of(guest)]

    def adopt(self, guest: Player, player: Player, request: HttpRequest) -> None:
        # One person held both seats. They keep one, with one round, and the other is free again.
        Duel.objects.of(guest).of(player).update(
            challenger=player, opponent=None, accepted=False, rematch_of=None
        )
        Duel.objects.filter(challenger=guest).update(challenger=player)
        Duel.objects.filter(opponent=guest).update(opponent=player)
        # Their opponents know them by their nickname. An account that has one keeps its own.
        if name := nickname_of(guest):
            Nickname.objects.get_or_create(player=player, defaults={"name": name})

    def export(self, player: Player, visitor: Visitor) -> dict[str, Any]:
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

    def before_delete(self, player: Player, stand_in: Callable[[], Player], name: str) -> None:
        """A duel that both have played stays in the other's record."""
        rivals = Round.objects.filter(puzzle=OuterRef("puzzle")).exclude(player=player)
        contested = player.rounds.filter(Exists(rivals), puzzle__kind=DUEL.name)
        if contested.exists():
            duels = Duel.objects.filter(puzzle__in=contested.values("puzzle"))
            duels.filter(challenger=player).update(challenger=stand_in())
            duels.filter(opponent=player).update(opponent=stand_in())
            contested.update(player=stand_in())
            Nickname.objects.create(player=stand_in(), name=name)

    def kept_players(self, gone: QuerySet[Player]) -> Q:
        duels, player = _duels_to_keep(gone), OuterRef("pk")
        return Q(Exists(duels.filter(challenger=player)) | Exists(duels.filter(opponent=player)))

    def kept_rounds(self, gone: QuerySet[Player]) -> Q:
        return Q(Exists(_duels_to_keep(gone).filter(puzzle=OuterRef("puzzle"))))

    def expired(self, now: datetime) -> Iterator[Expired]:
        """With both seats empty, a duel goes with its puzzle."""
        empty = Duel.objects.filter(puzzle=OuterRef("pk"), challenger=None, opponent=None)
        old = Puzzle.objects.filter(created_at__lt=now - UNPLAYED_FOR, rounds=None)
        yield Expired(old.filter(Exists(empty)), "puzzles")


def _duels_to_keep(gone: QuerySet[Player]) -> QuerySet[Duel]:
    """The duels with a player who can still come back."""
    return Duel.objects.filter(
        Q(~Exists(gone.filter(pk=OuterRef("challenger"))), challenger__isnull=False)
        | Q(~Exists(gone.filter(pk=OuterRef("opponent"))), opponent__isnull=False)
    )
