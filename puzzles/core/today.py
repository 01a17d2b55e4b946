"""How far a player is in one day's dailies, and which to play next."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time
from math import ceil

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from puzzles.accounts.visitors import Visitor
from puzzles.core.dealing import first_date
from puzzles.core.models import Round
from puzzles.core.registry import Series, daily_series, series_key
from puzzles.core.rounds import MIDNIGHT_GRACE
from puzzles.core.stats import daily_rounds, streaks
from puzzles.core.streaks import ONE_DAY, Streak, is_in_time


@dataclass(frozen=True)
class Daily:
    """How far a player is in one daily."""

    series: Series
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
            return pgettext("button", "Play")
        if self.round.is_over(timezone.now()):
            return _("Result")
        return _("Play on") if self.round.won else _("Continue")


def rounds_on(visitor: Visitor, day: date) -> dict[str, Round]:
    """The visitor's first try at each daily of one date, by its series' key."""
    player = visitor.player
    played = daily_rounds(player, day, day).select_related("puzzle") if player else []
    return {series_key(each.puzzle.slug, each.puzzle.series_name): each for each in played}


def todays_dailies(
    visitor: Visitor, streak: Mapping[str, Streak] | None = None
) -> dict[str, Daily]:
    """With the streaks that are given, or else with every game's."""
    rounds = rounds_on(visitor, visitor.today)
    if streak is None:
        streak = streaks(visitor, timezone.now())
    return {
        key: Daily(series, rounds.get(key), streak.get(key, Streak()))
        for key, series in daily_series().items()
    }


def next_daily(dailies: Mapping[str, Daily], start: str) -> Daily | None:
    """The first unplayed daily, or else unfinished one, going round the series from `start`."""
    ring = list(dailies.values())
    place = list(dailies).index(start)
    left = [daily for daily in ring[place:] + ring[:place] if not daily.is_done]
    return min(left, key=lambda daily: daily.round is not None, default=None)


@dataclass(frozen=True)
class DaySummary:
    """A day on which every daily is done."""

    day: date
    rounds: list[Round]
    seconds_left: int

    @property
    def wins(self) -> int:
        return sum(round_.won for round_ in self.rounds)

    @property
    def words(self) -> int:
        return sum(round_.word_count for round_ in self.rounds)

    @property
    def time_left(self) -> str:
        """As static/core/countdown.js goes on to write it."""
        hours, minutes = divmod(ceil(self.seconds_left / 60), 60)
        return (
            _("%(hours)s h %(minutes)s min") % {"hours": hours, "minutes": minutes}
            if hours
            else _("%(minutes)s min") % {"minutes": minutes}
        )


def day_summary(visitor: Visitor, dailies: Collection[Daily]) -> DaySummary | None:
    if not all(daily.is_done for daily in dailies):
        return None
    now = timezone.now()
    today = visitor.date_at(now)
    midnight = datetime.combine(today + ONE_DAY, time.min, visitor.zone)
    rounds = [daily.round for daily in dailies if daily.round]
    return DaySummary(today, rounds, ceil(midnight.timestamp() - now.timestamp()))


@dataclass(frozen=True)
class PastDaily(Daily):
    day: date
    # Whether a win now would count for the streak, and how many days of streak hang on it.
    still_counts: bool
    days_at_stake: int


def yesterdays_dailies(visitor: Visitor, todays: Iterable[Daily]) -> list[PastDaily]:
    now, day = timezone.now(), visitor.today - ONE_DAY
    if day < first_date():
        return []
    rounds, past = rounds_on(visitor, day), []
    for today in todays:
        round_, streak = rounds.get(str(today.series)), today.streak
        counts = still_counts(visitor, day, round_, now)
        earlier_wins = streak.current - (today.status == "won")
        at_stake = max(earlier_wins, 0) if counts and not streak.spare_days else 0
        past.append(PastDaily(today.series, round_, streak, day, counts, at_stake))
    return past


def still_counts(visitor: Visitor, day: date, round_: Round | None, now: datetime) -> bool:
    """Whether a daily that is not won yet would count for the streak if it were won now."""
    if round_ is None:
        return visitor.date_at(now - MIDNIGHT_GRACE) <= day
    in_time = round_.started_on == day and is_in_time(day, visitor.date_at(now))
    return in_time and not round_.is_decided(now)
