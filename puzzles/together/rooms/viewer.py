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
from puzzles.together.rooms.models import Phase, Room, Scoring, Seat
from puzzles.together.rooms.pulse import Pulse, take_pulse
from puzzles.together.rooms.scene import Scene, scene_at
from puzzles.together.rooms.standings import Line


class OwnWord(NamedTuple):
    word: str
    points: int
    struck: bool


@dataclass(frozen=True)
class Viewer:
    pulse: Pulse
    scene: Scene

    @classmethod
    def at(cls, pulse: Pulse) -> Self:
        """The first to see that a round cannot go on ends it."""
        scene, room = scene_at(pulse), pulse.seat.room
        sheet = scene.sheet if scene.is_live else None
        if sheet and (sheet.all_have_finished or sheet.puzzle.slug not in games()):
            heats.end(room, sheet.heat, pulse.now)
            pulse = take_pulse(timezone.now(), pk=pulse.seat.pk) or pulse
            scene = scene_at(pulse)
        return cls(pulse, scene)

    @property
    def seat(self) -> Seat:
        return self.pulse.seat

    @property
    def room(self) -> Room:
        return self.seat.room

    @property
    def may_host(self) -> bool:
        """Whether they may start and end rounds."""
        return self.seat.runs_room or (self.seat.is_in and not self.scene.company.has_host)

    @property
    def membership(self) -> str:
        """When this changes, any page of theirs is out of date."""
        return f"{self.room.heat_id}-{self.seat.status}-{self.seat.plays}"

    @property
    def stage(self) -> str:
        """When this changes, so is any page but a board that they are playing on."""
        return f"{self.scene.phase}-{self.may_host}-{self.seat.runs_room}-{self.room.locked}"

    @property
    def countdown(self) -> int | None:
        return _milliseconds_to(self.room.heat.starts_at) if self.room.heat else None

    @property
    def time_left(self) -> int | None:
        heat = self.room.heat
        return _milliseconds_to(heat.deadline) if heat and heat.deadline else None

    @cached_property
    def line(self) -> Line | None:
        lines = self.scene.sheet.lines if self.scene.sheet else []
        return next((line for line in lines if line.seat == self.seat), None)

    @property
    def own_words(self) -> list[OwnWord]:
        if (sheet := self.scene.sheet) is None:
            return []
        strikes, lexicon = sheet.heat.way is Scoring.UNIQUE, sheet.puzzle.lexicon
        words = [
            OwnWord(play.word, play.points, strikes and sheet.finders[play.word] > 1)
            for play in sheet.words_of(self.seat)
            if not lexicon.is_censored(play.word)
        ]
        return sorted(words, key=lambda each: (each.struck, -each.points))

    @property
    def untouched(self) -> RoundState | None:
        """A round with no moves, from which the big screen draws the board."""
        sheet = self.scene.sheet
        if sheet is None or self.scene.phase is not Phase.PLAYING:
            return None
        return RoundState(sheet.puzzle, 1, Round(), {}, sheet.puzzle.lexicon, self.pulse.now)


def _milliseconds_to(moment: datetime) -> int:
    return max(0, int((moment - timezone.now()).total_seconds() * 1000))
