"""Tells a table's titles and headings from its entries, and cuts it into columns."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from lexicon.live import site_language
from lexicon.words import normalise
from lexicon.workbench.uploads.entries import word_in
from lexicon.workbench.uploads.tables import Row, Table, UploadError

WORD_HEADING = re.compile(
    r"(\w+[ _]){0,2}words?(\(s\))?([ _]?list)?( \(.*\))?:?|term|entry|lemma|headword|spelling"
    "|vocabulary",
)
OTHER_HEADING = re.compile(
    r"(note|remark|reason|comment|count|vote|definition|meaning|source|kind|type)s?"
    r"|status|frequency|part of speech|(\w+[ _])?by"
)
TOTAL = re.compile("(grand )?total:?|sum:?")
HEADING_WITHIN = 12
SAMPLE_ROWS = 200
# A table wider than this is taken for words typed one after another.
MAX_COLUMNS = 100
EXCELS_LAST_COLUMN = 16_384


@dataclass(frozen=True)
class Column:
    sheet: str
    index: int
    heading: str
    titles: list[Row]
    rows: list[Row]
    hidden: bool = False

    def cells(self, limit: int | None = None) -> Iterator[tuple[int, str]]:
        return ((row.line, cell) for row in self.rows[:limit] if (cell := row.cell(self.index)))

    @property
    def is_headed_word(self) -> bool:
        return _is_word_heading(self.heading)

    @property
    def holds_words(self) -> bool:
        """Whether it could be a word column. Notes are headed so, or are mostly phrases."""
        if OTHER_HEADING.fullmatch(self.heading.lower()):
            return False
        found = [bool(word_in(cell)) for _, cell in islice(self.cells(), SAMPLE_ROWS)]
        return any(found) and (self.is_headed_word or 2 * sum(found) >= len(found))

    @property
    def has_a_word(self) -> bool:
        return any(word_in(cell) for _, cell in self.cells())

    @property
    def label(self) -> str:
        sample = ", ".join(cell[:20] for _, cell in islice(self.cells(), 3))
        sheet = f"{self.sheet} (hidden)" if self.hidden else self.sheet
        return ": ".join(filter(None, [sheet, self.heading[:40], sample]))


def columns_of(table: Table, *, sheet: str) -> list[Column]:
    start = _first_entry(table.rows)
    titles, rows = table.rows[:start], table.rows[start:]
    width = max((len(row.cells) for row in rows), default=0)
    headed = bool(titles) and (titles[-1].filled > 1 or _has_word_heading(titles[-1]))
    if not headed and (len(rows) == 1 or width > MAX_COLUMNS):
        return [Column(sheet, 0, "", titles, _run_on(rows), table.hidden)]
    if width > EXCELS_LAST_COLUMN:
        raise UploadError("The file has too many columns. Put each word on a line of its own.")
    headings = titles[-1] if headed else Row(0, [])
    # Exports that were pasted together, or printed in pages, repeat their heading.
    rows = [row for row in rows if row.filled == 1 or row.cells != headings.cells]
    if _ends_in_total(rows):
        titles, rows = [rows[-1], *titles], rows[:-1]
    columns = []
    for index in range(width):
        rows = [row for row in rows if len(row.cells) > index]
        columns.append(Column(sheet, index, headings.cell(index), titles, rows, table.hidden))
    return columns


def _run_on(rows: list[Row]) -> list[Row]:
    """Words typed along a line, as a column."""
    first = rows[0].cells[0]
    if len(rows[0].cells) == 1 and not word_in(first) and len(first.split()) > 2:
        rows = [Row(rows[0].line, first.split()), *rows[1:]]
    return [Row(row.line, [cell]) for row in rows for cell in row.cells]


def _first_entry(rows: list[Row]) -> int:
    """How many rows of titles and headings come first."""
    top = rows[:HEADING_WITHIN]
    headings = [n for n in range(len(top)) if _is_heading_row(rows, n)]
    if headings:
        named = [n for n in headings if rows[n].filled > 1 and _has_word_heading(rows[n])]
        return max(named or headings, key=lambda n: (rows[n].filled, n)) + 1
    start = next((n + 1 for n in range(min(3, len(top) - 1)) if _ends_title(rows, n)), 0)
    return start + _heads_numbers(rows[start : start + SAMPLE_ROWS])


def _is_heading_row(rows: list[Row], n: int) -> bool:
    """Whether the row names the columns. In the midst of a list, "word" is a word."""
    row, above, below = rows[n], rows[:n], rows[n + 1 : n + SAMPLE_ROWS]
    named = [index for index, cell in enumerate(row.cells) if _is_word_heading(cell)]
    if any(title.cells == row.cells for title in above):
        return False
    if not named:
        # Such as "Week 1" and "Week 2". No word is lost if this is wrong.
        capitalised = row.filled > 1 and not any(map(str.islower, row.cells))
        wordless = not any(map(_has_word, [*above, row]))
        return capitalised and wordless and any(len(e.cells) > 1 for e in below[:1])
    if not below:
        return row.filled > 1 and all(map(_reads_as_heading, filter(None, row.cells)))
    if not any(word_in(entry.cell(index)) for entry in below for index in named):
        return False
    if row.filled > 1:
        only_titles = all(title.filled < row.filled or not _has_word(title) for title in above)
        return only_titles or row.line > above[-1].line + 1
    cell, first_entry = row.cells[-1], below[0].cell(named[0])
    stands_out = not cell.islower() and first_entry.islower()
    if any(map(_has_word, above)):
        return n == 1 and stands_out
    # Alone on its row, "term" is more likely an entry than a heading.
    return stands_out or "word" in cell.lower() or normalise(cell) in site_language().word_headings


def _ends_title(rows: list[Row], n: int) -> bool:
    """Whether the rows so far are phrases, set off by a colon or a gap."""
    set_off = rows[n].cells[-1].endswith(":") or rows[n + 1].line > rows[n].line + 1
    firsts = (row.cells[0] for row in rows[: n + 1])
    return set_off and all(re.search("[ :]", cell) and not word_in(cell) for cell in firsts)


def _heads_numbers(rows: list[Row]) -> bool:
    """Whether the first row has text above a column of numbers, which makes it a heading."""
    return len(rows) > 1 and any(
        word_in(cell)
        and all(row.cell(index)[:1].isdigit() for row in rows[1:])
        and rows[0].filled > 1
        for index, cell in enumerate(rows[0].cells)
    )


def _ends_in_total(rows: list[Row]) -> bool:
    """Whether the last row sums a column up. With any other number, "total" is a word."""
    if len(rows) < 3 or not TOTAL.fullmatch(normalise(next(filter(None, rows[-1].cells)))):
        return False
    for index, cell in enumerate(rows[-1].cells):
        with suppress(ValueError):
            above = sum(float(row.cell(index).replace(",", ".") or 0) for row in rows[:-1])
            if math.isclose(float(cell.replace(",", ".")), above):
                return True
    return False


def _has_word(row: Row) -> bool:
    return any(map(word_in, row.cells))


def _has_word_heading(row: Row) -> bool:
    return any(map(_is_word_heading, row.cells))


def _is_word_heading(cell: str) -> bool:
    heading = normalise(cell[:80])
    return bool(WORD_HEADING.fullmatch(heading)) or heading in site_language().word_headings


def _reads_as_heading(cell: str) -> bool:
    return cell.istitle() or _is_word_heading(cell) or bool(OTHER_HEADING.fullmatch(cell.lower()))
