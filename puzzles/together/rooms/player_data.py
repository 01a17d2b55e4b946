from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from puzzles.accounts.models import Player
from puzzles.accounts.player_data import Expired, PlayerData, register
from puzzles.accounts.visitors import Visitor
from puzzles.core.models import Round
from puzzles.together.rooms.models import DELETED_AFTER, Heat, Room, Seat
from puzzles.together.rooms.standings import finished_sheets, forget_scores


@register
class RoomData(PlayerData):
    models = ("rooms.Seat",)

    def nicknames(self, guest: Player) -> list[str]:
        return [seat.nickname for seat in guest.seats.all()]

    def adopt(self, guest: Player, player: Player, request: HttpRequest) -> None:
        for seat in guest.seats.select_related("room"):
            if other := player.seats.filter(room=seat.room).first():
                seat = _merge(other, seat)
                forget_scores(seat.room)
            seat.player = player
            seat.save()
            seat.room.save_change()

    def export(self, player: Player, visitor: Visitor) -> dict[str, Any]:
        now = timezone.now()
        return {
            "rooms": [
                {
                    "code": seat.room.code,
                    "nickname": seat.nickname or None,
                    "joined_at": seat.joined_at.isoformat(),
                    "last_seen_at": seat.seen_at.isoformat(),
                    "status": seat.status,
                    "made_room": seat.made_room,
                    "results": [
                        {
                            "round": sheet.heat.number,
                            "game": sheet.puzzle.slug,
                            "scoring": sheet.heat.scoring,
                            "place": row.place,
                            "points": row.points,
                        }
                        for sheet in finished_sheets(seat.room, now)
                        for row in sheet.rows
                        if row.seat == seat
                    ],
                }
                for seat in player.seats.select_related("room").order_by("joined_at", "pk")
            ]
        }

    def before_delete(self, player: Player, stand_in: Callable[[], Player], name: str) -> None:
        """Others' places, struck words and team lists rest on their rounds, which stay, unnamed."""
        for seat in player.seats.select_related("room"):
            room, rounds = seat.room, player.rounds.filter(puzzle__heat__room=seat.room)
            others = room.seats.exclude(pk=seat.pk).select_related("player")
            if not room.for_pupils and all(other.player.is_deleted for other in others):
                room.delete()
                continue
            if rounds.exists():
                rounds.update(player=stand_in())
                seat.player, seat.nickname = stand_in(), name
                seat.status = seat.status if seat.is_removed else Seat.Status.LEFT
                seat.hosts = seat.acting_host = False
                seat.save()
            room.save_change()

    def kept_players(self, gone: QuerySet[Player]) -> Q:
        in_use = Q(room__active_at__gte=timezone.now() - DELETED_AFTER)
        seats = Seat.objects.filter(in_use | Q(room__for_pupils=True))
        return Q(Exists(seats.filter(player=OuterRef("pk"))))

    def kept_rounds(self, gone: QuerySet[Player]) -> Q:
        in_use = Q(room__active_at__gte=timezone.now() - DELETED_AFTER)
        heats = Heat.objects.filter(in_use | Q(room__for_pupils=True))
        return Q(Exists(heats.filter(puzzle=OuterRef("puzzle"))))

    def expired(self, now: datetime) -> Iterator[Expired]:
        rooms = Room.objects.filter(active_at__lt=now - DELETED_AFTER, for_pupils=False)
        # From the leaves up, or one row could take thousands with it.
        yield Expired(Round.objects.filter(puzzle__heat__room__in=rooms))
        yield Expired(Heat.objects.filter(room__in=rooms), batch=5)
        yield Expired(rooms, "rooms", batch=1)


def _merge(*seats: Seat) -> Seat:
    """One person held two seats. They keep the one that plays, and the rights and bans of both."""
    kept, spare = sorted(seats, key=lambda seat: (not seat.is_in, not seat.plays))
    kept.hosts |= spare.hosts
    kept.made_room |= spare.made_room
    if spare.is_removed and not kept.made_room:
        kept.status, kept.removed_at = Seat.Status.REMOVED, spare.removed_at
    spare.delete()
    return kept
