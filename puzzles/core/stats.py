"""A player's stats, derived from their rounds so that they cannot drift from them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime

from django.db.models import CharField, Count, F, Max, QuerySet
from django.db.models.functions import Cast, Concat, Length

from lexicon.live import current_lexicon
from lexicon.words import Status
from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.models import Puzzle, Round, can_no_longer_win, lost
from puzzles.core.registry import games
from puzzles.core.results import percent_of
from puzzles.core.rounds import MIDNIGHT_GRACE
from puzzles.core.streaks import ONE_DAY, Streak, count_streak, is_in_time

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

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.played + other.played,
            self.won + other.won,
            self.lost + other.lost,
            max(self.best_score, other.best_score),
            max(self.longest_word, other.longest_word, key=lambda word: (len(word), word)),
            self.ranks + other.ranks,
        )

    @property
    def in_play(self) -> int:
        return self.played - self.won - self.lost

    @property
    def win_rate(self) -> int | None:
        """The percentage won, of the rounds that are decided."""
        decided = self.won + self.lost
        return percent_of(self.won, decided) if decided else None


def counted_rounds(player: Player) -> QuerySet[Round]:
    """First tries at dealt puzzles."""
    return player.rounds.filter(attempt=1).exclude(puzzle__kind=Puzzle.Kind.CUSTOM)


def daily_rounds(player: Player, first: date, last: date) -> QuerySet[Round]:
    """Found from the puzzles' side: a join would have SQLite read the player's every round."""
    return player.rounds.filter(
        attempt=1, puzzle__in=Puzzle.objects.filter(date__range=(first, last))
    )


def tallies(player: Player | None, now: datetime) -> dict[tuple[str, str], Tally]:
    """A tally for each game and mode that the player has tried."""
    if player is None:
        return {}
    # With 100 plus its length in front ("105tease"), the greatest word is the longest.
    length = Cast(Length("longest_word") + 100, CharField())
    rows = (
        counted_rounds(player)
        .values_list("puzzle__slug", "puzzle__mode", "rank")
        .annotate(
            Count("pk"),
            Count("won_on"),
            losses=Count("pk", filter=lost(now)),
            best=Max("score"),
            longest=Max(Concat(length, "longest_word")),
        )
    )
    tally: defaultdict[tuple[str, str], Tally] = defaultdict(Tally)
    for slug, mode, rank, played, won, losses, best, longest in rows:
        word = _unless_blocked(longest[3:])
        tally[slug, mode] += Tally(played, won, losses, best, word, Counter({rank: played}))
    return dict(tally)


def _unless_blocked(word: str) -> str:
    return "" if current_lexicon().status(word) is Status.BLOCKED else word


def streaks(visitor: Visitor, now: datetime) -> dict[str, Streak]:
    """The streak in each game."""
    player, today = visitor.player, visitor.date_at(now)
    if player is None:
        return dict.fromkeys(games(), Streak())
    won = _streak_wins(player)
    undecided = _undecided_dates(player, today, visitor.date_at(now - MIDNIGHT_GRACE), now)
    return {slug: count_streak(won[slug], undecided[slug], today) for slug in games()}


def _streak_wins(player: Player) -> DatesByGame:
    won: DatesByGame = defaultdict(set)
    wins = player.rounds.filter(attempt=1, started_on=F("puzzle__date"), won_on__isnull=False)
    # As text, because Django's own way of reading thousands of dates would be most of the cost.
    dates = Cast("started_on", CharField()), Cast("won_on", CharField())
    for slug, started_on, won_on in wins.values_list("puzzle__slug", *dates):
        day = date.fromisoformat(started_on)
        if is_in_time(day, date.fromisoformat(won_on)):
            won[slug].add(day)
    return won


def _undecided_dates(player: Player, today: date, earliest: date, now: datetime) -> DatesByGame:
    """The dailies that could yet extend a streak. None before `earliest` can be started in time."""
    # Tomorrow is among them, for a player who won the day after it and then moved west.
    undecided: DatesByGame = defaultdict(lambda: {earliest, today, today + ONE_DAY})
    rows = (
        daily_rounds(player, today - ONE_DAY, date.max)
        .annotate(closed=Count("pk", filter=can_no_longer_win(now)))
        .values_list("puzzle__slug", "puzzle__date", "started_on", "won_on", "closed")
    )
    for slug, day, started_on, won_on, closed in rows:
        assert day
        if started_on == day and not won_on and not closed:
            undecided[slug].add(day)
        else:
            undecided[slug].discard(day)
    return undecided
