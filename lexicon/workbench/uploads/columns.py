"""Tells a table's titles and headings from its entries, and cuts it into columns."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, takewhile

from django.utils.translation import gettext, gettext_lazy

from lexicon.live import site_language
from lexicon.wording import interpolate_lazy
from lexicon.words import normalise
from lexicon.workbench.uploads.entries import entries_in, word_in
from lexicon.workbench.uploads.tables import (
    EXCELS_LAST_COLUMN,
    MAX_ROWS,
    TOO_MANY_ENTRIES,
    Table,
    TableRow,
    UploadError,
)

WORD_HEADING = re.compile(
    r"(\w+[ _]){0,2}words?(\(s\))?([ _]?list)?( \(.*\))?:?|term|entry|lemma|headword"
    "|spellings?( list)?|vocab(ulary)?|mot|palabra",
)
OTHER_HEADING = re.compile(
    r"(note|remark|reason|comment|count|vote|definition|meaning|source|kind|type)s?"
    r"|status|frequency|part of speech|(\w+[ _])?by"
    r"|name|teacher|pupil|student|class|week|date|professeur|enseignante?|semaine|profesora?|semana"
    r"|estado|frecuencia|decidida por|motivo|statut|fréquence|décidé par|motif"
)
TOTAL = re.compile("(grand )?total:?|sum:?")
HEADING_WITHIN = 12
SAMPLE_ROWS = 200
# A table wider than this is taken for words typed one after another.
MAX_COLUMNS = 100
# Over all of a file's sheets.
MAX_FILLED_COLUMNS = 500
TOO_MANY_COLUMNS = interpolate_lazy(
    gettext_lazy("The file has more than %(most)s columns. Put each word on a line of its own."),
    most=MAX_FILLED_COLUMNS,
)


@dataclass(frozen=True)
class Column:
    sheet: str
    index: int
    heading: str
    titles: list[TableRow]
    # Those that have something in this column.
    rows: list[TableRow]
    hidden: bool = False

    def cells(self, limit: int | None = None) -> Iterator[tuple[int, str]]:
        return ((row.line, row.cell(self.index)) for row in islice(self.rows, limit))

    def entries(self) -> Iterator[tuple[int, str]]:
        """Its cells, with those that list several words taken apart."""
        for line, cell in self.cells():
            for entry in entries_in(cell, spaced=self._is_spaced):
                yield line, entry

    @property
    def is_headed_word(self) -> bool:
        return _is_word_heading(self.heading)

    @property
    def is_headed_otherwise(self) -> bool:
        return bool(OTHER_HEADING.fullmatch(self.heading[:80].lower()))

    @property
    def holds_words(self) -> bool:
        """Whether it could be a word column. Notes are headed so, or are mostly phrases."""
        if self.is_headed_otherwise:
            return False
        found = [bool(word_in(entry)) for _, entry in islice(self.entries(), SAMPLE_ROWS)]
        return any(found) and (self.is_headed_word or 2 * sum(found) >= len(found))

    @property
    def has_a_word(self) -> bool:
        return any(word_in(entry) for _, entry in islice(self.entries(), 10 * SAMPLE_ROWS))

    @property
    def is_capitalised(self) -> bool:
        return all(cell.istitle() for _, cell in self.cells(SAMPLE_ROWS))

    @cached_property
    def _is_spaced(self) -> bool:
        """Whether its cells list words with only spaces between. "Ice cream" is no such list."""
        long = [len(cell.split(maxsplit=2)) > 2 for _, cell in self.cells(SAMPLE_ROWS)]
        is_list = self.is_headed_word or self.heading.lower() in ("list", "liste", "lista")
        return is_list and 2 * sum(long) > len(long)

    @property
    def label(self) -> str:
        sample = ", ".join(cell[:20] for _, cell in self.cells(3))
        sheet = gettext("%(sheet)s (hidden)") % {"sheet": self.sheet} if self.hidden else self.sheet
        return ": ".join(filter(None, [sheet, self.heading[:40], sample]))


def possible_headings(table: Table) -> TableRow | None:
    """The row that would be read as the first entries, if it could as well be headings."""
    start = _first_entry(table.rows)
    rows = table.rows[start : start + SAMPLE_ROWS]
    named = start > 0 and table.rows[start - 1].filled > 1
    if start and _has_word_heading(table.rows[start - 1]) and all(r.filled == 1 for r in rows):
        return None  # A single column, which already has its heading.
    # A title may stand above the headings.
    wide = next((n for n, row in enumerate(rows[:3]) if row.filled > 1), 0)
    if not named and wide and all(row.filled > 1 for row in rows[wide + 1 : wide + 2]):
        rows = rows[wide:] if rows[wide + 1 :] else rows
    if not named and rows and rows[0].filled == 1 and not _has_word(rows[0]):
        rows = rows[1:]
    if len(rows) < 2 or rows[0].filled > MAX_COLUMNS or not _has_word(rows[0]):
        return None
    first, below = rows[0], rows[1:]
    cells = [(index, cell) for index, cell in enumerate(first.cells) if cell]
    set_off = [_stands_out(cell, [row.cell(index) for row in below]) for index, cell in cells]
    if all(set_off) if named else any(set_off):
        return first
    if named or len(cells) == 1:
        return None
    alike = (_is_like_entry(cell, [row.cell(index) for row in below]) for index, cell in cells)
    return None if any(alike) else first


def _stands_out(cell: str, below: list[str]) -> bool:
    """Whether it has more capitals than anything below it."""
    initials = "".join(other[:1] for other in below)
    in_capitals = cell.isupper() and initials.isalpha() and not any(map(str.isupper, below))
    return len(cell) > 1 and (in_capitals or (cell[0].isupper() and initials.islower()))


def _is_like_entry(cell: str, below: list[str]) -> bool:
    """Whether it is what no heading is: a number, a definition, or a value that comes again."""
    is_number = not any(map(str.isalpha, cell)) and any(other[:1].isdigit() for other in below)
    is_definition = cell.endswith("]") or (cell[0].islower() and cell.count(" ") > 1)
    return is_number or is_definition or 2 * below.count(cell) > len(below)


def columns_of(table: Table, *, sheet: str, headings: bool | None = None) -> list[Column]:
    """The columns that hold something. `headings` says whether the first row is headings."""
    start = _first_entry(table.rows)
    doubtful = possible_headings(table)
    headed = start > 0 and _names_columns(table.rows[start - 1])
    if headings and (doubtful or not headed):
        start, headed = (table.rows.index(doubtful) if doubtful else start) + 1, True
    elif headings is False and headed and not doubtful:
        start, headed = start - 1, False
    titles, rows = table.rows[:start], table.rows[start:]
    if rows and not headed and (len(rows) == 1 or any(row.filled > MAX_COLUMNS for row in rows)):
        return [Column(sheet, 0, "", titles, _as_one_column(rows), table.hidden)]
    names = titles[-1].cells if headed else []
    if _ends_in_total(rows):
        titles.insert(0, rows.pop())
    filled = defaultdict(list)
    for row in rows:
        cells = row.cells
        # Exports that were pasted together, or printed in pages, repeat their heading.
        if cells != names or row.filled == 1:
            if len(cells) > EXCELS_LAST_COLUMN:
                raise UploadError(TOO_MANY_COLUMNS)
            for index, cell in enumerate(cells):
                if cell:
                    filled[index].append(row)
        if len(filled) > MAX_FILLED_COLUMNS:
            raise UploadError(TOO_MANY_COLUMNS)
    heading_of = dict(enumerate(names))
    return [
        Column(sheet, index, heading_of.get(index, ""), titles, filled[index], table.hidden)
        for index in sorted(filled)
    ]


def _names_columns(title: TableRow) -> bool:
    return title.filled > 1 or _has_word_heading(title)


def _as_one_column(rows: list[TableRow]) -> list[TableRow]:
    """Words typed along a line, as a column."""
    first = rows[0].cells[0]
    if rows[0].cells == [first] and not word_in(first) and len(first.split(maxsplit=2)) > 2:
        rows = [TableRow(rows[0].line, first.split(maxsplit=MAX_ROWS)), *rows[1:]]
    if sum(row.filled for row in rows) > MAX_ROWS:
        raise UploadError(TOO_MANY_ENTRIES)
    return [TableRow(row.line, [cell]) for row in rows for cell in row.cells if cell]


def _first_entry(rows: list[TableRow]) -> int:
    """How many rows of titles and headings come first."""
    # Words typed along a line are entries, and too many to look through.
    top = list(takewhile(_fits_a_table, rows[:HEADING_WITHIN]))
    if not top:
        return 0
    headings = [n for n in range(len(top)) if _is_heading_row(rows, n)]
    if headings:
        named = [n for n in headings if rows[n].filled > 1 and _has_word_heading(rows[n])]
        return max(named or headings, key=lambda n: (rows[n].filled, n)) + 1
    start = next((n + 1 for n in range(min(3, len(top) - 1)) if _ends_title(rows, n)), 0)
    return start + _heads_numbers(rows[start : start + SAMPLE_ROWS])


def _fits_a_table(row: TableRow) -> bool:
    return row.filled <= MAX_FILLED_COLUMNS and len(row.cells) <= EXCELS_LAST_COLUMN


def _is_heading_row(rows: list[TableRow], n: int) -> bool:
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
    if not any(_starts_with_word(entry.cell(index)) for entry in below for index in named):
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


def _ends_title(rows: list[TableRow], n: int) -> bool:
    """Whether the rows so far are phrases, set off by a colon or a gap."""
    set_off = rows[n].cells[-1].endswith(":") or rows[n + 1].line > rows[n].line + 1
    firsts = (row.cells[0] for row in rows[: n + 1])
    return set_off and all(re.search("[ :]", cell) and not word_in(cell) for cell in firsts)


def _heads_numbers(rows: list[TableRow]) -> bool:
    """Whether the first row has text above a column of numbers, which makes it a heading."""
    return len(rows) > 1 and any(
        word_in(cell)
        and not cell[0].isdigit()
        and all(row.cell(index)[:1].isdigit() for row in rows[1:])
        and rows[0].filled > 1
        for index, cell in enumerate(rows[0].cells)
    )


def _ends_in_total(rows: list[TableRow]) -> bool:
    """Whether the last row sums a column up. With any other number, "total" is a word."""
    if len(rows) < 3 or not TOTAL.fullmatch(normalise(next(filter(None, rows[-1].cells))[:80])):
        return False
    for index, cell in enumerate(rows[-1].cells[:10]):
        with suppress(ValueError):
            total = float(cell.replace(",", "."))
            above = sum(float(row.cell(index).replace(",", ".") or 0) for row in rows[:-1])
            if math.isclose(total, above):
                return True
    return False


def _starts_with_word(cell: str) -> bool:
    return bool(word_in(entries_in(cell[:200], spaced=cell.count(" ") > 1)[0]))


def _has_word(row: TableRow) -> bool:
    return any(map(word_in, row.cells))


def _has_word_heading(row: TableRow) -> bool:
    return any(map(_is_word_heading, row.cells))


def _is_word_heading(cell: str) -> bool:
    heading = normalise(cell[:80])
    return bool(WORD_HEADING.fullmatch(heading)) or heading in site_language().word_headings


def _reads_as_heading(cell: str) -> bool:
    return cell.istitle() or _is_word_heading(cell) or bool(OTHER_HEADING.fullmatch(cell.lower()))
