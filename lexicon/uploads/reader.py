"""Reads the words from a file's bytes, whatever its name says that it is."""

from dataclasses import dataclass, field
from typing import NamedTuple

from lexicon.uploads.columns import Column, columns_of
from lexicon.uploads.entries import why_no_word, word_in
from lexicon.uploads.tables import MOST_BYTES, MOST_ROWS, TOO_LARGE, TOO_LONG, Table, UploadError
from lexicon.uploads.text import read_text
from lexicon.uploads.workbooks import read_workbook

EVERY_COLUMN = "all"
LONGEST_QUOTE = 80
OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc), or one with a password",
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich text document",
    b"\x1f\x8b": "a compressed file",
    b"<?xml": "an XML document",
    b"<!DOCTYPE": "a web page",
    b"<!doctype": "a web page",
    b"<html": "a web page",
}


class AmbiguousColumnError(UploadError):
    def __init__(self, choices: dict[str, str]) -> None:
        super().__init__("More than one column could hold the words.")
        self.choices = choices


class Skipped(NamedTuple):
    line: int
    text: str
    reason: str


@dataclass(frozen=True)
class Reading:
    words: list[str]
    skipped: list[Skipped] = field(default_factory=list)
    # What was taken for titles and headings, so that a wrong guess can be seen.
    titles: list[str] = field(default_factory=list)


def read_words(data: bytes, column: str = "") -> Reading:
    """`column` is a number from 1, a heading or EVERY_COLUMN. Without it, the file must tell."""
    tables = [table for table in _tables(data) if table.rows]
    columns = [
        found
        for table in tables
        for found in columns_of(table, sheet=table.sheet if len(tables) > 1 else "")
    ]
    if not columns:
        raise UploadError("The file holds no words.")
    return _read(_named(columns, column) if column else [_word_column(columns)])


def _tables(data: bytes) -> list[Table]:
    if len(data) > MOST_BYTES:
        raise UploadError(TOO_LARGE)
    if data.startswith(b"PK\x03\x04"):
        return read_workbook(data)
    for start, kind in OTHER_FORMATS.items():
        if data.startswith(start):
            raise UploadError(f"This is {kind}. Save the words as .txt, .csv or .xlsx.")
    return [read_text(data)]


def _word_column(columns: list[Column]) -> Column:
    possible = {number: column for number, column in enumerate(columns, 1) if column.holds_words}
    likeliest = {n: column for n, column in possible.items() if column.is_headed_word} or possible
    if len(likeliest) > 1:
        choices = {str(number): _quote(column.label) for number, column in possible.items()}
        raise AmbiguousColumnError(choices | {EVERY_COLUMN: "every column"})
    return next(iter(likeliest.values()), None) or max(columns, key=_word_count)


def _word_count(column: Column) -> int:
    return sum(bool(word_in(cell)) for _, cell in column.cells())


def _named(columns: list[Column], name: str) -> list[Column]:
    if name == EVERY_COLUMN:
        return columns
    for number, column in enumerate(columns, 1):
        if name.strip().casefold() in {str(number), column.heading.casefold()}:
            return [column]
    raise UploadError(f"The file has no column “{name}”. Its columns are 1 to {len(columns)}.")


def _read(columns: list[Column]) -> Reading:
    if any(len(column.rows) > MOST_ROWS for column in columns):
        raise UploadError(TOO_LONG)
    words, skipped = set(), []
    for column in columns:
        for line, cell in column.cells():
            if word := word_in(cell):
                words.add(word)
            else:
                skipped.append(Skipped(line, _quote(cell), why_no_word(cell)))
    if len(words) > MOST_ROWS:
        raise UploadError(TOO_LONG)
    if not words:
        example = "".join(f" Line {s.line}, {s.text!r}, {s.reason}." for s in skipped[:1])
        raise UploadError(f"The file holds no words.{example}")
    titles = [_quote(", ".join(filter(None, row.cells))) for row in columns[0].titles]
    return Reading(sorted(words), sorted(skipped), titles)


def _quote(text: str) -> str:
    # PostgreSQL cannot store a NUL, and a terminal would obey an escape.
    return "".join(c if c.isprintable() else " " for c in text[:LONGEST_QUOTE])
