"""One change: its preview, and applying, discarding or undoing it."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_GET, require_POST

from lexicon import decisions, imports
from lexicon.decisions import DecisionError
from lexicon.models import Change
from lexicon.uploads.reader import Reading
from lexicon.views.pages import admin_page, confirm, reviewer_of

PAGE_SIZE = 200


def show_preview(
    request: HttpRequest, planned: imports.Plan, reading: Reading, reason: str, file_name: str = ""
) -> HttpResponse:
    if not planned.affected:
        preview = imports.preview(planned, reading)
        return admin_page(request, "lexicon/preview.html", "Nothing to change", preview=preview)
    by = reviewer_of(request)
    return redirect(imports.stage(planned, reading, by=by, reason=reason, file_name=file_name))


@require_GET
def detail(request: HttpRequest, pk: int) -> HttpResponse:
    change = _get_change(request, pk)
    if change.applied_in is None:
        return admin_page(
            request, "lexicon/preview.html", "Preview", change=change, preview=change.preview
        )
    words = change.decisions.order_by("pk").values_list("word", flat=True)
    page = Paginator(words, PAGE_SIZE).get_page(request.GET.get("page"))
    return admin_page(request, "lexicon/change.html", str(change), change=change, page=page)


@require_POST
def apply(request: HttpRequest, pk: int) -> HttpResponse:
    change = _get_change(request, pk)
    try:
        confirm(request, imports.apply(change))
    except DecisionError as error:
        messages.error(request, str(error))
    return redirect(change)


@require_POST
def discard(request: HttpRequest, pk: int) -> HttpResponse:
    change = _get_change(request, pk)
    if not decisions.discard(change):
        messages.error(request, f"{change} has been applied. You can undo it instead.")
        return redirect(change)
    messages.info(request, "Discarded. Nothing has changed.")
    return redirect("admin:lexicon_word_changelist")


@require_POST
def undo(request: HttpRequest, pk: int) -> HttpResponse:
    change = _get_change(request, pk)
    try:
        decisions.undo(change, by=reviewer_of(request))
        messages.success(request, f"{change} is undone.")
    except DecisionError as error:
        messages.error(request, str(error))
    return redirect(change)


def _get_change(request: HttpRequest, pk: int) -> Change:
    """A preview is its maker's alone, since the change will bear their name."""
    return get_object_or_404(Change, Q(applied_in__isnull=False) | Q(by=request.user), pk=pk)
