"""A player's rows follow them to their account, and into their export."""

from dataclasses import asdict
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet

from lexicon.dictionary.screening import is_blocked
from lexicon.live import current_lexicon
from puzzles.accounts.models import Player
from puzzles.editing.appeals.reports import report


def keep_appeals(guest: Player, player: Player, **kwargs: Any) -> None:
    _hand_over(guest.appeals.all(), player, unique=["word", "claim"])
    _hand_over(guest.refused_words.all(), player, unique=["word", "puzzle_key"])


def _hand_over(rows: QuerySet[Any], player: Player, unique: list[str]) -> None:
    """A row that the account has already goes with the guest."""
    twins = rows.model.objects.filter(player=player, **{name: OuterRef(name) for name in unique})
    rows.exclude(Exists(twins)).update(player=player)


def export_appeals(player: Player, **kwargs: Any) -> dict[str, Any]:
    lexicon = current_lexicon()
    appeals = player.appeals.select_related("change", "edit", "denial").order_by("pk")
    refused = player.refused_words.order_by("pk").values("word", "tried_at")
    return {
        "appeals": [asdict(report(appeal, lexicon)) for appeal in appeals],
        "refused_words": [row for row in refused if not is_blocked(row["word"], lexicon)],
    }
