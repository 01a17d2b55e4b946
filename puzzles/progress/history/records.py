"""The figures behind the charts."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.db.models import Count, Q
from django.db.models.functions import Length
from django.utils import timezone

from puzzles.accounts.models import Player
from puzzles.core.models import Move, Round
from puzzles.core.stats import counted_rounds, outcomes_of
from puzzles.kit import WORD

# Charts that read single rounds or their moves stop here, so a long history costs them nothing.
RECENT_ROUNDS = 30


class RoundSummary(NamedTuple):
    """As much of a round as the charts need."""

    round_id: int
    puzzle_id: int
    started_on: date
    progress: int
    goal: int
    # As its kind judges it: a duel is won against the other player, whatever its goal.
    won: bool = False

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 always means the goal was reached."""
        return 100 * self.progress // self.goal if self.goal else 100


def recent_rounds(player: Player, slug: str) -> list[RoundSummary]:
    """The latest rounds in one game, oldest first."""
    rounds = counted_rounds(player).filter(puzzle__slug=slug).order_by("-started_at", "-pk")
    fields = ("puzzle__kind", "pk", "puzzle", "started_on", "progress", "goal")
    rows = list(rounds.values_list(*fields)[:RECENT_ROUNDS])
    now, is_won = timezone.now(), Q()
    for kind in {row[0] for row in rows}:
        is_won |= Q(puzzle__kind=kind) & outcomes_of(kind, now).won
    wins = Round.objects.filter(is_won, pk__in=[row[1] for row in rows])
    won = set(wins.values_list("pk", flat=True))
    return [RoundSummary._make((*row[1:], row[1] in won)) for row in reversed(rows)]


def word_lengths(recent: Iterable[RoundSummary]) -> Counter[int]:
    """How many words of each length were played in time."""
    rounds = [summary.round_id for summary in recent]
    words = Move.objects.filter(round__in=rounds, kind=WORD, overtime=False)
    return Counter(dict(words.values_list(Length("word")).annotate(Count("pk"))))
