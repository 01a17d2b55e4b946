"""Reads the words from a file's bytes, and accounts for all that it leaves out."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lexicon.decoding import is_garbled
from lexicon.live import site_language
from lexicon.wording import interpolate
from lexicon.workbench.uploads.columns import (
    MAX_FILLED_COLUMNS,
    TOO_MANY_COLUMNS,
    Column,
    columns_of,
    possible_headings,
)
from lexicon.workbench.uploads.entries import spelling_in, why_no_word, word_in
from lexicon.workbench.uploads.tables import (
    MAX_BYTES,
    MAX_ROWS,
    TOO_LARGE,
    TOO_MANY_ENTRIES,
    Table,
    TableRow,
    UploadError,
    wrong_format,
)
from lexicon.workbench.uploads.text import read_text
from lexicon.workbench.uploads.workbooks import is_workbook, read_workbook

EVERY_COLUMN = "all"
LONGEST_QUOTE = 80
GARBLED = gettext_lazy("looks garbled: retype it, or choose another encoding (--encoding)")
MAX_SKIPPED = 100_000
MAX_ACCENTED = 200_000
OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": gettext_lazy(
        "This is an old Office file (.xls or .doc), or one with a password."
    ),
    b"%PDF": gettext_lazy("This is a PDF."),
    b"{\\rtf": gettext_lazy("This is a rich text document."),
    b"\x1f\x8b": gettext_lazy("This is a compressed file."),
    b"<?xml": gettext_lazy("This is an XML document."),
    b"<!DOCTYPE": gettext_lazy("This is a web page."),
    b"<!doctype": gettext_lazy("This is a web page."),
    b"<html": gettext_lazy("This is a web page."),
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


class ColumnSummary(NamedTuple):
    """A column of the file. Their numbers run on from one sheet to the next."""

    number: int
    label: str
    entries: int
    read: bool


class AmbiguousFileError(UploadError):
    """The file can be read in more than one way, so the reviewer must say which."""

    def __init__(
        self,
        columns: list[ColumnSummary],
        *,
        choices: dict[str, str] | None = None,
        first_rows: Sequence[str] = (),
        garbled: str = "",
    ) -> None:
        self.columns = columns
        # The likely columns, if there are several.
        self.choices = choices or {}
        # Those that may be headings, one for each sheet.
        self.first_rows = first_rows
        # Where the text came out wrong.
        self.garbled = garbled
        doubts = {
            _("More than one column could hold the words."): choices,
            _("The first row could be headings: %(rows)s.")
            % {"rows": "; ".join(first_rows)}: first_rows,
            garbled: garbled,
        }
        super().__init__(" ".join(doubt for doubt, applies in doubts.items() if applies))


@dataclass(frozen=True)
class ParsedFile:
    words: list[str]
    skipped: list[Skipped] = field(default_factory=list)
    # What was taken for titles and headings, so that a wrong guess can be seen.
    titles: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    folded: list[Folded] = field(default_factory=list)
    columns: list[ColumnSummary] = field(default_factory=list)
    # Blank for a workbook.
    encoding: str = ""
    # Of the words that are not spelt as they are played. The first in the file counts.
    spellings: dict[str, str] = field(default_factory=dict)


def read_words(
    data: bytes, column: str | Sequence[str] = "", encoding: str = "", headings: bool | None = None
) -> ParsedFile:
    """`column` is one or more of: a number from 1, a heading, a sheet's name or EVERY_COLUMN.

    `headings` says whether the first row is headings. Whatever is left unsaid, and is not plain
    from the file, is asked with an AmbiguousFileError.
    """
    tables = [table for table in _tables(data, encoding) if table.rows]
    names = [name for name in ([column] if isinstance(column, str) else column) if name]
    doubtful = [possible_headings(table) for table in tables]
    first_cells = {cell.casefold() for row in doubtful if row for cell in row.cells}
    if headings is None and any(n.casefold() in first_cells for n in names if not n.isdecimal()):
        headings = True
    columns = _columns(tables, doubtful, headings)
    chosen = {n for name in names for n in _named(columns, name)} or _likely(columns)
    choices = {}
    if not names and (len(chosen) > 1 or _is_doubtful_column(columns, chosen)):
        offered = sorted(chosen) if len(chosen) > 1 else columns
        choices = {str(number): _quote(columns[number].label) for number in offered}
        choices[EVERY_COLUMN] = _("every column")
    unsure = [
        row
        for row in doubtful
        if row and headings is None and any(row in columns[n].rows[:3] for n in chosen)
    ]
    garbled = "" if encoding else _first_garbled(tables[0].encoding, columns, chosen)
    if choices or unsure or garbled:
        sources = _sources(columns, set() if choices else chosen)
        raise AmbiguousFileError(
            sources, choices=choices, first_rows=_quote_rows(unsure), garbled=garbled
        )
    return _read(tables, columns, chosen)


def _tables(data: bytes, encoding: str) -> list[Table]:
    if len(data) > MAX_BYTES:
        raise UploadError(TOO_LARGE)
    if is_workbook(data):
        return read_workbook(data)
    for start, what_it_is in OTHER_FORMATS.items():
        if data.startswith(start):
            raise wrong_format(what_it_is)
    return [read_text(data, encoding)]


def _columns(
    tables: list[Table], doubtful: list[TableRow | None], headings: bool | None
) -> dict[int, Column]:
    """By number. The answer about headings is for the sheets that raise the question, if any do."""
    columns: dict[int, Column] = {}
    for table, row in zip(tables, doubtful, strict=True):
        found = columns_of(
            table,
            sheet=table.sheet if len(tables) > 1 else "",
            headings=headings if row or not any(doubtful) else None,
        )
        first = max(columns, default=0) + 1
        columns |= {first + column.index: column for column in found}
        if len(columns) > MAX_FILLED_COLUMNS:
            raise UploadError(TOO_MANY_COLUMNS)
    if not columns:
        raise UploadError(_("The file holds no words."))
    return columns


def _likely(columns: dict[int, Column]) -> set[int]:
    return (
        {n for n, column in columns.items() if column.holds_words and not column.hidden}
        or {n for n, column in columns.items() if column.has_a_word}
        or {max(columns, key=lambda n: len(columns[n].rows))}
    )


def _is_doubtful_column(columns: dict[int, Column], chosen: set[int]) -> bool:
    """Whether the one likely column may not be the one meant, as with the teachers' names."""
    [column] = (columns[number] for number in chosen)
    if len(columns) == 1 or column.is_headed_word:
        return False
    others = [other for other in columns.values() if other is not column and not other.hidden]
    if column.is_headed_otherwise or any(other.is_headed_word for other in others):
        return True
    # "Monday: cat dog emu" has the shape of a word and its definition.
    return column.is_capitalised and not all(other.is_headed_otherwise for other in others)


def _first_garbled(encoding: str, columns: dict[int, Column], chosen: set[int]) -> str:
    """One stray byte makes UTF-8 pass for another encoding, which garbles every accent."""
    if encoding and not encoding.startswith("utf"):
        for number in sorted(chosen):
            for line, cell in columns[number].cells():
                if is_garbled(cell):
                    message = _(
                        "Read as %(encoding)s, line %(line)s comes out garbled: “%(text)s”."
                    )
                    return message % {"encoding": encoding, "line": line, "text": _quote(cell)}
    return ""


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
    message = _("The file has no column “%(name)s” with entries. Its last is %(last)s.")
    raise UploadError(message % {"name": name, "last": max(columns)})


def _read(tables: list[Table], columns: dict[int, Column], chosen: set[int]) -> ParsedFile:
    words: set[str] = set()
    skipped, folded, titles = [], [], []
    spellings: dict[str, str] = {}
    counts = dict.fromkeys(chosen, 0)
    language, room = site_language(), MAX_ROWS
    for number in sorted(chosen):
        column = columns[number]
        titles += column.titles
        where = (
            " " + _("(sheet %(sheet)s)") % {"sheet": _quote(column.sheet)} if column.sheet else ""
        )
        for line, entry in column.entries():
            counts[number] += 1
            if (room := room - 1) < 0:
                raise UploadError(TOO_MANY_ENTRIES)
            garbled = is_garbled(entry)
            if not garbled and (word := word_in(entry, language)):
                if not entry.isascii() and (spelling := spelling_in(entry, word)) != word:
                    text = _quote(entry)
                    folded.append(Folded(line, text, word))
                    if len(folded) > MAX_ACCENTED:
                        message = _(
                            "More than %(most)s words have accents. Split it and import each part."
                        )
                        raise UploadError(interpolate(message, most=MAX_ACCENTED))
                    if word not in words:
                        # Equal strings are kept once, since there may be half a million.
                        spellings[word] = text if text == spelling else spelling
                words.add(word)
                continue
            reason = GARBLED if garbled else why_no_word(entry)
            skipped.append(Skipped(line, _quote(entry), sys.intern(f"{reason}{where}")))
            if len(skipped) > MAX_SKIPPED:
                message = _("More than %(most)s entries are not words.")
                raise UploadError(interpolate(message, most=MAX_SKIPPED) + _example(skipped))
    if not words:
        message = (
            _("That column holds no words.") if len(columns) > 1 else _("The file holds no words.")
        )
        raise UploadError(message + _example(skipped))
    return ParsedFile(
        language.in_order(words),
        sorted(skipped),
        titles=_quote_rows(titles),
        comments=_quote_rows([row for table in tables for row in table.comments]),
        folded=sorted(folded),
        columns=[
            s._replace(entries=counts.get(s.number, s.entries)) for s in _sources(columns, chosen)
        ],
        encoding=tables[0].encoding,
        spellings=spellings,
    )


def _example(skipped: list[Skipped]) -> str:
    if not skipped:
        return ""
    line, text, reason = skipped[0]
    # Translators: the reason is such as "has a hyphen".
    message = _("Line %(line)s, %(text)s, %(reason)s.")
    return " " + message % {"line": line, "text": repr(text), "reason": reason}


def _sources(columns: dict[int, Column], chosen: set[int]) -> list[ColumnSummary]:
    return [
        ColumnSummary(number, _quote(column.label), len(column.rows), number in chosen)
        for number, column in columns.items()
    ]


def _quote_rows(rows: list[TableRow]) -> list[str]:
    quotes = (_quote(", ".join(filter(None, row.cells))) for row in dict.fromkeys(rows))
    return list(dict.fromkeys(quotes))


def _quote(text: str) -> str:
    # PostgreSQL cannot store a NUL, and a terminal would obey an escape.
    text = text[:LONGEST_QUOTE]
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)
