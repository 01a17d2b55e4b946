from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from puzzles.core.models import Move, Round
from puzzles.kit import Rank


class ReadOnly:
    """Only the rules may write a round, or its score would part from its moves."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class MoveInline(ReadOnly, admin.TabularInline[Move, Round]):
    model = Move
    fields = ["number", "made_at", "kind", "word", "points", "overtime"]
    ordering = ["number"]
    can_delete = False


@admin.register(Round)
class RoundAdmin(ReadOnly, admin.ModelAdmin[Round]):
    list_display = ["player", "puzzle", "started_on", "score", "rank_name", "won_on"]
    list_select_related = ["player__user", "puzzle"]
    search_fields = ["=player__user__username"]
    show_full_result_count = False
    readonly_fields = ["rank_name"]

    @admin.display(description=_("rank"), ordering="rank")
    def rank_name(self, round_: Round) -> str:
        return str(Rank(round_.rank)) if round_.rank else ""

    def get_queryset(self, request: HttpRequest) -> QuerySet[Round]:
        """A pupil's work is for their teachers alone."""
        return super().get_queryset(request).filter(player__is_pupil=False)

    def get_inlines(self, request: HttpRequest, obj: Round | None) -> list[Any]:
        return [MoveInline] if _shows_words(obj) else []

    def get_exclude(self, request: HttpRequest, obj: Round | None = None) -> list[str]:
        return ["rank"] if _shows_words(obj) else ["rank", "longest_word"]


def _shows_words(round_: Round | None) -> bool:
    """Staff play too, and an open round's words are answers to a puzzle that is still in play."""
    return round_ is not None and round_.is_over(timezone.now())
