"""Writes CSV in which what people typed stays text."""

import csv
from collections.abc import Iterable
from io import StringIO

from django.http import HttpResponse
from django.utils.http import content_disposition_header

FORMULA_STARTS = ("=", "+", "-", "@")
# Without it, Excel does not read the file as UTF-8.
BYTE_ORDER_MARK = "\ufeff"

Rows = Iterable[Iterable[object]]


def as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula, unless a quote comes first."""
    return f"'{cell}" if cell.lstrip().startswith(FORMULA_STARTS) else cell


def csv_text(rows: Rows) -> str:
    """Every string is written as text. Pass a number as a number."""
    output = StringIO()
    csv.writer(output).writerows(
        [as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return output.getvalue()


def csv_download(filename: str, rows: Rows) -> HttpResponse:
    return HttpResponse(
        BYTE_ORDER_MARK + csv_text(rows),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, filename)},
    )
