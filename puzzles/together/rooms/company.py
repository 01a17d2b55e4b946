"""Who is in a room. It changes far less often than the scores do."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from puzzles.together.rooms.models import Room, Seat


@dataclass(frozen=True)
class Company:
    room: Room
    now: datetime

    @cached_property
    def seats(self) -> list[Seat]:
        return list(self.room.seats.order_by("pk"))

    @cached_property
    def players(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_in and seat.plays]

    @property
    def screens(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_in and not (seat.plays or seat.runs_room)]

    @property
    def removed(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_removed]

    @cached_property
    def here(self) -> set[int]:
        """The ids of the seats whose pages are open."""
        return {seat.pk for seat in self.seats if seat.is_here(self.now)}

    @cached_property
    def has_host(self) -> bool:
        """If not, anyone in the room may carry on."""
        return any(seat.runs_room and seat.pk in self.here for seat in self.seats)
