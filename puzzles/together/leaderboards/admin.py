"""Lets staff take down a name that the blocked list did not catch."""

from django.contrib import admin
from django.http import HttpRequest

from puzzles.core.admin import ReadOnly
from puzzles.together.leaderboards.models import Group, Profile


@admin.register(Profile)
class ProfileAdmin(ReadOnly, admin.ModelAdmin[Profile]):
    list_display = ["name", "player", "named_at"]
    list_select_related = ["player__user"]
    search_fields = ["name", "=player__user__username"]


@admin.register(Group)
class GroupAdmin(admin.ModelAdmin[Group]):
    fields = ["name"]
    list_display = ["name", "created_at"]
    search_fields = ["name"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
