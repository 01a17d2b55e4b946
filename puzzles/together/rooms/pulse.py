"""The one query that tells a page whether anything in its room has changed."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import F, Func, IntegerField, OuterRef, Subquery

from puzzles.core.models import Move
from puzzles.together.rooms.models import AWAY_AFTER, Seat


def _total(function: str, field: str) -> Func:
    """An aggregate over a whole subquery. `Count` or `Sum` would add a GROUP BY."""
    return Func(F(field), function=function, output_field=IntegerField())


_MOVES = Move.objects.filter(round__puzzle=OuterRef("room__heat__puzzle"))
_SEATS = Seat.objects.select_related("room__heat").annotate(
    moves=Subquery(_MOVES.values(count=_total("COUNT", "round")))
)
_NEIGHBOURS = Seat.objects.filter(room=OuterRef("room")).values(ids=_total("SUM", "pk"))


class Pulse(NamedTuple):
    seat: Seat
    # How many moves the room's latest round holds.
    moves: int
    # Changes when anyone goes away or comes back.
    presence: int
    now: datetime

    @property
    def token(self) -> str:
        """The same for every seat of a room, for as long as there is no news."""
        room = self.seat.room
        return f"{room.version}-{room.phase(self.now)}-{self.moves}-{self.presence}"


def take_pulse(now: datetime, **which_seat: object) -> Pulse | None:
    presence = Subquery(_NEIGHBOURS.filter(seen_at__gt=now - AWAY_AFTER))
    for seat in _SEATS.annotate(presence=presence).filter(**which_seat):
        return Pulse(seat, seat.moves, seat.presence or 0, now)
    return None
