"""The rounds that a player can go back to."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.db.models.lookups import IsNull

from puzzles.accounts.models import Player
from puzzles.core.models import Round, trial_kinds
from puzzles.core.registry import games

MAX_IN_VIEW = 3
PAGE_SIZE = 100


def open_rounds(player: Player | None, now: datetime) -> QuerySet[Round]:
    """Those still to be won come first, and then the newest."""
    if player is None:
        return Round.objects.none()
    later = player.rounds.filter(puzzle=OuterRef("puzzle"), attempt__gt=OuterRef("attempt"))
    rounds: QuerySet[Round] = (
        player.rounds.filter(Q(closes_at=None) | Q(closes_at__gt=now), puzzle__slug__in=games())
        .exclude(puzzle__kind__in=trial_kinds())
        .annotate(has_later=Exists(later))
        .select_related("puzzle")
        .order_by(IsNull(F("won_on"), False), "-started_at", "-pk")
    )
    return rounds


@dataclass(frozen=True)
class OpenRoundList:
    """Open rounds as a page lists them: a few shown, and more in a collapsed section."""

    in_view: list[Round]
    folded: list[Round]
    total: int

    @property
    def others(self) -> int:
        return self.total - len(self.in_view)

    @property
    def overflows(self) -> bool:
        return self.others > len(self.folded)


def open_round_list(
    rounds: QuerySet[Round], shown_elsewhere: Iterable[Round | None]
) -> OpenRoundList:
    """Few players end a round that they have won, so those are never in view."""
    rounds = rounds.exclude(pk__in=[round_.pk for round_ in shown_elsewhere if round_])
    listed = list(rounds[:PAGE_SIZE])
    in_view = [round_ for round_ in listed[:MAX_IN_VIEW] if not round_.won]
    total = rounds.count() if len(listed) == PAGE_SIZE else len(listed)
    return OpenRoundList(in_view, listed[len(in_view) :], total)
