"""Staff take a puzzle down."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_noop, ngettext
from django.utils.translation import gettext_lazy as _

from puzzles.core.admin import ReadOnly
from puzzles.editing.authoring import editing
from puzzles.editing.authoring.models import AuthoredPuzzle
from puzzles.web.admin_history import TranslatedHistory


@admin.register(AuthoredPuzzle)
class AuthoredPuzzleAdmin(ReadOnly, TranslatedHistory, admin.ModelAdmin[AuthoredPuzzle]):
    fields = ["code", "author", "title", "byline", "note", "own_words", "created_at", "taken_down"]
    list_display = ["title", "code", "author", "created_at", "taken_down"]
    list_filter = ["taken_down"]
    list_select_related = ["author__user"]
    search_fields = ["title", "byline", "=code", "=author__user__username"]
    actions = ["take_down", "put_back"]
    view_on_site = False

    @admin.display(description=_("Words"))
    def own_words(self, authored: AuthoredPuzzle) -> str:
        """Staff play too."""
        if authored.is_kept_for_daily:
            return gettext("Hidden while it is kept for a daily")
        return ", ".join(map(authored.puzzle.lexicon.spelt, authored.puzzle.own_words))

    @admin.action(description=_("Take down the selected puzzles"), permissions=["delete"])
    def take_down(self, request: HttpRequest, selected: QuerySet[AuthoredPuzzle]) -> None:
        for authored in selected:
            editing.take_down(authored)
            self.log_change(request, authored, gettext_noop("Took it down."))
        count = len(selected)
        message = ngettext(
            "Took down %(count)s. Its link now says so.",
            "Took down %(count)s. Each one’s link now says so.",
            count,
        )
        self.message_user(request, message % {"count": count})

    @admin.action(description=_("Put back the selected puzzles"), permissions=["delete"])
    def put_back(self, request: HttpRequest, selected: QuerySet[AuthoredPuzzle]) -> None:
        for authored in selected:
            self.log_change(request, authored, gettext_noop("Put it back."))
        count = selected.update(taken_down=False)
        message = ngettext("Put back %(count)s.", "Put back %(count)s.", count)
        self.message_user(request, message % {"count": count})
