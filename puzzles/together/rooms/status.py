"""Whether anything has changed in a room. A process asks the database for all of its pages."""

import re
from datetime import datetime, timedelta
from functools import lru_cache
from typing import NamedTuple
from uuid import UUID

from django.core.cache import caches
from django.db.models import Expression, F, Func, IntegerField, OuterRef, Subquery
from django.db.models.functions import Length

from puzzles.core.models import Move, Round
from puzzles.together.rooms.models import AWAY_AFTER, Room, Seat

# How long one reading of a room answers its polls.
FRESH_FOR = timedelta(seconds=0.5)
# How many rooms a process keeps in memory.
MAX_CACHED = 128
MAX_CACHED_SEATS = 8192
_VERSION_AND_MOVES = re.compile(r"([0-9]{1,12})-[a-z]+-([0-9]{1,12})-")


class RoomStatus(NamedTuple):
    """A room, and enough about it to tell whether anything has changed."""

    room: Room
    # How many moves the room's latest round holds.
    moves: int
    # Grows when a word arrives too late for that round.
    late_letters: int
    # Changes when anyone goes away or comes back.
    presence: int
    now: datetime

    @property
    def token(self) -> str:
        """The same in every process, for as long as nothing changes."""
        room, phase = self.room, self.room.phase(self.now)
        return f"{room.version}-{phase}-{self.moves}-{self.late_letters}-{self.presence}"

    def is_as_new_as(self, token: str) -> bool:
        """A page may have had its token from another process, such as after its host's tap."""
        seen = _VERSION_AND_MOVES.match(token)
        return bool(seen and (self.room.version, self.moves) >= (int(seen[1]), int(seen[2])))


def _total(function: str, of: F | Expression) -> Func:
    """An aggregate over a whole subquery. `Count` or `Sum` would add a GROUP BY."""
    return Func(of, function=function, output_field=IntegerField())


_MOVES = Move.objects.filter(round__puzzle=OuterRef("heat__puzzle"))
_ROUNDS = Round.objects.filter(puzzle=OuterRef("heat__puzzle"))
_ROOMS = Room.objects.select_related("heat").annotate(
    moves=Subquery(_MOVES.values(count=_total("COUNT", F("round")))),
    late_letters=Subquery(_ROUNDS.values(letters=_total("SUM", Length("late_words")))),
)
_SEAT_IDS = Seat.objects.filter(room=OuterRef("pk")).values(ids=_total("SUM", F("pk")))


def read_status(code: str, now: datetime) -> RoomStatus | None:
    """From the database, in one query. None if the room has been deleted."""
    presence = Subquery(_SEAT_IDS.filter(seen_at__gt=now - AWAY_AFTER))
    for room in _ROOMS.annotate(presence=presence).filter(code=code):
        status = RoomStatus(room, room.moves, room.late_letters or 0, room.presence or 0, now)
        caches["room_status"].set(code, status)
        return status
    return None


def recent_status(code: str, now: datetime) -> RoomStatus | None:
    """This process's last reading, unless it is old or the clock has since changed the phase."""
    last: RoomStatus | None = caches["room_status"].get(code)
    if last is None or abs(now - last.now) >= FRESH_FOR:
        return None
    return last._replace(now=now) if last.room.phase(now) is last.room.phase(last.now) else None


def room_code_for(seat_key: UUID) -> str:
    """Empty if there is no such seat."""
    try:
        return _room_code_for(seat_key)
    except Room.DoesNotExist:
        return ""


@lru_cache(maxsize=MAX_CACHED_SEATS)
def _room_code_for(seat_key: UUID) -> str:
    """A seat never moves. A wrong key raises, and so takes no place in the cache."""
    return Room.objects.values_list("code", flat=True).get(seats__key=seat_key)
