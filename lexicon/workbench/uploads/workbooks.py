"""Reads Excel workbooks."""

import re
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from typing import IO
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from lexicon.workbench.uploads.tables import (
    MAX_CELLS,
    MAX_ROWS,
    TOO_LONG,
    TOO_WIDE,
    Table,
    UploadError,
    table_of,
)

# A million rows of words, with a short note each, unpack to less.
MAX_UNPACKED_BYTES = 200 * 1024 * 1024
# The address of a cell that holds a value. One that is only formatted ends in "/>".
CELL_ADDRESS = re.compile(rb""" r=["']([A-Z]+)(\d+)["'][^>/]*>""")
TOO_SPREAD = (
    "The workbook spans more than ten million cells, counting the empty ones up to its last. "
    "Save the word column by itself."
)


def read_workbook(data: bytes) -> list[Table]:
    """The visible sheets, then the hidden ones."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            _check(archive)
        with CalamineWorkbook.from_filelike(BytesIO(data)) as workbook:
            tables = [
                table_of(
                    _rows(workbook.get_sheet_by_name(sheet.name)),
                    sheet=sheet.name,
                    hidden=sheet.visible != SheetVisibleEnum.Visible,
                )
                for sheet in workbook.sheets_metadata
                if sheet.typ == SheetTypeEnum.WorkSheet
            ]
    except UploadError:
        raise
    except Exception as error:  # A damaged workbook can fail anywhere in the zip or XML readers.
        raise UploadError("The workbook is damaged. Save it again as .xlsx or .csv.") from error
    return sorted(tables, key=lambda table: table.hidden)


def _check(archive: ZipFile) -> None:
    if "xl/workbook.xml" not in archive.namelist():
        raise UploadError(
            "This is a zip archive or a document, not an Excel workbook. "
            "Save the words as .txt, .csv or .xlsx."
        )
    # zipfile never unpacks more than the size that a member declares.
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise UploadError("The workbook unpacks to more than 200 MB. Save the words as .csv.")
    rows = cells = 0
    for name in archive.namelist():
        if name.startswith("xl/worksheets/"):
            with archive.open(name) as sheet:
                filled_rows, area = _measure(sheet)
            rows, cells = rows + filled_rows, cells + area
    if rows > MAX_ROWS:
        raise UploadError(TOO_LONG)
    if cells > MAX_CELLS:
        raise UploadError(TOO_SPREAD)


def _measure(sheet: IO[bytes]) -> tuple[int, int]:
    """Its rows, and the area up to its last value, all of which calamine would hold in memory."""
    rows = height = width = 0
    for chunk in iter(partial(sheet.read, 1 << 20), b""):
        rows += chunk.count(b"</row>")
        if addresses := CELL_ADDRESS.findall(chunk):
            height = max(height, int(addresses[-1][1]))
            width = max(width, *map(_column_number, {letters for letters, _ in addresses}))
    return rows, height * width


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters[::-1]))


def _rows(sheet: CalamineSheet) -> Iterator[tuple[int, list[str]]]:
    if sheet.start is None:
        return
    if sheet.height * sheet.width > MAX_CELLS:
        raise UploadError(TOO_WIDE)
    # calamine leaves out the empty columns on the left, though not the empty rows at the top.
    margin = [""] * sheet.start[1]
    for line, values in enumerate(sheet.iter_rows(), 1):
        # Excel turns a typed "true" into a boolean, and str() turns it back.
        cells = [f"{value:.15g}" if isinstance(value, float) else str(value) for value in values]
        yield line, margin + cells
