from collections.abc import Iterator
from dataclasses import asdict
from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest

from lexicon.dictionary.screening import is_blocked
from lexicon.live import current_lexicon
from puzzles.accounts.models import Player
from puzzles.accounts.player_data import Expired, PlayerData, register
from puzzles.accounts.visitors import Visitor
from puzzles.editing.appeals.models import Appeal, RefusedWord
from puzzles.editing.appeals.refusals import KEPT_FOR
from puzzles.editing.appeals.reports import report


@register
class AppealData(PlayerData):
    # A denial outlives its reviewer, unsigned.
    models = ("appeals.Appeal", "appeals.RefusedWord", "appeals.Denial")

    def adopt(self, guest: Player, player: Player, request: HttpRequest) -> None:
        _hand_over(guest.appeals.all(), player, unique=["word", "claim"])
        _hand_over(guest.refused_words.all(), player, unique=["word", "puzzle_key"])

    def export(self, player: Player, visitor: Visitor) -> dict[str, Any]:
        lexicon = current_lexicon()
        appeals = player.appeals.select_related("change", "edit", "denial").order_by("pk")
        refused = player.refused_words.order_by("pk").values("word", "tried_at")
        return {
            "appeals": [asdict(report(appeal, lexicon)) for appeal in appeals],
            "refused_words": [row for row in refused if not is_blocked(row["word"], lexicon)],
        }

    def kept_players(self, gone: QuerySet[Player]) -> Q:
        return Q(Exists(Appeal.objects.filter(player=OuterRef("pk"))))

    def expired(self, now: datetime) -> Iterator[Expired]:
        yield Expired(RefusedWord.objects.filter(tried_at__lt=now - KEPT_FOR), batch=500)


def _hand_over(rows: QuerySet[Any], player: Player, unique: list[str]) -> None:
    """A row that the account has already goes with the guest."""
    twins = rows.model.objects.filter(player=player, **{name: OuterRef(name) for name in unique})
    rows.exclude(Exists(twins)).update(player=player)
