"""Reads Excel workbooks."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from lexicon.uploads.tables import (
    MOST_CELLS,
    MOST_ROWS,
    TOO_LONG,
    TOO_WIDE,
    Row,
    Table,
    UploadError,
    tidy_row,
)

# A million rows of words, with a short note each, unpack to less.
MOST_UNPACKED_BYTES = 200 * 1024 * 1024
EXCELS_LAST_ROW = 1_048_576


def read_workbook(data: bytes) -> list[Table]:
    # It is slow to import, and every command loads this module along with the admin.
    from openpyxl import load_workbook

    try:
        with ZipFile(BytesIO(data)) as archive:
            _check(archive)
        # openpyxl warns of styles and extensions that it drops, and only values matter here.
        with (
            warnings.catch_warnings(action="ignore", category=UserWarning),
            closing(load_workbook(BytesIO(data), read_only=True, data_only=True)) as workbook,
        ):
            sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
            return list(_tables(sheets))
    except UploadError:
        raise
    except Exception as error:  # A damaged workbook can fail anywhere in the zip or XML readers.
        raise UploadError("The workbook is damaged. Save it again as .xlsx or .csv.") from error


def _check(archive: ZipFile) -> None:
    if "xl/workbook.xml" not in archive.namelist():
        raise UploadError(
            "This is a zip archive or a document, not an Excel workbook. "
            "Save the words as .txt, .csv or .xlsx."
        )
    # zipfile never unpacks more than the size that a member declares.
    if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
        raise UploadError("The workbook unpacks to more than 200 MB. Save the words as .csv.")
    # Counting tags takes a moment, where parsing a million rows takes half a minute.
    rows = 0
    for name in archive.namelist():
        if name.startswith("xl/worksheets/"):
            with archive.open(name) as member:
                chunks = iter(partial(member.read, 1 << 20), b"")
                rows += sum(chunk.count(b"</row>") for chunk in chunks)
    if rows > MOST_ROWS:
        raise UploadError(TOO_LONG)


def _tables(sheets: list[Any]) -> Iterator[Table]:
    cells = 0
    for sheet in sheets:
        # Some programs declare a sheet's size wrongly.
        sheet.reset_dimensions()
        rows: list[Row] = []
        for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
            cells += len(values) or 1
            if line > EXCELS_LAST_ROW or cells > MOST_CELLS:
                raise UploadError(TOO_LONG if line > EXCELS_LAST_ROW else TOO_WIDE)
            # Excel turns a typed "true" into a boolean, and str() turns it back.
            if row := tidy_row(line, ["" if value is None else str(value) for value in values]):
                rows.append(row)
        yield Table(rows, sheet.title)
