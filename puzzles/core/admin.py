from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from puzzles.core.models import Move, Round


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
    list_display = ["player", "puzzle", "started_on", "score", "rank", "won_on"]
    list_select_related = ["player__user", "puzzle"]
    search_fields = ["=player__user__username"]
    show_full_result_count = False
    inlines = [MoveInline]
