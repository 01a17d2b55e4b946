"""What all the pages of a room show at one moment. Each process works it out once."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from django.db.models import Expression, F, Func, IntegerField, OuterRef, Subquery
from django.db.models.functions import Length
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from lexicon.live import current_lexicon
from puzzles.core.models import Move, Puzzle, Round
from puzzles.together.rooms.highlights import Highlights
from puzzles.together.rooms.models import AWAY_AFTER, Heat, Phase, Room, Seat
from puzzles.together.rooms.standings import Scoresheet, StandingsRow, running_table

MAX_CACHED = 64


class RoomStatus(NamedTuple):
    """A seat, and enough about its room to tell whether anything has changed."""

    seat: Seat
    # How many moves the room's latest round holds.
    moves: int
    # Grows when a word arrives too late for that round.
    late_letters: int
    # Changes when anyone goes away or comes back.
    presence: int
    now: datetime

    @property
    def token(self) -> str:
        """The same for every seat of a room, for as long as nothing changes."""
        room, phase = self.seat.room, self.seat.room.phase(self.now)
        return f"{room.version}-{phase}-{self.moves}-{self.late_letters}-{self.presence}"


def _total(function: str, of: F | Expression) -> Func:
    """An aggregate over a whole subquery. `Count` or `Sum` would add a GROUP BY."""
    return Func(of, function=function, output_field=IntegerField())


_MOVES = Move.objects.filter(round__puzzle=OuterRef("room__heat__puzzle"))
_ROUNDS = Round.objects.filter(puzzle=OuterRef("room__heat__puzzle"))
_SEATS = Seat.objects.select_related("room__heat").annotate(
    moves=Subquery(_MOVES.values(count=_total("COUNT", F("round")))),
    late_letters=Subquery(_ROUNDS.values(letters=_total("SUM", Length("late_words")))),
)
_SEAT_IDS = Seat.objects.filter(room=OuterRef("room")).values(ids=_total("SUM", F("pk")))


def room_status(now: datetime, **which_seat: object) -> RoomStatus | None:
    """One query, since every page asks for it once a second."""
    presence = Subquery(_SEAT_IDS.filter(seen_at__gt=now - AWAY_AFTER))
    for seat in _SEATS.annotate(presence=presence).filter(**which_seat):
        return RoomStatus(seat, seat.moves, seat.late_letters or 0, seat.presence or 0, now)
    return None


@dataclass(frozen=True)
class Roster:
    """Who is in a room. It changes far less often than the scores do."""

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
    _rendered: dict[tuple[Any, ...], SafeString] = field(default_factory=dict, init=False)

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

    def render(self, part: str, *, manages: bool = False) -> SafeString:
        """A partial of live_parts.html. It is the same for all, but for a host's buttons."""
        key = (part, manages, get_language())
        if key not in self._rendered:
            context = {
                "snapshot": self,
                "roster": self.roster,
                "sheet": self.sheet,
                "manages": manages,
            }
            html = render_to_string(f"rooms/live_parts.html#{part}", context)
            self._rendered[key] = mark_safe(html)
        return self._rendered[key]


class _Cached(NamedTuple):
    roster_key: object
    snapshot_key: object
    snapshot: RoomSnapshot


# By each room's code.
_cache: dict[str, _Cached] = {}


def snapshot_for(status: RoomStatus) -> RoomSnapshot:
    room = status.seat.room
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
