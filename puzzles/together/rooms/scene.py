"""What all the pages of a room show at one moment. Each process works it out once."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from lexicon.live import current_lexicon
from puzzles.core.models import Puzzle
from puzzles.together.rooms.company import Company
from puzzles.together.rooms.highlights import Highlights
from puzzles.together.rooms.models import Phase, Room
from puzzles.together.rooms.pulse import Pulse
from puzzles.together.rooms.standings import Line, Sheet, running_table

MAX_REMEMBERED = 64
PODIUM_PLACES = 3
# With ties, more than three may stand on it.
MAX_ON_PODIUM = 5


@dataclass(frozen=True)
class Scene:
    room: Room
    company: Company
    now: datetime
    _rendered: dict[tuple[Any, ...], SafeString] = field(default_factory=dict)

    @property
    def phase(self) -> Phase:
        return self.room.phase(self.now)

    @property
    def is_live(self) -> bool:
        return self.phase in (Phase.COUNTDOWN, Phase.PLAYING)

    @cached_property
    def sheet(self) -> Sheet | None:
        heat, seats = self.room.heat, self.company.seats
        if heat is None:
            return None
        return Sheet(heat, _puzzle(heat.puzzle_id, heat.starts_at), seats, self.now)

    @cached_property
    def highlights(self) -> Highlights | None:
        return Highlights(self.sheet) if self.sheet else None

    @property
    def podium(self) -> list[Line]:
        lines = self.sheet.lines if self.sheet else []
        return [line for line in lines if line.points and line.place <= PODIUM_PLACES][
            :MAX_ON_PODIUM
        ]

    @cached_property
    def running_table(self) -> list[Line]:
        return running_table(self.sheet) if self.sheet and self.sheet.heat.number > 1 else []

    def render(self, part: str, *, manages: bool = False) -> SafeString:
        """A partial of parts.html. It is the same for all, but for a host's buttons."""
        key = (part, manages, get_language())
        if key not in self._rendered:
            context = {
                "scene": self,
                "company": self.company,
                "sheet": self.sheet,
                "manages": manages,
            }
            self._rendered[key] = mark_safe(render_to_string(f"rooms/parts.html#{part}", context))
        return self._rendered[key]


class _Remembered(NamedTuple):
    # What the company and the scene were made from.
    seating: object
    news: object
    scene: Scene


# By each room's code.
_latest: dict[str, _Remembered] = {}


def scene_at(pulse: Pulse) -> Scene:
    room = pulse.seat.room
    seating = (room.created_at, room.version, pulse.presence)
    news = (pulse.token, id(current_lexicon()))
    last = _latest.get(room.code)
    if last and (last.seating, last.news) == (seating, news):
        return last.scene
    company = last.scene.company if last and last.seating == seating else Company(room, pulse.now)
    scene = Scene(room, company, pulse.now)
    if len(_latest) >= MAX_REMEMBERED:
        _latest.clear()
    _latest[room.code] = _Remembered(seating, news, scene)
    return scene


@lru_cache(maxsize=MAX_REMEMBERED)
def _puzzle(pk: int, starts_at: datetime) -> Puzzle:
    """A board never changes. The time tells it from an earlier one that had the same id."""
    return Puzzle.objects.get(pk=pk)
