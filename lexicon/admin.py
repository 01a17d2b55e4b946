from collections.abc import Callable
from typing import Any, TypeVar

from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext

from lexicon.live import current_lexicon, site_language
from lexicon.models import Change, Decision, Word
from lexicon.wording import interpolate
from lexicon.workbench.reviewers import PERMISSION, is_reviewer
from lexicon.workbench.views import changes, files, workbench

M = TypeVar("M", bound=Model)


class ReviewerAdmin(admin.ModelAdmin[M]):
    """Reviewers may look. Anything more is done by a view that is added with `route`."""

    actions = None

    def has_module_permission(self, request: HttpRequest) -> bool:
        return is_reviewer(request)

    def has_view_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return is_reviewer(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def route(self, pattern: str, view: Callable[..., HttpResponse], name: str) -> URLPattern:
        """A page for reviewers alone, named admin:APP_MODEL_NAME."""
        guarded = permission_required(PERMISSION, raise_exception=True)(view)
        full_name = f"{self.opts.app_label}_{self.opts.model_name}_{name}"
        return path(pattern, self.admin_site.admin_view(guarded), name=full_name)


@admin.register(Word)
class WordAdmin(ReviewerAdmin[Word]):
    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", workbench.search, "changelist"),
            self.route("import/", files.upload, "import"),
            self.route("import/<int:pk>/column/", files.choose_column, "column"),
            self.route("export/", files.export, "export"),
            self.route("<str:word>/review/", workbench.word, "change"),
        ]


@admin.register(Change)
class ChangeAdmin(ReviewerAdmin[Change]):
    list_display = ["__str__", "summary", "status", "reason", "who", "applied_at", "in_force"]
    list_filter = ["status"]
    list_select_related = ["by"]
    ordering = ["-applied_in"]
    search_fields = ["reason", "file_name"]

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", self.changelist_view, "changelist"),
            self.route("<int:pk>/", changes.detail, "change"),
            self.route("<int:pk>/apply/", changes.apply, "apply"),
            self.route("<int:pk>/discard/", changes.discard, "discard"),
            self.route("<int:pk>/undo/", changes.undo, "undo"),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Change]:
        return Change.objects.applied()

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Change], search_term: str
    ) -> tuple[QuerySet[Change], bool]:
        by_text = super().get_search_results(request, queryset, search_term)[0]
        by_word = Decision.objects.filter(word=site_language().fold(search_term)).values("change")
        return by_text | queryset.filter(pk__in=by_word), False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": pgettext("by editors", "Changes")})

    @admin.display(description=_("words"), ordering="size")
    def summary(self, change: Change) -> str:
        if (size := change.size or 0) > 5:
            return interpolate(ngettext("%(count)s word", "%(count)s words", size), count=size)
        words = site_language().in_order(decision.word for decision in change.decisions.all())
        return ", ".join(map(current_lexicon().spelt, words))

    @admin.display(description=_("who"))
    def who(self, change: Change) -> str:
        return change.who

    @admin.display(description=_("in force"), boolean=True)
    def in_force(self, change: Change) -> bool:
        return change.is_live
