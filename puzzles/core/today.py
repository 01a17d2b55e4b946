"""How far a player is in one day's dailies, and which to play next."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any

from django.utils import timezone

from puzzles.accounts.visitors import Visitor
from puzzles.core.models import Round
from puzzles.core.registry import games
from puzzles.core.stats import daily_rounds, streaks
from puzzles.core.streaks import ONE_DAY, Streak
from puzzles.kit import Game


@dataclass(frozen=True)
class Daily:
    """How far a player is in one game's daily."""

    game: Game[Any]
    round: Round | None
    streak: Streak

    @property
    def status(self) -> str:
        if self.round is None:
            return "new"
        if self.round.won:
            return "won"
        return "ended" if self.round.is_over(timezone.now()) else "open"

    @property
    def is_done(self) -> bool:
        """A round that is won is done, though its player may go on finding words."""
        return self.status in ("won", "ended")

    @property
    def action(self) -> str:
        if self.round is None:
            return "Play"
        return "See result" if self.round.is_over(timezone.now()) else "Continue"


def rounds_on(visitor: Visitor, day: date) -> dict[str, Round]:
    """The visitor's first try at each game's daily of one date."""
    player = visitor.player
    played = daily_rounds(player, day, day).select_related("puzzle") if player else []
    return {round_.puzzle.slug: round_ for round_ in played}


def todays_dailies(visitor: Visitor) -> dict[str, Daily]:
    rounds, streak = rounds_on(visitor, visitor.today), streaks(visitor, timezone.now())
    return {slug: Daily(game, rounds.get(slug), streak[slug]) for slug, game in games().items()}


def next_daily(dailies: Mapping[str, Daily], start: str) -> Daily | None:
    """The first unplayed daily, or else unfinished one, going round the games from `start`."""
    ring = list(dailies.values())
    place = list(dailies).index(start)
    left = [daily for daily in ring[place:] + ring[:place] if not daily.is_done]
    return min(left, key=lambda daily: daily.round is not None, default=None)


def next_midnight(visitor: Visitor) -> datetime:
    return datetime.combine(visitor.today + ONE_DAY, time.min, visitor.zone)
