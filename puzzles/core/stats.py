"""A player's stats, derived from their rounds so that they cannot drift from them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple

from django.db import connection
from django.db.models import Case, Count, Max, Q, QuerySet, Value, When
from django.db.models.functions import Length

from lexicon.live import current_lexicon
from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.kinds import Kind, Outcomes
from puzzles.core.models import Puzzle, Round, only_a_look
from puzzles.core.registry import KINDS, games
from puzzles.core.rounds import MIDNIGHT_GRACE
from puzzles.core.streaks import ONE_DAY, Streak, count_streak, is_in_time
from puzzles.kit import percent_of
from puzzles.plumbing import sql

DatesByGame = defaultdict[str, set[date]]


@dataclass(frozen=True)
class Tally:
    played: int = 0
    won: int = 0
    lost: int = 0
    best_score: int = 0
    longest_word: str = ""
    # How many rounds got as far as each rank and no further. "" is short of the first.
    ranks: Counter[str] = field(default_factory=Counter, compare=False)
    # Over, with no winner.
    drawn: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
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
    """First tries, at the kinds of puzzle that count. A look at the answers is no try."""
    uncounted = [name for name, kind in KINDS.items() if not kind.counts_in_stats]
    return (
        player.rounds.filter(attempt=1).exclude(puzzle__kind__in=uncounted).exclude(only_a_look())
    )


def outcome(now: datetime) -> Case:
    """A round's outcome as its kind judges it: "won", "lost", "drawn", or "" while in play."""
    whens: list[When] = []
    for name, kind in KINDS.items():
        if name and kind.counts_in_stats:
            whens += _naming(kind.outcomes(now), puzzle__kind=name)
    return Case(*whens, default=Value(""))


def _naming(outcomes: Outcomes, **only: str) -> list[When]:
    return [When(Q(**only) & met, then=Value(name)) for name, met in outcomes._asdict().items()]


def daily_rounds(player: Player, first: date, last: date) -> QuerySet[Round]:
    """Found from the puzzles' side: a join would have SQLite read the player's every round."""
    return player.rounds.filter(
        attempt=1, puzzle__in=Puzzle.objects.filter(date__range=(first, last))
    )


def latest_dailies(visitor: Visitor, today: date) -> list[Round]:
    """First tries at the dailies from yesterday's on. Pass them as `latest`, to save queries."""
    if (player := visitor.player) is None:
        return []
    return list(daily_rounds(player, today - ONE_DAY, date.max).select_related("puzzle"))


def tallies(player: Player | None, now: datetime) -> dict[tuple[str, str], Tally]:
    """A tally for each game and mode that the player has tried."""
    if player is None:
        return {}
    # A duel's outcomes are slow to compile, so rounds are first judged in the usual way.
    rounds, usual = counted_rounds(player), Kind().outcomes(now)
    groups = _groups(rounds, Case(*_naming(usual), default=Value("")))
    played = {group.kind for group in groups}
    unusual = {name for name in played if name not in KINDS or KINDS[name].outcomes(now) != usual}
    if unusual:
        groups = [group for group in groups if group.kind not in unusual]
        groups += _groups(rounds.filter(puzzle__kind__in=unusual), outcome(now))

    tally: defaultdict[tuple[str, str], Tally] = defaultdict(Tally)
    for group in groups:
        tally[group.slug, group.mode] += group.tally
    return dict(tally)


class _Group(NamedTuple):
    slug: str
    mode: str
    kind: str
    tally: Tally


def _groups(rounds: QuerySet[Round], judged: Case) -> list[_Group]:
    # Grouped by length too, since SQL can pick the greatest word but not the longest.
    rows = rounds.values_list(
        "puzzle__slug", "puzzle__mode", "puzzle__kind", "rank", judged, Length("longest_word")
    ).annotate(Count("pk"), Max("score"), Max("longest_word"))
    groups = []
    for slug, mode, kind, rank, result, _, played, best, word in rows:
        tally = Tally(
            played,
            best_score=best,
            longest_word=_unless_censored(word),
            ranks=Counter({rank: played}),
            **({result: played} if result else {}),
        )
        groups.append(_Group(slug, mode, kind, tally))
    return groups


def _unless_censored(word: str) -> str:
    return "" if current_lexicon().is_censored(word) else word


def streaks(
    visitor: Visitor, now: datetime, slug: str = "", latest: list[Round] | None = None
) -> dict[str, Streak]:
    """The streak in each game, or only in the one that is named."""
    slugs = [slug] if slug else list(games())
    player, today = visitor.player, visitor.date_at(now)
    if player is None:
        return dict.fromkeys(slugs, Streak())
    if latest is None:
        latest = latest_dailies(visitor, today)
    won = _streak_wins(player, slug)
    undecided = _undecided_dates(latest, today, visitor.date_at(now - MIDNIGHT_GRACE), now)
    return {each: count_streak(won[each], undecided[each], today) for each in slugs}


def _streak_wins(player: Player, slug: str) -> DatesByGame:
    # A row for each win would be a third of the home page's time in the `stats` benchmark.
    joined = "STRING_AGG" if connection.vendor == "postgresql" else "GROUP_CONCAT"
    wins = f"""
        SELECT
            slug,
            {joined}(CAST(started_on AS TEXT), ' '),
            CAST(NULLIF(won_on, started_on) AS TEXT) AS won_later
        FROM core_round JOIN core_puzzle ON core_puzzle.id = puzzle_id
        WHERE player_id = %s AND attempt = 1 AND started_on = date AND won_on IS NOT NULL
            AND %s IN ('', slug)
        GROUP BY slug, won_later
    """
    won: DatesByGame = defaultdict(set)
    for game, dates, won_later in sql.rows(wins, player.pk, slug):
        days = map(date.fromisoformat, dates.split())
        if won_later:
            won[game].update(day for day in days if is_in_time(day, date.fromisoformat(won_later)))
        else:
            won[game].update(days)
    return won


def _undecided_dates(
    latest: list[Round], today: date, earliest: date, now: datetime
) -> DatesByGame:
    """The dailies that could yet extend a streak. None before `earliest` can be started in time."""
    # Tomorrow is among them, for a player who won the day after it and then moved west.
    undecided: DatesByGame = defaultdict(lambda: {earliest, today, today + ONE_DAY})
    for round_ in latest:
        slug, day = round_.puzzle.slug, round_.puzzle.date
        assert day
        if round_.started_on == day and not round_.is_decided(now):
            undecided[slug].add(day)
        else:
            undecided[slug].discard(day)
    return undecided
