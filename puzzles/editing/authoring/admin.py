"""Staff take a puzzle down."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from puzzles.core.admin import ReadOnly
from puzzles.editing.authoring import editing
from puzzles.editing.authoring.models import AuthoredPuzzle


@admin.register(AuthoredPuzzle)
class AuthoredPuzzleAdmin(ReadOnly, admin.ModelAdmin[AuthoredPuzzle]):
    fields = ["code", "author", "title", "byline", "note", "own_words", "created_at", "taken_down"]
    list_display = ["title", "code", "author", "created_at", "taken_down"]
    list_filter = ["taken_down"]
    list_select_related = ["author__user"]
    search_fields = ["title", "byline", "=code", "=author__user__username"]
    actions = ["take_down", "put_back"]
    view_on_site = False

    @admin.display(description="Words")
    def own_words(self, authored: AuthoredPuzzle) -> str:
        """Staff play too."""
        if authored.is_kept_for_daily:
            return "Hidden while it is kept for a daily"
        return ", ".join(map(authored.puzzle.lexicon.spelt, authored.puzzle.own_words))

    @admin.action(description="Take down the selected puzzles", permissions=["delete"])
    def take_down(self, request: HttpRequest, selected: QuerySet[AuthoredPuzzle]) -> None:
        for authored in selected:
            editing.take_down(authored)
            self.log_change(request, authored, "Took it down.")
        self.message_user(request, f"Took down {len(selected)}. Each one’s link now says so.")

    @admin.action(description="Put back the selected puzzles", permissions=["delete"])
    def put_back(self, request: HttpRequest, selected: QuerySet[AuthoredPuzzle]) -> None:
        for authored in selected:
            self.log_change(request, authored, "Put it back.")
        self.message_user(request, f"Put back {selected.update(taken_down=False)}.")
