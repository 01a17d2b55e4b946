"""Writes spreadsheets in which what people typed stays text."""

import csv
from collections.abc import Iterable
from datetime import date
from io import BytesIO, StringIO

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from xlsxwriter import Workbook

FORMULA_STARTS = ("=", "+", "-", "@")
# Without it, Excel does not read the file as UTF-8.
BYTE_ORDER_MARK = "\ufeff"
XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

Rows = Iterable[Iterable[object]]


def as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula, unless a quote comes first."""
    return f"'{cell}" if cell.lstrip().startswith(FORMULA_STARTS) else cell


def csv_text(rows: Rows) -> str:
    """Every string is written as text. Pass a number as a number."""
    output = StringIO()
    # Unquoted, a semicolon would start a new cell in French and Spanish Excel.
    csv.writer(output, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return output.getvalue()


def xlsx_bytes(rows: Rows) -> bytes:
    """The first row is the headings. Pass a number as a number, and a date as a date."""
    output = BytesIO()
    with Workbook(output, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        # The text format keeps 007 as it is even after someone edits the cell.
        text = workbook.add_format({"num_format": "@"})
        heading = workbook.add_format({"num_format": "@", "bold": True})
        day = workbook.add_format({"num_format": "yyyy-mm-dd"})
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                if isinstance(cell, int | float):
                    sheet.write_number(number, column, cell)
                elif type(cell) is date:
                    sheet.write_datetime(number, column, cell, day)
                elif cell:
                    sheet.write_string(number, column, str(cell), text if number else heading)
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return output.getvalue()


def spreadsheet_download(filename: str, rows: Rows) -> HttpResponse:
    """A workbook if the name ends in .xlsx, and otherwise CSV."""
    headers = {"Content-Disposition": content_disposition_header(True, filename)}
    if filename.endswith(".xlsx"):
        return HttpResponse(xlsx_bytes(rows), XLSX_TYPE, headers=headers)
    content = BYTE_ORDER_MARK + csv_text(rows)
    return HttpResponse(content, "text/csv; charset=utf-8", headers=headers)
