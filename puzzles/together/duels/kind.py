from datetime import datetime

from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext as _

from puzzles.accounts.visitors import Visitor
from puzzles.core.access import NotServed
from puzzles.core.kinds import Kind, Outcomes
from puzzles.core.models import Puzzle, Round
from puzzles.core.registry import register_kind
from puzzles.kit import Phrase
from puzzles.together.duels.models import Duel


class DuelKind(Kind):
    name = "duel"
    label = Phrase.in_context("kind of puzzle", "Duel")
    template = "duels/kind.html"
    won_by_target = False
    can_be_shared = False
    opens_by_key = False
    # One person held both seats, and one of them is freed for a real opponent.
    keeps_spare_round = False
    # A duel must close by itself, as the other player is waiting for it.
    allows_overtime = False

    def title(self, puzzle: Puzzle) -> str:
        return _("Duel")

    def may_start(self, puzzle: Puzzle, visitor: Visitor) -> bool:
        duel = Duel.objects.filter(puzzle=puzzle).first()
        return duel is not None and duel.is_live and duel.has_player(visitor.player)

    def check_new_round(self, round_: Round) -> None:
        # The lock keeps a round from starting just as its seat is freed, or its duel cancelled.
        duel = Duel.objects.select_for_update().get(puzzle=round_.puzzle)
        if duel.cancelled or not duel.has_player(round_.player):
            raise NotServed(_("You are no longer in this duel."))

    def outcomes(self, now: datetime) -> Outcomes:
        """Against the other player, once both have finished. With nobody to beat, it is a draw."""
        over = Q(closes_at__lte=now)
        rival = Round.objects.filter(puzzle=OuterRef("puzzle")).exclude(player=OuterRef("player"))
        score = OuterRef("score")
        called_off = Exists(Duel.objects.closed(now).filter(puzzle=OuterRef("puzzle")))
        level = Q(Exists(rival.filter(over, score=score)))
        return Outcomes(
            won=over & Q(Exists(rival.filter(over, score__lt=score))),
            lost=over & Q(Exists(rival.filter(over, score__gt=score))),
            drawn=over & (level | (Q(called_off) & ~Q(Exists(rival)))),
        )


DUEL = register_kind(DuelKind())
