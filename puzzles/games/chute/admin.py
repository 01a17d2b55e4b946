"""Sets each board's simulated clear rate beside what its players did."""

from typing import Any

from django.contrib import admin
from django.db.models import Exists, Func, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest
from django.template.defaultfilters import floatformat
from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from puzzles.core.admin import ReadOnly
from puzzles.core.models import Move, Round, trial_kinds
from puzzles.games.chute.models import ChuteBoard
from puzzles.games.chute.play import COACH, RESTART, UNDO

POLICY_NAMES = {
    "novice": pgettext_lazy("simulated player", "novice"),
    "regular": pgettext_lazy("simulated player", "regular"),
    "strategic": pgettext_lazy("simulated player", "strategic"),
    "random": pgettext_lazy("simulated player", "random"),
}


def _count(rounds: QuerySet[Round]) -> Subquery:
    return Subquery(rounds.annotate(total=Func("pk", function="COUNT")).values("total"))


def _share(share: float) -> str:
    return gettext("%(percent)s%%") % {"percent": floatformat(100 * share, 1)}


def _percent(part: int, whole: int) -> str:
    return _share(part / whole) if whole else "–"


@admin.register(ChuteBoard)
class ChuteBoardAdmin(ReadOnly, admin.ModelAdmin[ChuteBoard]):
    list_display = ["board", "label", "simulated", "by_policy", "players", "unaided", "cleared"]
    # A board's own page would show its routes.
    list_display_links = None
    fields = ["kind", "date", "number"]
    list_filter = ["kind"]
    ordering = ["kind", "-date", "number"]
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[ChuteBoard]:
        first_tries = Round.objects.filter(puzzle=OuterRef("pk"), attempt=1)
        wins = first_tries.filter(won_on__isnull=False)
        aid = Move.objects.filter(round=OuterRef("pk"), kind__in=[UNDO, RESTART, COACH])
        return (
            ChuteBoard.objects.exclude(kind__in=trial_kinds())
            .filter(Q(rating__isnull=False) | Exists(first_tries), slug="chute")
            .annotate(
                player_count=_count(first_tries),
                win_count=_count(wins),
                unaided_count=_count(wins.exclude(Exists(aid))),
            )
        )

    @admin.display(description=_("Name"))
    def board(self, board: ChuteBoard) -> str:
        return board.name

    @admin.display(description=_("Estimate"))
    def label(self, board: ChuteBoard) -> str:
        return (
            pgettext("difficulty", board.rating["label"]) if board.rating else gettext("not rated")
        )

    @admin.display(description=_("Simulated clears"))
    def simulated(self, board: ChuteBoard) -> str:
        return _share(board.rating["overall_clear_rate"]) if board.rating else "–"

    @admin.display(description=_("By simulated player"))
    def by_policy(self, board: ChuteBoard) -> str:
        rates = board.rating["clear_rate"] if board.rating else {}
        named = (f"{POLICY_NAMES.get(name, name)} {_share(rate)}" for name, rate in rates.items())
        return ", ".join(named) or "–"

    @admin.display(description=_("Players"), ordering="player_count")
    def players(self, board: Any) -> int:
        return int(board.player_count)

    @admin.display(description=_("Cleared with no undo or coach"))
    def unaided(self, board: Any) -> str:
        """The figure to compare, since a simulated player has neither."""
        return _percent(board.unaided_count, board.player_count)

    @admin.display(description=_("Cleared at all"))
    def cleared(self, board: Any) -> str:
        return _percent(board.win_count, board.player_count)
