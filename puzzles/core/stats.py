"""A player's stats, derived from their rounds so that they cannot drift from them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple

from django.db.models import Case, Count, F, Max, Q, QuerySet, TextField, Value, When
from django.db.models.functions import Cast, Length

from lexicon.live import current_lexicon
from lexicon.snapshots import JoinedText
from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.models import KINDS, Kind, Outcomes, Puzzle, Round, ended_unplayed
from puzzles.core.registry import daily_series, series_key
from puzzles.core.rounds import MIDNIGHT_GRACE
from puzzles.core.streaks import ONE_DAY, Streak, count_streak
from puzzles.kit import percent_of

DatesBySeries = defaultdict[str, set[date]]


@dataclass(frozen=True)
class ModeStats:
    played: int = 0
    won: int = 0
    lost: int = 0
    best_score: int = 0
    longest_word: str = ""
    # How many rounds got as far as each rank and no further. "" is short of the first.
    ranks: Counter[str] = field(default_factory=Counter, compare=False)
    # Over, with no winner.
    drawn: int = 0

    def __add__(self, other: "ModeStats") -> "ModeStats":
        return ModeStats(
            self.played + other.played,
            self.won + other.won,
            self.lost + other.lost,
            max(self.best_score, other.best_score),
            max(self.longest_word, other.longest_word, key=lambda word: (len(word), word)),
            self.ranks + other.ranks,
            self.drawn + other.drawn,
        )

    @property
    def in_play(self) -> int:
        return self.played - self.won - self.lost - self.drawn

    @property
    def win_rate(self) -> int | None:
        """The percentage won, of the rounds that are decided."""
        decided = self.won + self.lost
        return percent_of(self.won, decided) if decided else None


class RoundGroup(NamedTuple):
    """Rounds that are alike in the first six fields, summed up by the others."""

    rank: str
    word_length: int
    slug: str
    mode: str
    kind: str
    # "won", "lost" or "drawn". Empty while in play.
    outcome: str
    played: int
    best_score: int
    longest_word: str


def counted_rounds(player: Player) -> QuerySet[Round]:
    """First tries, at the kinds of puzzle that count. Dailies ended unplayed are left out."""
    uncounted = [name for name, kind in KINDS.items() if not kind.counts_in_stats]
    return (
        player.rounds.filter(attempt=1)
        .exclude(puzzle__kind__in=uncounted)
        .exclude(ended_unplayed())
    )


def outcomes_of(kind: str, now: datetime) -> Outcomes:
    """How a kind judges its rounds. Once its app is no longer installed, none is decided."""
    return KINDS[kind].outcomes(now) if kind in KINDS else Outcomes(Q(pk__in=[]), Q(pk__in=[]))


def daily_rounds(player: Player, first: date, last: date) -> QuerySet[Round]:
    """A subquery, since with a join SQLite would read all of the player's rounds."""
    return player.rounds.filter(
        attempt=1, puzzle__in=Puzzle.objects.filter(date__range=(first, last))
    )


def streaks(visitor: Visitor, now: datetime, slug: str = "") -> dict[str, Streak]:
    """The streak in each series of dailies by its key, or only in those of the game named."""
    keys = [key for key, series in daily_series().items() if slug in ("", series.game.slug)]
    player, today = visitor.player, visitor.date_at(now)
    if player is None:
        return dict.fromkeys(keys, Streak())
    wins = player.rounds.filter(_extends_streak(), attempt=1)
    if slug:
        wins = wins.filter(puzzle__slug=slug)
    won: DatesBySeries = defaultdict(set)
    series = wins.values_list("puzzle__slug", "puzzle__series_name")
    for game, name, days in series.annotate(days=JoinedText(Cast("started_on", TextField()))):
        won[series_key(game, name)] = set(map(date.fromisoformat, days.split()))
    undecided = _undecided_dates(player, today, visitor.date_at(now - MIDNIGHT_GRACE), now)
    return {each: count_streak(won[each], undecided[each], today) for each in keys}


def stats_by_mode(player: Player | None, now: datetime) -> dict[tuple[str, str], ModeStats]:
    """By game and mode."""
    lexicon = current_lexicon()
    tally: defaultdict[tuple[str, str], ModeStats] = defaultdict(ModeStats)
    for group in _round_groups(player, now):
        tally[group.slug, group.mode] += ModeStats(
            group.played,
            best_score=group.best_score,
            longest_word="" if lexicon.is_censored(group.longest_word) else group.longest_word,
            ranks=Counter({group.rank: group.played}),
            **({group.outcome: group.played} if group.outcome else {}),
        )
    return dict(tally)


def _round_groups(player: Player | None, now: datetime) -> list[RoundGroup]:
    if player is None:
        return []
    # A duel's conditions are slow to build, so a kind's own are used only if it has been played.
    rounds, usual = counted_rounds(player), Kind().outcomes(now)
    groups = _group(rounds, usual)
    for kind in {group.kind for group in groups}:
        if (own := outcomes_of(kind, now)) != usual:
            groups = [group for group in groups if group.kind != kind]
            groups += _group(rounds.filter(puzzle__kind=kind), own)
    return groups


def _group(rounds: QuerySet[Round], outcomes: Outcomes) -> list[RoundGroup]:
    whens = [When(met, then=Value(result)) for result, met in outcomes._asdict().items()]
    # Grouped by length too, since SQL can pick the greatest word but not the longest.
    # The fields that vary most come first, which is quicker to sort.
    alike = rounds.values_list(
        "rank",
        Length("longest_word"),
        "puzzle__slug",
        "puzzle__mode",
        "puzzle__kind",
        Case(*whens, default=Value("")),
    )
    rows = alike.annotate(Count("pk"), Max("score"), Max("longest_word"))
    return [RoundGroup._make(row) for row in rows]


def _extends_streak() -> Q:
    # As `is_in_time`. The first test settles most rounds, and SQLite is slow to add a day.
    in_time = Q(won_on__lte=F("started_on")) | Q(won_on__lte=F("started_on") + ONE_DAY)
    return Q(started_on=F("puzzle__date"), won_on__isnull=False) & in_time


def _undecided_dates(player: Player, today: date, earliest: date, now: datetime) -> DatesBySeries:
    """The dailies that could yet extend a streak. None before `earliest` can be started in time."""
    # Tomorrow is among them, for a player who won the day after it and then moved west.
    undecided: DatesBySeries = defaultdict(lambda: {earliest, today, today + ONE_DAY})
    rounds = daily_rounds(player, today - ONE_DAY, date.max).select_related("puzzle")
    for round_ in rounds:
        key, day = series_key(round_.puzzle.slug, round_.puzzle.series_name), round_.puzzle.date
        assert day
        if round_.started_on == day and not round_.is_decided(now):
            undecided[key].add(day)
        else:
            undecided[key].discard(day)
    return undecided
