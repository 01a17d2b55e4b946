"""A player's stats, derived from their rounds so that they cannot drift from them."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime

from django.db.models import CharField, Count, F, Max, QuerySet, Value
from django.db.models.functions import Cast, Concat, Length, LPad

from lexicon.live import current_lexicon
from lexicon.words import Status
from puzzles.accounts.models import Player
from puzzles.core.models import Puzzle, Round, can_no_longer_win, lost
from puzzles.core.registry import games
from puzzles.core.streaks import ONE_DAY, Streak, count_streak


@dataclass(frozen=True)
class Tally:
    played: int = 0
    won: int = 0
    lost: int = 0
    best_score: int = 0
    longest_word: str = ""

    @property
    def in_play(self) -> int:
        return self.played - self.won - self.lost

    @property
    def win_rate(self) -> int | None:
        """The percentage won, of the rounds that are decided."""
        decided = self.won + self.lost
        return (200 * self.won + decided) // (2 * decided) if decided else None


def counted_rounds(player: Player) -> QuerySet[Round]:
    """First tries at dealt puzzles."""
    return player.rounds.filter(attempt=1).exclude(puzzle__kind=Puzzle.Kind.CUSTOM)


def tallies(player: Player | None, now: datetime) -> dict[tuple[str, str], Tally]:
    """A tally for each game and mode that the player has tried."""
    if player is None:
        return {}
    # With its length in front ("05tease"), the greatest word is the longest.
    length = LPad(Cast(Length("longest_word"), CharField()), 2, Value("0"))
    rows = (
        counted_rounds(player)
        .values_list("puzzle__slug", "puzzle__mode")
        .annotate(
            Count("pk"),
            Count("won_on"),
            losses=Count("pk", filter=lost(now)),
            best=Max("score"),
            longest=Max(Concat(length, "longest_word")),
        )
    )
    return {
        (slug, mode): Tally(played, won, losses, best, _unless_blocked(longest[2:]))
        for slug, mode, played, won, losses, best, longest in rows
    }


def _unless_blocked(word: str) -> str:
    return "" if current_lexicon().status(word) is Status.BLOCKED else word


def streaks(player: Player | None, today: date, now: datetime) -> dict[str, Streak]:
    """The streak in each game."""
    if player is None:
        return dict.fromkeys(games(), Streak())
    on_the_day = player.rounds.filter(started_on=F("puzzle__date"))
    won: defaultdict[str, set[date]] = defaultdict(set)
    wins = on_the_day.filter(won_on__isnull=False)
    for slug, day, won_on in wins.values_list("puzzle__slug", "started_on", "won_on"):
        if won_on and won_on <= day + ONE_DAY:
            won[slug].add(day)

    undecided = {slug: {today} for slug in games()}
    recent = on_the_day.filter(won_on__isnull=True, started_on__gte=today - ONE_DAY)
    for slug, day, decided in recent.values_list("puzzle__slug", "started_on").annotate(
        decided=Count("pk", filter=can_no_longer_win(now))
    ):
        dates = undecided.setdefault(slug, set())
        if decided:
            dates.discard(day)
        else:
            dates.add(day)
    return {slug: count_streak(won[slug], undecided[slug], today) for slug in games()}
