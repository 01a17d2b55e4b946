"""A player's stats, derived from their rounds so that they cannot drift from them."""

from collections import Counter, defaultdict
from collections.abc import Container
from dataclasses import dataclass, field
from datetime import date, datetime

from django.db.models import Case, Count, F, Max, Q, QuerySet, TextField, Value, When
from django.db.models.functions import Cast, Length

from lexicon.live import current_lexicon
from lexicon.snapshots import JoinedText
from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.models import KINDS, Outcomes, Puzzle, Round, ended_unplayed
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


def counted_rounds(player: Player) -> QuerySet[Round]:
    """First tries, at the kinds of puzzle that count. Dailies ended unplayed are left out."""
    uncounted = [name for name, kind in KINDS.items() if not kind.counts_in_stats]
    return (
        player.rounds.filter(attempt=1)
        .exclude(puzzle__kind__in=uncounted)
        .exclude(ended_unplayed())
    )


def outcome(now: datetime, among: Container[str] = Outcomes._fields) -> Case:
    """A round's outcome as its kind judges it: "won", "lost" or "drawn". Empty for any other."""
    whens = [
        When(Q(puzzle__kind=name) & met, then=Value(result))
        for name, kind in KINDS.items()
        if name and kind.counts_in_stats
        for result, met in kind.outcomes(now)._asdict().items()
        if result in among
    ]
    return Case(*whens, default=Value(""))


def daily_rounds(player: Player, first: date, last: date) -> QuerySet[Round]:
    """A subquery, since with a join SQLite would read all of the player's rounds."""
    return player.rounds.filter(
        attempt=1, puzzle__in=Puzzle.objects.filter(date__range=(first, last))
    )


def stats_by_mode(player: Player | None, now: datetime) -> dict[tuple[str, str], ModeStats]:
    """The stats of each game and mode that the player has tried."""
    if player is None:
        return {}
    # Grouped by length too, since SQL can pick the greatest word but not the longest.
    groups = counted_rounds(player).values_list(
        "puzzle__slug", "puzzle__mode", "rank", outcome(now), Length("longest_word")
    )
    rows = groups.annotate(Count("pk"), Max("score"), Max("longest_word"))
    tally: defaultdict[tuple[str, str], ModeStats] = defaultdict(ModeStats)
    for slug, mode, rank, result, _, played, best, word in rows:
        tally[slug, mode] += ModeStats(
            played,
            best_score=best,
            longest_word="" if current_lexicon().is_censored(word) else word,
            ranks=Counter({rank: played}),
            **({result: played} if result else {}),
        )
    return dict(tally)


def streaks(visitor: Visitor, now: datetime, slug: str = "") -> dict[str, Streak]:
    """The streak in each series of dailies by its key, or only in those of the game named."""
    keys = [key for key, series in daily_series().items() if slug in ("", series.game.slug)]
    player, today = visitor.player, visitor.date_at(now)
    if player is None:
        return dict.fromkeys(keys, Streak())
    won = _streak_wins(player, slug)
    undecided = _undecided_dates(player, today, visitor.date_at(now - MIDNIGHT_GRACE), now)
    return {each: count_streak(won[each], undecided[each], today) for each in keys}


def _streak_wins(player: Player, slug: str) -> DatesBySeries:
    wins = player.rounds.filter(attempt=1, started_on=F("puzzle__date"), won_on__isnull=False)
    # As `is_in_time`. The first test settles most rounds, and SQLite is slow to add a day.
    wins = wins.filter(Q(won_on__lte=F("started_on")) | Q(won_on__lte=F("started_on") + ONE_DAY))
    if slug:
        wins = wins.filter(puzzle__slug=slug)
    days = JoinedText(Cast("started_on", TextField()))
    won: DatesBySeries = defaultdict(set)
    for game, name, text in wins.values_list("puzzle__slug", "puzzle__series_name").annotate(
        days=days
    ):
        won[series_key(game, name)] = set(map(date.fromisoformat, text.split()))
    return won


def _undecided_dates(player: Player, today: date, earliest: date, now: datetime) -> DatesBySeries:
    """The dailies that could yet extend a streak. None before `earliest` can be started in time."""
    # Tomorrow is among them, for a player who won the day after it and then moved west.
    undecided: DatesBySeries = defaultdict(lambda: {earliest, today, today + ONE_DAY})
    for round_ in daily_rounds(player, today - ONE_DAY, date.max).select_related("puzzle"):
        key, day = series_key(round_.puzzle.slug, round_.puzzle.series_name), round_.puzzle.date
        assert day
        if round_.started_on == day and not round_.is_decided(now):
            undecided[key].add(day)
        else:
            undecided[key].discard(day)
    return undecided
