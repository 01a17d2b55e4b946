"""What became of each daily, as the calendars mark it."""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple

from puzzles.accounts.models import Player
from puzzles.core.models import ended_unplayed, lost
from puzzles.core.registry import daily_series
from puzzles.core.stats import daily_rounds
from puzzles.core.streaks import Streak, is_in_time
from puzzles.kit import Phrase


class DayMark(NamedTuple):
    name: str
    label: str
    # An SVG path from the corner of a 16-unit square, so that marks differ by more than colour.
    glyph: str


WON = DayMark("won", Phrase("Won on the day"), "m4.5 8.3 2.5 2.5 4.5-5.3")
WON_LATER = DayMark("later", Phrase("Won later"), "m8 4.2v3.8l2.6 1.8")
LOST = DayMark("lost", Phrase("Not won"), "m5.5 5.5 5 5m0-5-5 5")
IN_PLAY = DayMark("open", Phrase("In play"), "m4.5 8h.1m3.4 0h.1m3.4 0h.1")
FORGIVEN = DayMark("forgiven", Phrase("Forgiven"), "m8 11.5-3-3a2 2 0 0 1 3-2.7 2 2 0 0 1 3 2.7z")
SEEN = DayMark("seen", Phrase("Answers seen"), "m3.5 8q4.5-6 9 0-4.5 6-9 0m4.5 0h.1")
UNPLAYED = DayMark("unplayed", Phrase("Not played"), "")
LEGEND = (WON, WON_LATER, LOST, IN_PLAY, FORGIVEN, SEEN)


@dataclass(frozen=True)
class DailyHistory:
    """One player's dailies in one game, over a stretch of dates."""

    forgiven: frozenset[date]
    results: dict[date, DayMark] = field(default_factory=dict)
    scores: dict[date, int] = field(default_factory=dict)

    @property
    def wins(self) -> int:
        return sum(mark in (WON, WON_LATER) for mark in self.results.values())

    def marks(self, day: date) -> list[DayMark]:
        """A forgiven day may have a result too: it was lost, or it was played afterwards."""
        marks = [FORGIVEN] if day in self.forgiven else []
        return [*marks, self.results[day]] if day in self.results else marks


def daily_history(
    player: Player | None, key: str, streak: Streak, start: date, end: date, now: datetime
) -> DailyHistory:
    """In the series of dailies that has this key."""
    history, series = DailyHistory(streak.forgiven), daily_series()[key]
    if player is None:
        return history
    rows = (
        daily_rounds(player, start, end)
        .filter(puzzle__slug=series.game.slug, puzzle__series_name=series.name)
        .annotate(is_lost=lost(now), seen=ended_unplayed())
        .values_list("puzzle__date", "score", "started_on", "won_on", "is_lost", "seen")
    )
    for day, score, started_on, won_on, is_lost, seen in rows:
        assert day
        history.results[day] = SEEN if seen else _result(day, started_on, won_on, bool(is_lost))
        if not seen:
            history.scores[day] = score
    return history


def _result(day: date, started_on: date, won_on: date | None, is_lost: bool) -> DayMark:
    if won_on is None:
        return LOST if is_lost else IN_PLAY
    return WON if started_on == day and is_in_time(day, won_on) else WON_LATER
