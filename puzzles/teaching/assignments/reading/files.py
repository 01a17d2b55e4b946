"""Turns an uploaded file into the text that pasting it would give."""

import csv
from io import StringIO

from django.utils.translation import gettext

from lexicon.decoding import decode
from lexicon.workbench.uploads.tables import Table, UploadError
from lexicon.workbench.uploads.text import read_text
from lexicon.workbench.uploads.workbooks import is_workbook, read_workbook
from puzzles.teaching.assignments.reading.terms import (
    HEADING_MARK,
    MAX_CHARACTERS,
    MAX_ROWS,
    Unreadable,
    too_much,
)


def text_of(name: str, data: bytes) -> tuple[str, list[str]]:
    """With the names of any hidden sheets, which are left out. Raises Unreadable."""
    try:
        tables = read_workbook(data) if is_workbook(data) else [read_text(data)]
    except UploadError:
        raise Unreadable(
            gettext(
                "That file can’t be read. Save it as .xlsx, .csv or .txt, or copy its words and "
                "paste them here."
            )
        ) from None
    shown = [table for table in tables if table.rows and not table.hidden]
    if sum(len(table.rows) + len(table.comments) for table in shown) > MAX_ROWS:
        raise too_much()
    if name.lower().endswith(".txt") and not is_workbook(data):
        # In a document, the commas part words and not columns.
        text = decode(data, tables[0].encoding)
    elif len(shown) > 1:
        text = "\n".join(f"{HEADING_MARK}{table.sheet}\n{_pasted(table)}" for table in shown)
    else:
        text = "".join(map(_pasted, shown))
    if len(text) > MAX_CHARACTERS:
        raise too_much()
    return text.replace("\x00", ""), [
        table.sheet for table in tables if table.rows and table.hidden
    ]


def _pasted(table: Table) -> str:
    text = StringIO()
    rows = sorted([*table.rows, *table.comments], key=lambda row: row.line)
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(row.cells for row in rows)
    return text.getvalue()
