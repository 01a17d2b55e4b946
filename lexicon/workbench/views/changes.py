"""One change: its preview, and applying, discarding or undoing it."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from lexicon.models import Change, Upload
from lexicon.workbench import decisions, imports
from lexicon.workbench.decisions import DecisionError
from lexicon.workbench.forms import EncodingForm
from lexicon.workbench.uploads.reader import ParsedFile
from lexicon.workbench.views.pages import admin_page, confirm, reviewer_of

PAGE_SIZE = 200


def show_preview(
    request: HttpRequest,
    planned: imports.Plan,
    reading: ParsedFile,
    reason: str,
    file_name: str = "",
    **extra: object,
) -> HttpResponse:
    if not planned.affected:
        return _preview_page(request, imports.preview(planned, reading, **extra))
    by = reviewer_of(request)
    return redirect(
        imports.stage(planned, reading, by=by, reason=reason, file_name=file_name, **extra)
    )


def _preview_page(
    request: HttpRequest, preview: dict[str, Any], change: Change | None = None
) -> HttpResponse:
    encoding_form = EncodingForm(initial={"encoding": preview.get("chosen_encoding")})
    return admin_page(
        request,
        "lexicon/preview.html",
        _("Preview") if change else _("Nothing to change"),
        change=change,
        preview=preview,
        groups=[_labelled(group, preview) for group in preview.get("groups", [])],
        upload=Upload.objects.defer("content").filter(pk=preview.get("upload", 0)).first(),
        columns=preview.get("columns", []),
        headings=preview.get("headings"),
        encoding_form=encoding_form if preview.get("encoding") else None,
    )


def _labelled(group: dict[str, Any], preview: dict[str, Any]) -> dict[str, Any]:
    # An earlier release stored the label itself.
    if "label" in group:
        return group
    return group | {
        "label": imports.describe_action(group["action"], group["now"], preview["status"])
    }


@require_GET
def detail(request: HttpRequest, pk: int) -> HttpResponse:
    change = _get_change(request, pk)
    if change.applied_in is None:
        return _preview_page(request, change.preview, change)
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
        if not Change.objects.filter(pk=pk).exclude(size=None).exists():
            return redirect("admin:lexicon_word_import")
    return redirect(change)


@require_POST
def discard(request: HttpRequest, pk: int) -> HttpResponse:
    change = _get_change(request, pk)
    if not decisions.discard(change):
        messages.error(
            request,
            _("Change %(number)s has been applied. You can undo it instead.") % {"number": pk},
        )
        return redirect(change)
    Upload.objects.filter(pk=change.preview.get("upload")).delete()
    messages.info(request, _("Discarded. Nothing has changed."))
    return redirect("admin:lexicon_word_changelist")


@require_POST
def undo(request: HttpRequest, pk: int) -> HttpResponse:
    change = _get_change(request, pk)
    try:
        decisions.undo(change, by=reviewer_of(request))
        messages.success(request, _("Change %(number)s is undone.") % {"number": pk})
        for hold in decisions.still_overridden(change):
            link = hold.change.get_absolute_url()
            text = format_html(
                '{} <a href="{}">{}</a>.', str(hold), link, _("See or undo that change")
            )
            messages.warning(request, text)
    except DecisionError as error:
        messages.error(request, str(error))
    return redirect(change)


def _get_change(request: HttpRequest, pk: int) -> Change:
    """A preview is its maker's alone, since the change will bear their name."""
    return get_object_or_404(Change, Q(applied_in__isnull=False) | Q(by=request.user), pk=pk)
