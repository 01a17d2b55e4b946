"""Reads the words from a file's bytes, and accounts for all that it leaves out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lexicon.decoding import is_garbled
from lexicon.live import site_language
from lexicon.workbench.uploads.columns import Column, columns_of
from lexicon.workbench.uploads.entries import spelling_in, why_no_word, word_in
from lexicon.workbench.uploads.tables import (
    CHOOSE_ENCODING,
    MAX_BYTES,
    MAX_ROWS,
    TOO_LARGE,
    TOO_LONG,
    Row,
    Table,
    UploadError,
)
from lexicon.workbench.uploads.text import read_text
from lexicon.workbench.uploads.workbooks import read_workbook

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


class Skipped(NamedTuple):
    line: int
    text: str
    reason: str


class Folded(NamedTuple):
    """An entry that is played with plainer letters than it is spelt with."""

    line: int
    text: str
    word: str


class Source(NamedTuple):
    """A column of the file. Their numbers run on from one sheet to the next."""

    number: int
    label: str
    entries: int
    read: bool


class AmbiguousColumnError(UploadError):
    def __init__(self, choices: dict[str, str], columns: Sequence[Source] = ()) -> None:
        super().__init__("More than one column could hold the words.")
        # The likely ones, and then all of them.
        self.choices = choices
        self.columns = columns


@dataclass(frozen=True)
class Reading:
    words: list[str]
    skipped: list[Skipped] = field(default_factory=list)
    # What was taken for titles and headings, so that a wrong guess can be seen.
    titles: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    folded: list[Folded] = field(default_factory=list)
    columns: list[Source] = field(default_factory=list)
    # Blank for a workbook.
    encoding: str = ""
    # Of the words that are not spelt as they are played. The first in the file counts.
    spellings: dict[str, str] = field(default_factory=dict)


def read_words(data: bytes, column: str | Sequence[str] = "", encoding: str = "") -> Reading:
    """`column` is one or more of: a number from 1, a heading, a sheet's name or EVERY_COLUMN.

    Without it, the file must have just one column that could hold words.
    """
    tables = [table for table in _tables(data, encoding) if table.rows]
    found = (
        each
        for table in tables
        for each in columns_of(table, sheet=table.sheet if len(tables) > 1 else "")
    )
    columns = dict(enumerate(found, 1))
    if not columns:
        raise UploadError("The file holds no words.")
    names = [name for name in ([column] if isinstance(column, str) else column) if name]
    chosen = {number for name in names for number in _named(columns, name)}
    return _read(tables, columns, chosen if names else {_word_column(columns)})


def _tables(data: bytes, encoding: str) -> list[Table]:
    if len(data) > MAX_BYTES:
        raise UploadError(TOO_LARGE)
    if data.startswith(b"PK\x03\x04"):
        return read_workbook(data)
    for start, kind in OTHER_FORMATS.items():
        if data.startswith(start):
            raise UploadError(f"This is {kind}. Save the words as .txt, .csv or .xlsx.")
    return [read_text(data, encoding)]


def _word_column(columns: dict[int, Column]) -> int:
    likely = [n for n, column in columns.items() if column.holds_words and not column.hidden]
    likely = likely or [n for n, column in columns.items() if column.has_a_word]
    if len(likely) > 1:
        choices = {str(number): _quote(columns[number].label) for number in likely}
        raise AmbiguousColumnError(
            choices | {EVERY_COLUMN: "every column"}, _sources(columns, set())
        )
    return likely[0] if likely else max(columns, key=lambda number: len(columns[number].rows))


def _named(columns: dict[int, Column], name: str) -> list[int]:
    wanted = name.strip().casefold()
    if wanted == EVERY_COLUMN:
        return [number for number, column in columns.items() if not column.hidden]
    if found := (
        [number for number in columns if wanted == str(number)]
        or [number for number, column in columns.items() if wanted == column.heading.casefold()]
        or [number for number, column in columns.items() if wanted == column.sheet.casefold()]
    ):
        return found
    if "," in name:
        return [number for part in name.split(",") if part for number in _named(columns, part)]
    raise UploadError(f"The file has no column “{name}”. Its columns are 1 to {len(columns)}.")


def _read(tables: list[Table], columns: dict[int, Column], chosen: set[int]) -> Reading:
    words, skipped, folded, titles = set(), [], [], []
    spellings: dict[str, str] = {}
    language, assumed = site_language(), tables[0].encoding_assumed
    for column in (columns[number] for number in sorted(chosen)):
        if len(column.rows) > MAX_ROWS:
            raise UploadError(TOO_LONG)
        titles += column.titles
        where = f" (sheet {_quote(column.sheet)})" if column.sheet else ""
        for line, cell in column.cells():
            if is_garbled(cell, assumed=assumed):
                skipped.append(Skipped(line, _quote(cell), f"looks garbled: {CHOOSE_ENCODING}"))
            elif word := word_in(cell, language):
                if not cell.isascii() and (spelling := spelling_in(cell, word)) != word:
                    folded.append(Folded(line, _quote(cell), word))
                    if word not in words:
                        spellings[word] = spelling
                words.add(word)
            else:
                skipped.append(Skipped(line, _quote(cell), why_no_word(cell) + where))
    if len(words) > MAX_ROWS:
        raise UploadError(TOO_LONG)
    if not words:
        example = "".join(f" Line {s.line}, {s.text!r}, {s.reason}." for s in skipped[:1])
        raise UploadError(
            f"{'That column' if len(columns) > 1 else 'The file'} holds no words.{example}"
        )
    return Reading(
        language.in_order(words),
        sorted(skipped),
        titles=_quote_rows(titles),
        comments=_quote_rows([row for table in tables for row in table.comments]),
        folded=sorted(folded),
        columns=_sources(columns, chosen),
        encoding=tables[0].encoding,
        spellings=spellings,
    )


def _sources(columns: dict[int, Column], chosen: set[int]) -> list[Source]:
    return [
        Source(number, _quote(column.label), entries, number in chosen)
        for number, column in columns.items()
        if (entries := sum(1 for _ in column.cells()))
    ]


def _quote_rows(rows: list[Row]) -> list[str]:
    return list(dict.fromkeys(_quote(", ".join(filter(None, row.cells))) for row in rows))


def _quote(text: str) -> str:
    # PostgreSQL cannot store a NUL, and a terminal would obey an escape.
    return "".join(c if c.isprintable() else " " for c in text[:LONGEST_QUOTE])
