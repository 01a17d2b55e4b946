"""The figures behind the charts."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.db.models import Count
from django.db.models.functions import Length
from django.utils import timezone

from puzzles.accounts.models import Player
from puzzles.core.models import Move, Round
from puzzles.core.registry import kind_named
from puzzles.core.stats import counted_rounds, outcome
from puzzles.kit import WORD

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
    # As its kind judges it: a duel is won against the other player, whatever its goal.
    won: bool = False

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 always means the goal was reached."""
        return 100 * self.progress // self.goal if self.goal else 100


def recent_outings(player: Player, slug: str) -> list[Outing]:
    """The latest rounds in one game, oldest first."""
    rounds = counted_rounds(player).filter(puzzle__slug=slug).order_by("-started_at", "-pk")
    rows = rounds.values_list(
        "pk", "puzzle", "started_on", "won_on", "progress", "goal", "puzzle__kind"
    )[:RECENT_ROUNDS]
    won = {pk for pk, _, _, won_on, _, _, _ in rows if won_on}
    # The condition for a win over another player is slow to compile, so it is used only if needed.
    if contests := [row[0] for row in rows if not kind_named(row[-1]).won_by_target]:
        judged = Round.objects.filter(pk__in=contests).alias(outcome=outcome(timezone.now()))
        won = (won - set(contests)) | set(judged.filter(outcome="won").values_list("pk", flat=True))
    return [Outing._make((*row[:-1], row[0] in won)) for row in reversed(rows)]


def word_lengths(outings: Iterable[Outing]) -> Counter[int]:
    """How many words of each length were played in time."""
    rounds = [outing.round_id for outing in outings]
    words = Move.objects.filter(round__in=rounds, kind=WORD, overtime=False)
    return Counter(dict(words.values_list(Length("word")).annotate(Count("pk"))))
