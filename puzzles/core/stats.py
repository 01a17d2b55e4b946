"""A player's stats, derived from their rounds so that they cannot drift from them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime

from django.db.models import Case, CharField, Count, F, Max, Q, QuerySet, Value, When
from django.db.models.functions import Cast, Length

from lexicon.live import current_lexicon
from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.models import Puzzle, Round, can_no_longer_win, only_a_look
from puzzles.core.registry import KINDS, games
from puzzles.core.rounds import MIDNIGHT_GRACE
from puzzles.core.streaks import ONE_DAY, Streak, count_streak, is_in_time
from puzzles.kit import percent_of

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
    return Case(
        *(
            When(Q(puzzle__kind=name) & condition, then=Value(result))
            for name, kind in KINDS.items()
            if name and kind.counts_in_stats
            for result, condition in kind.outcomes(now)._asdict().items()
        ),
        default=Value(""),
    )


def daily_rounds(player: Player, first: date, last: date) -> QuerySet[Round]:
    """Found from the puzzles' side: a join would have SQLite read the player's every round."""
    return player.rounds.filter(
        attempt=1, puzzle__in=Puzzle.objects.filter(date__range=(first, last))
    )


def tallies(player: Player | None, now: datetime) -> dict[tuple[str, str], Tally]:
    """A tally for each game and mode that the player has tried."""
    if player is None:
        return {}
    rounds = counted_rounds(player).alias(length=Length("longest_word"))
    groups = rounds.values_list("puzzle__slug", "puzzle__mode", "rank", outcome(now))
    tally: defaultdict[tuple[str, str], Tally] = defaultdict(Tally)
    longest: Counter[tuple[str, str]] = Counter()
    for slug, mode, rank, result, played, best, length in groups.annotate(
        Count("pk"), Max("score"), longest=Max("length")
    ):
        decided = {result: played} if result else {}
        ranks = Counter({rank: played})
        tally[slug, mode] += Tally(played, best_score=best, ranks=ranks, **decided)
        longest[slug, mode] = max(longest[slug, mode], length)

    words = rounds.values_list("puzzle__slug", "puzzle__mode", "longest_word").distinct()
    for slug, mode, word in words.filter(length__in=longest.values()):
        if len(word) == longest[slug, mode]:
            tally[slug, mode] += Tally(longest_word=_unless_censored(word))
    return dict(tally)


def _unless_censored(word: str) -> str:
    return "" if current_lexicon().is_censored(word) else word


def streaks(visitor: Visitor, now: datetime, slug: str = "") -> dict[str, Streak]:
    """The streak in each game, or only in the one that is named."""
    slugs = [slug] if slug else list(games())
    player, today = visitor.player, visitor.date_at(now)
    if player is None:
        return dict.fromkeys(slugs, Streak())
    won = _streak_wins(player, slugs)
    undecided = _undecided_dates(player, today, visitor.date_at(now - MIDNIGHT_GRACE), now)
    return {each: count_streak(won[each], undecided[each], today) for each in slugs}


def _streak_wins(player: Player, slugs: list[str]) -> DatesByGame:
    won: DatesByGame = defaultdict(set)
    wins = player.rounds.filter(attempt=1, started_on=F("puzzle__date"), won_on__isnull=False)
    wins = wins.filter(puzzle__slug__in=slugs)
    # Read as text, which takes half as long as Django's dates do in the `stats` benchmark.
    dates = Cast("started_on", CharField()), Cast("won_on", CharField())
    for slug, started_on, won_on in wins.values_list("puzzle__slug", *dates):
        day = date.fromisoformat(started_on)
        if won_on == started_on or is_in_time(day, date.fromisoformat(won_on)):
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
