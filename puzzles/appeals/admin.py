from django.contrib import admin
from django.urls import URLPattern

from lexicon.admin import ReviewerAdmin
from puzzles.appeals.models import Appeal, Denial, RefusedWord
from puzzles.appeals.views import review


@admin.register(Appeal)
class AppealAdmin(ReviewerAdmin[Appeal]):
    def get_urls(self) -> list[URLPattern]:
        return [self.route("", review.appeals, "changelist")]


@admin.register(RefusedWord)
class RefusedWordAdmin(ReviewerAdmin[RefusedWord]):
    def get_urls(self) -> list[URLPattern]:
        return [self.route("", review.refused_words, "changelist")]


@admin.register(Denial)
class DenialAdmin(ReviewerAdmin[Denial]):
    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", review.denials, "changelist"),
            self.route("<int:pk>/undo/", review.undo_denial, "undo"),
        ]
