"""Importing and exporting."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_GET, require_http_methods

from lexicon import decisions, exports, imports
from lexicon.forms import ExportForm, ImportForm
from lexicon.live import settled_lexicon
from lexicon.models import Change, Upload
from lexicon.uploads.reader import AmbiguousColumnError, read_words
from lexicon.uploads.tables import UploadError
from lexicon.views.changes import show_preview
from lexicon.views.pages import admin_page, reviewer_of
from lexicon.words import Status


@require_http_methods(["GET", "POST"])
def upload(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        file = form.cleaned_data.pop("file")
        received = Upload(
            name=file.name, content=file.read(), by_id=reviewer_of(request).pk, **form.cleaned_data
        )
        try:
            return _preview(request, received)
        except AmbiguousColumnError as error:
            decisions.discard_abandoned()
            received.choices = list(error.choices.items())
            received.save()
            return redirect("admin:lexicon_word_column", received.pk)
        except UploadError as error:
            form.add_error("file", str(error))
    waiting = Change.objects.staged().filter(by=request.user.pk, size__gt=0).order_by("-pk")
    return admin_page(request, "lexicon/import.html", "Import words", form=form, waiting=waiting)


@require_http_methods(["GET", "POST"])
def choose_column(request: HttpRequest, pk: int) -> HttpResponse:
    received = get_object_or_404(Upload, pk=pk, by=reviewer_of(request))
    if request.method == "POST":
        try:
            # The upload stays until it is abandoned, so Back allows another choice.
            return _preview(request, received, request.POST.get("column", ""))
        except UploadError as error:
            messages.error(request, str(error))
    return admin_page(request, "lexicon/column.html", "Choose the word column", upload=received)


@require_GET
def export(request: HttpRequest) -> HttpResponse:
    form = ExportForm(request.GET or None)
    if not form.is_valid():
        return admin_page(request, "lexicon/export.html", "Export words", form=form)
    status, extension = form.cleaned_data["status"], form.cleaned_data["format"]
    if extension == "csv":
        # Without a byte order mark, Excel garbles the accents in a reason.
        text, kind = "\ufeff" + exports.as_csv(settled_lexicon(), status), "csv"
    else:
        text, kind = exports.as_list(settled_lexicon(), status), "plain"
    disposition = content_disposition_header(True, f"{status}.{extension}")
    return HttpResponse(
        text,
        content_type=f"text/{kind}; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )


def _preview(request: HttpRequest, received: Upload, column: str = "") -> HttpResponse:
    reading = read_words(bytes(received.content), column)
    planned = imports.plan(
        reading.words, Status(received.status), settled_lexicon(), overrule=received.overrule
    )
    return show_preview(request, planned, reading, received.reason, received.name)
