from django.contrib import admin
from django.http import HttpRequest
from django.urls import URLPattern

from lexicon.admin import M, ReviewerAdmin
from puzzles.editing.appeals.models import Appeal, Denial, RefusedWord
from puzzles.editing.appeals.views import review


class PlayerRowsAdmin(ReviewerAdmin[M]):
    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        """No page deletes these, but the admin asks before it deletes their player's account."""
        return request.user.has_perm("auth.delete_user")


@admin.register(Appeal)
class AppealAdmin(PlayerRowsAdmin[Appeal]):
    def get_urls(self) -> list[URLPattern]:
        return [self.route("", review.appeals, "changelist")]


@admin.register(RefusedWord)
class RefusedWordAdmin(PlayerRowsAdmin[RefusedWord]):
    def get_urls(self) -> list[URLPattern]:
        return [self.route("", review.refused_words, "changelist")]


@admin.register(Denial)
class DenialAdmin(ReviewerAdmin[Denial]):
    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", review.denials, "changelist"),
            self.route("<int:pk>/undo/", review.undo_denial, "undo"),
        ]
