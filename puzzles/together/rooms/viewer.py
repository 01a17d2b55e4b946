"""A room as one seat sees it."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple, Self

from django.utils import timezone

from puzzles.core.models import Round
from puzzles.core.registry import games
from puzzles.core.state import RoundState
from puzzles.together.rooms import heats
from puzzles.together.rooms.models import Phase, Room, Seat
from puzzles.together.rooms.snapshots import RoomSnapshot, RoomStatus, room_status, snapshot_for
from puzzles.together.rooms.standings import StandingsRow


class OwnWord(NamedTuple):
    word: str
    points: int
    struck: bool
    # A censored word keeps its points, but is not shown.
    hidden: bool


@dataclass(frozen=True)
class Viewer:
    status: RoomStatus
    snapshot: RoomSnapshot

    @classmethod
    def at(cls, status: RoomStatus) -> Self:
        """The first to see that a round cannot go on ends it."""
        snapshot, room = snapshot_for(status), status.seat.room
        sheet = snapshot.sheet if snapshot.is_live else None
        if sheet and (sheet.all_have_finished or sheet.puzzle.slug not in games()):
            heats.end(room, sheet.heat, status.now)
            status = room_status(timezone.now(), pk=status.seat.pk) or status
            snapshot = snapshot_for(status)
        return cls(status, snapshot)

    @property
    def seat(self) -> Seat:
        return self.status.seat

    @property
    def room(self) -> Room:
        return self.seat.room

    @property
    def may_host(self) -> bool:
        """Whether they may start rounds."""
        return self.seat.runs_room or (self.seat.is_in and not self.snapshot.roster.has_host)

    @property
    def may_end(self) -> bool:
        """Any member of a team may end a round that has nothing left to find."""
        return self.may_host or bool(self.snapshot.sheet and self.snapshot.sheet.board_is_full)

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

    @property
    def blank_round(self) -> RoundState | None:
        """A round with no moves, from which the big screen draws the board."""
        sheet = self.snapshot.sheet
        if sheet is None or self.snapshot.phase is not Phase.PLAYING:
            return None
        return RoundState(sheet.puzzle, 1, Round(), {}, sheet.puzzle.lexicon, self.status.now)


def _milliseconds_to(moment: datetime) -> int:
    return max(0, int((moment - timezone.now()).total_seconds() * 1000))
