"""The figures behind the charts. Each function is one query, for all games at once."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.db.models import Count, F, Window
from django.db.models.functions import Length, RowNumber

from puzzles.accounts.models import Player
from puzzles.core.models import Move
from puzzles.core.moves import WORD
from puzzles.core.stats import counted_rounds

# Charts that read single rounds or their moves stop here, so a long history costs them nothing.
RECENT_ROUNDS = 30


class Outing(NamedTuple):
    """As much of a round as the charts need."""

    round_id: int
    puzzle_id: int
    started_on: date
    won_on: date | None
    progress: int
    goal: int

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 always means the goal was reached."""
        return 100 * self.progress // self.goal if self.goal else 100


def recent_outings(player: Player) -> dict[str, list[Outing]]:
    """Each game's latest rounds, oldest first."""
    age = Window(RowNumber(), partition_by=F("puzzle__slug"), order_by=("-started_at", "-pk"))
    latest = counted_rounds(player).annotate(age=age).filter(age__lte=RECENT_ROUNDS).values("pk")
    rows = (
        player.rounds.filter(pk__in=latest)
        .order_by("started_at", "pk")
        .values_list("puzzle__slug", "pk", "puzzle", "started_on", "won_on", "progress", "goal")
    )
    outings = defaultdict(list)
    for row in rows:
        outings[row[0]].append(Outing(*row[1:]))
    return outings


def word_lengths(outings: Iterable[Outing]) -> dict[str, Counter[int]]:
    """How many words of each length were played in time."""
    rounds = [outing.round_id for outing in outings]
    words = Move.objects.filter(round__in=rounds, kind=WORD, overtime=False)
    rows = words.values_list("round__puzzle__slug", Length("word")).annotate(Count("pk"))
    lengths: dict[str, Counter[int]] = defaultdict(Counter)
    for slug, length, count in rows:
        lengths[slug][length] = count
    return lengths


def ranks_reached(player: Player) -> dict[str, Counter[str]]:
    """How many rounds got as far as each rank and no further. "" is short of the first."""
    rows = counted_rounds(player).values_list("puzzle__slug", "rank").annotate(Count("pk"))
    ranks: dict[str, Counter[str]] = defaultdict(Counter)
    for slug, rank, count in rows:
        ranks[slug][rank] = count
    return ranks
