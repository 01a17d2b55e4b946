"""Importing and exporting."""

from contextlib import suppress

from django.contrib import messages
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods

from lexicon.live import settled_lexicon
from lexicon.models import Change, Upload
from lexicon.spreadsheets import BYTE_ORDER_MARK
from lexicon.words import Status
from lexicon.workbench import decisions, exports, imports
from lexicon.workbench.decisions import DecisionError
from lexicon.workbench.forms import EncodingForm, ExportForm, ImportForm, ReadingForm
from lexicon.workbench.uploads.reader import AmbiguousFileError, ColumnSummary, read_words
from lexicon.workbench.uploads.tables import UploadError
from lexicon.workbench.uploads.workbooks import is_workbook
from lexicon.workbench.views.changes import show_preview
from lexicon.workbench.views.pages import admin_page, reviewer_of


@require_http_methods(["GET", "POST"])
def upload(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        file, encoding = form.cleaned_data.pop("file"), form.cleaned_data.pop("encoding")
        received = Upload(
            name=file.name, content=file.read(), by_id=reviewer_of(request).pk, **form.cleaned_data
        )
        try:
            return _preview(request, received, [], encoding, None)
        except UploadError as error:
            form.add_error("file", str(error))
        except DecisionError as error:
            form.add_error(None, str(error))
            with suppress(DatabaseError):
                Upload.objects.filter(pk=received.pk).delete()
    waiting = Change.objects.staged().filter(by=request.user.pk, size__gt=0).order_by("-pk")
    return admin_page(request, "lexicon/import.html", _("Import words"), form=form, waiting=waiting)


@require_http_methods(["GET", "POST"])
def choose_column(request: HttpRequest, pk: int) -> HttpResponse:
    received = get_object_or_404(Upload, pk=pk, by=reviewer_of(request))
    form, ticked = ReadingForm(request.POST), request.POST.getlist("column")
    # An earlier release stored a list.
    asked = received.choices if isinstance(received.choices, dict) else {}
    if request.method == "POST" and form.is_valid():
        try:
            if not ticked:
                raise UploadError(_("Tick at least one column."))
            return _preview(request, received, ticked, **form.cleaned_data)
        except (UploadError, DecisionError) as error:
            messages.error(request, str(error))
            asked |= form.cleaned_data
    return admin_page(
        request,
        "lexicon/column.html",
        _("How should this file be read?"),
        upload=received,
        encoding_form=EncodingForm(initial=asked) if asked.get("is_text") else None,
        **asked,
    )


@require_GET
def export(request: HttpRequest) -> HttpResponse:
    form = ExportForm(request.GET or None)
    if not form.is_valid():
        return admin_page(request, "lexicon/export.html", _("Export words"), form=form)
    status, extension = form.cleaned_data["status"], form.cleaned_data["format"]
    if extension == "csv":
        text, kind = BYTE_ORDER_MARK + exports.as_csv(settled_lexicon(), status), "csv"
    else:
        text, kind = exports.as_list(settled_lexicon(), status), "plain"
    disposition = content_disposition_header(True, f"{status}.{extension}")
    return HttpResponse(
        text,
        content_type=f"text/{kind}; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )


def _preview(
    request: HttpRequest, received: Upload, columns: list[str], encoding: str, headings: bool | None
) -> HttpResponse:
    content = bytes(received.content)
    answers = {"encoding": encoding, "headings": headings, "is_text": not is_workbook(content)}
    try:
        reading = read_words(content, columns, encoding, headings)
    except AmbiguousFileError as error:
        _keep(
            received, error.columns, first_rows=error.first_rows, garbled=error.garbled, **answers
        )
        return redirect("admin:lexicon_word_column", received.pk)
    _keep(received, reading.columns, **answers)
    overruled = list(Status) if received.overrule else []
    planned = imports.plan(
        reading.words, Status(received.status), settled_lexicon(), overruled=overruled
    )
    return show_preview(
        request,
        planned,
        reading,
        received.reason,
        received.name,
        upload=received.pk,
        chosen_encoding=encoding,
        headings=headings,
    )


def _keep(received: Upload, columns: list[ColumnSummary], **choices: object) -> None:
    """Store the file, so that the reviewer can choose again, and drop its earlier preview."""
    received.choices = {"columns": [column._asdict() for column in columns], **choices}
    with decisions.all_or_nothing():
        received.save(update_fields=["choices"] if received.pk else None)
        decisions.discard_abandoned()
        for earlier in Change.objects.staged().filter(preview__upload=received.pk):
            decisions.discard(earlier)
