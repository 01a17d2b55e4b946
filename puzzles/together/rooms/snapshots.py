"""What all the pages of a room show at one moment. Each process works it out once."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, lru_cache
from typing import NamedTuple
from uuid import UUID, uuid4

from django.core.cache import caches
from django.template.loader import render_to_string
from django.utils.translation import get_language

from lexicon.live import current_lexicon
from puzzles.core.models import Puzzle, Round
from puzzles.core.state import RoundState
from puzzles.together.rooms.highlights import Highlights
from puzzles.together.rooms.models import Heat, Phase, Room, Seat
from puzzles.together.rooms.standings import Scoresheet, StandingsRow, running_table
from puzzles.together.rooms.status import MAX_CACHED, RoomStatus


@dataclass(frozen=True)
class Roster:
    """Who is in a room. It changes far less often than the scores do."""

    room: Room
    now: datetime

    @cached_property
    def seats(self) -> list[Seat]:
        return list(self.room.seats.order_by("pk"))

    def find(self, **fields: object) -> Seat | None:
        """The seat with these values, if its owner is in the room."""
        seats = self.seats
        for name, value in fields.items():
            seats = [seat for seat in seats if getattr(seat, name) == value]
        return next((seat for seat in seats if seat.is_in), None)

    @cached_property
    def players(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_in and seat.plays]

    @property
    def screens(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_in and not (seat.plays or seat.runs_room)]

    @property
    def removed(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_removed and not seat.player.is_deleted]

    @cached_property
    def here(self) -> set[int]:
        """The ids of the seats whose pages are open."""
        return {seat.pk for seat in self.seats if seat.is_here(self.now)}

    @cached_property
    def has_host(self) -> bool:
        """If not, anyone in the room may carry on."""
        return any(seat.runs_room and seat.pk in self.here for seat in self.seats)


@dataclass(frozen=True)
class RoomSnapshot:
    room: Room
    # The round that it shows: the room's latest, but for the page of an earlier one.
    heat: Heat | None
    roster: Roster
    now: datetime
    id: UUID = field(default_factory=uuid4, init=False)

    @property
    def cache_key(self) -> str:
        """For `{% cache %}`, round HTML with nothing of one visitor's, such as a CSRF token."""
        return f"{self.id}-{get_language()}"

    @property
    def phase(self) -> Phase:
        return self.heat.phase(self.now) if self.heat else Phase.LOBBY

    @property
    def is_live(self) -> bool:
        return self.phase in (Phase.COUNTDOWN, Phase.PLAYING)

    @cached_property
    def sheet(self) -> Scoresheet | None:
        if (heat := self.heat) is None:
            return None
        puzzle = _puzzle(heat.puzzle_id, heat.starts_at)
        return Scoresheet(heat, puzzle, self.roster.seats, self.now)

    @cached_property
    def highlights(self) -> Highlights | None:
        return Highlights(self.sheet) if self.sheet else None

    @cached_property
    def finished_heats(self) -> list[Heat]:
        """The latest first."""
        heats = self.room.heats.filter(closes_at__lte=self.now).order_by("-number")
        return list(heats.select_related("puzzle").defer("puzzle__stored_board"))

    @cached_property
    def running_table(self) -> list[StandingsRow]:
        return running_table(self.room, self.now) if self.heat and self.heat.number > 1 else []

    @property
    def blank_round(self) -> RoundState | None:
        """A round with no moves, from which anyone's board can be drawn once play has begun."""
        if (sheet := self.sheet) is None or self.phase is not Phase.PLAYING:
            return None
        round_ = Round(deadline=sheet.heat.deadline, closes_at=sheet.heat.closes_at)
        return RoundState(sheet.puzzle, 1, round_, {}, sheet.puzzle.lexicon, self.now)

    def render(self, part: str, *, manages: bool = False) -> str:
        """A partial of live_parts.html. It is the same for all, but for a host's buttons."""
        context = {"snapshot": self, "roster": self.roster, "sheet": self.sheet, "manages": manages}
        template = f"rooms/live_parts.html#{part}"
        return self.cached(f"{part}-{manages}", lambda: render_to_string(template, context))

    def cached(self, name: str, render: Callable[[], str]) -> str:
        """What `{% cache %}` does in a template."""
        return str(caches["template_fragments"].get_or_set(f"{name}-{self.cache_key}", render))


class _Cached(NamedTuple):
    roster_key: object
    snapshot_key: object
    snapshot: RoomSnapshot


# By each room's code.
_cache: dict[str, _Cached] = {}


def snapshot_for(status: RoomStatus) -> RoomSnapshot:
    room = status.room
    roster_key = (room.created_at, room.version, status.presence)
    snapshot_key = (status.token, id(current_lexicon()))
    roster = Roster(room, status.now)
    if (last := _cache.get(room.code)) and last.roster_key == roster_key:
        if last.snapshot_key == snapshot_key:
            return last.snapshot
        roster = last.snapshot.roster
    snapshot = RoomSnapshot(room, room.heat, roster, status.now)
    if len(_cache) >= MAX_CACHED:
        _cache.clear()
    _cache[room.code] = _Cached(roster_key, snapshot_key, snapshot)
    return snapshot


@lru_cache(maxsize=MAX_CACHED)
def _puzzle(pk: int, starts_at: datetime) -> Puzzle:
    """A board never changes. The time tells it from an earlier one that had the same id."""
    return Puzzle.objects.get(pk=pk)
