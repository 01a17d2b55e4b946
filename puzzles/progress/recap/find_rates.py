"""How many of a daily's players found each word."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date, datetime

from django.db.models import Count

from puzzles.core.models import Move, Puzzle
from puzzles.kit import WORD, percent_of

# The most rounds that are read, so that a popular daily needs no stored counts.
SAMPLE_SIZE = 250


@dataclass(frozen=True)
class FindRates:
    players: int
    finders: Mapping[str, int]

    @property
    def is_sample(self) -> bool:
        return self.players == SAMPLE_SIZE

    def percent(self, word: str) -> int:
        return percent_of(self.finders.get(word, 0), self.players)


def find_rates_for(daily: Puzzle, day: date, now: datetime) -> FindRates:
    """The latest players to begin a daily on its own date, of those whose rounds are over.

    Open rounds are left out: with few players, the percentages would reveal their words.
    """
    over = daily.rounds.filter(attempt=1, started_on=day, closes_at__lte=now)
    sample = list(over.order_by("-pk").values_list("pk", flat=True)[:SAMPLE_SIZE])
    return FindRates(len(sample), count_finders(sample))


def count_finders(round_ids: Collection[int]) -> dict[str, int]:
    """In how many of these rounds each word was found in time. A revealed word is not found."""
    words = Move.objects.filter(round__in=round_ids, kind=WORD, overtime=False).values_list("word")
    # Letter Chute lets one round play a word twice.
    return dict(words.annotate(Count("round", distinct=True)))
