"""A room as one seat sees it."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple, Self

from django.utils import timezone

from puzzles.core.registry import games
from puzzles.together.rooms import heats
from puzzles.together.rooms.models import Room, Seat
from puzzles.together.rooms.snapshots import RoomSnapshot, snapshot_for
from puzzles.together.rooms.standings import StandingsRow
from puzzles.together.rooms.status import RoomStatus, read_status


class OwnWord(NamedTuple):
    word: str
    points: int
    struck: bool
    # A censored word keeps its points, but is not shown.
    hidden: bool


@dataclass(frozen=True)
class Viewer:
    seat: Seat
    status: RoomStatus
    snapshot: RoomSnapshot

    @classmethod
    def at(cls, status: RoomStatus | None, **which_seat: object) -> Self | None:
        """None unless they are in the room. The first to see that a round cannot go on ends it."""
        if status is None:
            return None
        snapshot = snapshot_for(status)
        sheet = snapshot.sheet if snapshot.is_live else None
        if sheet and (sheet.all_have_finished or sheet.puzzle.slug not in games()):
            heats.end(status.room, sheet.heat, status.now)
            status = read_status(status.room.code, timezone.now()) or status
            snapshot = snapshot_for(status)
        seat = snapshot.roster.find(**which_seat)
        return cls(seat, status, snapshot) if seat else None

    @property
    def room(self) -> Room:
        return self.status.room

    @property
    def is_pupil(self) -> bool:
        """In a room for pupils, everyone else is a host."""
        return self.room.for_pupils and not self.seat.runs_room

    @property
    def may_host(self) -> bool:
        """Whether they may start rounds."""
        return self.seat.runs_room or not (self.is_pupil or self.snapshot.roster.has_host)

    @property
    def may_end(self) -> bool:
        """Any member of a team but a pupil may end a round that has nothing left to find."""
        sheet = self.snapshot.sheet
        return self.may_host or bool(sheet and sheet.board_is_full and not self.is_pupil)

    @property
    def seat_state(self) -> str:
        """When this changes, any page of theirs is out of date."""
        return f"{self.room.heat_id}-{self.seat.status}-{self.seat.plays}"

    @property
    def page_state(self) -> str:
        """When this changes, so is any page but a board that they are playing on."""
        room, left_out = self.room, self.room.heat and self.room.heat.left_out
        powers = f"{self.may_host}-{self.seat.runs_room}"
        return f"{self.snapshot.phase}-{powers}-{room.locked}-{left_out}"

    @property
    def countdown(self) -> int | None:
        return _milliseconds_to(self.room.heat.starts_at) if self.room.heat else None

    @property
    def time_left(self) -> int | None:
        heat = self.room.heat
        return _milliseconds_to(heat.deadline) if heat and heat.deadline else None

    @cached_property
    def own_row(self) -> StandingsRow | None:
        rows = self.snapshot.sheet.rows if self.snapshot.sheet else []
        return next((row for row in rows if row.seat == self.seat), None)

    @property
    def own_words(self) -> list[OwnWord]:
        if (sheet := self.snapshot.sheet) is None:
            return []
        is_censored = sheet.puzzle.lexicon.is_censored
        words = [
            OwnWord(play.word, play.points, play.word in sheet.struck_words, is_censored(play.word))
            for play in sheet.words_of(self.seat)
        ]
        return sorted(words, key=lambda each: (each.struck, -each.points))

    @property
    def late_spellings(self) -> list[str]:
        if (sheet := self.snapshot.sheet) is None:
            return []
        lexicon, words = sheet.puzzle.lexicon, sheet.late_words_of(self.seat)
        return [lexicon.spelt(word) for word in words if not lexicon.is_censored(word)]


def _milliseconds_to(moment: datetime) -> int:
    return max(0, int((moment - timezone.now()).total_seconds() * 1000))
