from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Exists, OuterRef
from django.http import HttpRequest

from puzzles.accounts.models import Player
from puzzles.accounts.player_data import Expired, PlayerData, register
from puzzles.accounts.visitors import Visitor
from puzzles.core.models import DAILY_OVER_EVERYWHERE, Puzzle, Round
from puzzles.editing.upcoming.kind import DRAFT, PROOF
from puzzles.editing.upcoming.models import Candidate, Edit, EditedDay, LayoutCopy

# From the last date that they are about.
HISTORY_KEPT_FOR = timedelta(days=90)
PROOFS_KEPT_FOR = timedelta(days=7)


@register
class DeskData(PlayerData):
    """Records of staff's work, which are not exported. An edit outlives its editor, unsigned."""

    models = ("previews.Edit", "previews.Candidate", "previews.Proof", "previews.LayoutCopy")

    def adopt(self, guest: Player, player: Player, request: HttpRequest) -> None:
        """Whoever has played a daily's board for practice is not ranked in it."""
        assert player.user_id
        since = (guest.created_at - DAILY_OVER_EVERYWHERE).date()
        for daily in Puzzle.objects.filter(date__gte=since, from_practice__rounds__player=guest):
            daily.previewed_by.add(player.user_id)

    def export(self, player: Player, visitor: Visitor) -> dict[str, Any]:
        return {}

    def expired(self, now: datetime) -> Iterator[Expired]:
        proofs = Puzzle.objects.filter(kind=PROOF.name, created_at__lt=now - PROOFS_KEPT_FOR)
        yield Expired(Round.objects.filter(puzzle__in=proofs))
        yield Expired(proofs.filter(rounds=None))

        long_ago = now - HISTORY_KEPT_FOR
        recent = EditedDay.objects.filter(edit=OuterRef("pk"), date__gte=long_ago.date())
        yield Expired(Edit.objects.exclude(Exists(recent)))
        yield Expired(LayoutCopy.objects.filter(date__lt=long_ago.date()))
        yield Expired(Candidate.objects.filter(date__lt=long_ago.date()))
        yield Expired(
            Puzzle.objects.filter(kind=DRAFT.name, created_at__lt=long_ago)
            .exclude(Exists(EditedDay.objects.filter(before=OuterRef("pk"))))
            .exclude(Exists(Candidate.objects.filter(draft=OuterRef("pk"))))
        )
