"""What every kind of file is read into, and the limits on it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

MAX_BYTES = 20 * 1024 * 1024
MAX_ROWS = 1_000_000
MAX_CELLS = 10_000_000

TOO_LARGE = "The file is larger than 20 MB. Split it and import each part."
TOO_LONG = "The file has more than a million rows. Split it and import each part."
TOO_WIDE = "The file has more than ten million cells. Save the word column by itself."
CHOOSE_ENCODING = "say how the file was saved, with the Encoding choice or --encoding"


class UploadError(Exception):
    """A file cannot be read. The message says why, and what to do."""


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


@dataclass(frozen=True)
class Table:
    """The rows that hold something other than a comment, with their cells trimmed."""

    rows: list[Row]
    sheet: str = ""
    hidden: bool = False
    comments: list[Row] = field(default_factory=list)
    encoding: str = ""
    encoding_assumed: bool = False


def table_of(
    lines: Iterable[tuple[int, list[str]]], *, sheet: str = "", hidden: bool = False
) -> Table:
    table = Table([], sheet, hidden)
    for line, cells in lines:
        if row := tidy_row(line, cells):
            if row.cells != ["#"]:
                table.rows.append(row)
        elif any(map(str.strip, cells)):
            table.comments.append(Row(line, cells))
    return table


def tidy_row(line: int, cells: list[str]) -> Row | None:
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return Row(line, cells) if cells and not is_comment(cells[0]) else None


def is_comment(text: str) -> bool:
    # "#" alone heads a column of row numbers, and "#N/A" is a spreadsheet's error.
    return text.startswith(("#", "//", "```")) and text not in {
        "#",
        "#N/A",
        "#NAME?",
        "#REF!",
        "#VALUE!",
    }
