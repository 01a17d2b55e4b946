"""What every kind of file is read into, and the limits on it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from django.utils.translation import gettext_lazy as _

from lexicon.wording import interpolate_lazy

# Together these keep a worker under 400 MB: see benchmarks/imports.py. The longest list that
# ships, the Spanish one, has 390,000 words.
MAX_BYTES = 20 * 1024 * 1024
MAX_ROWS = 500_000
MAX_CELLS = 3_000_000
MAX_CHARACTERS = MAX_BYTES
EXCELS_LAST_COLUMN = 16_384

TOO_LARGE = _("The file is larger than 20 MB. Split it and import each part.")
TOO_LONG = interpolate_lazy(
    _("The file has more than %(most)s rows. Split it and import each part."), most=MAX_ROWS
)
TOO_MANY_ENTRIES = interpolate_lazy(
    _("The file has more than %(most)s entries. Split it and import each part."), most=MAX_ROWS
)
TOO_WIDE = interpolate_lazy(
    _(
        "The file has more than %(most)s cells, counting the empty ones up to each row's last. "
        "Save the word column by itself."
    ),
    most=MAX_CELLS,
)
TOO_MUCH_TEXT = _("The file's cells hold more than 20 MB of text. Save the word column by itself.")

# ASCII's own unit separator.
BETWEEN_CELLS = "\x1f"


class UploadError(Exception):
    """A file cannot be read. The message says why, and what to do."""


def wrong_format(what_it_is: object) -> UploadError:
    remedy = _("Save the words as .txt, .csv or .xlsx.")
    return UploadError(f"{what_it_is} {remedy}")


class TableRow:
    """Its cells are packed together, since a list of strings takes several times the memory."""

    __slots__ = ("_packed", "line")

    def __init__(self, line: int, cells: list[str]) -> None:
        self.line = line
        text = BETWEEN_CELLS.join([cell.replace(BETWEEN_CELLS, " ") for cell in cells])
        self._packed = text.encode(errors="replace")

    @property
    def cells(self) -> list[str]:
        return self._packed.decode().split(BETWEEN_CELLS)

    def cell(self, index: int) -> str:
        cells = self._packed.decode().split(BETWEEN_CELLS, index + 1)
        return cells[index] if index < len(cells) else ""

    @property
    def filled(self) -> int:
        cells = self.cells
        return len(cells) - cells.count("")


@dataclass
class Table:
    """The rows that hold something other than a comment, with their cells trimmed."""

    rows: list[TableRow] = field(default_factory=list)
    comments: list[TableRow] = field(default_factory=list)
    sheet: str = ""
    hidden: bool = False
    encoding: str = ""


@dataclass
class Size:
    """How much of a file has been read, over all its sheets."""

    rows: int = 0
    cells: int = 0
    characters: int = 0

    def add(self, cells: list[str]) -> None:
        self.rows += 1
        self.cells += len(cells)
        self.characters += sum(map(len, cells))
        if self.rows > MAX_ROWS:
            raise UploadError(TOO_LONG)
        if self.cells > MAX_CELLS:
            raise UploadError(TOO_WIDE)
        if self.characters > MAX_CHARACTERS:
            raise UploadError(TOO_MUCH_TEXT)


def table_of(lines: Iterable[tuple[int, list[str]]], size: Size) -> Table:
    table = Table()
    for line, untrimmed in lines:
        cells = [cell.strip() for cell in untrimmed]
        while cells and not cells[-1]:
            cells.pop()
        if cells and cells != ["#"]:
            size.add(cells)
            (table.comments if is_comment(cells[0]) else table.rows).append(TableRow(line, cells))
    return table


def is_comment(text: str) -> bool:
    # "#" alone heads a column of row numbers, and "#N/A" is a spreadsheet's error.
    return text.startswith(("#", "//", "```")) and text not in {
        "#",
        "#N/A",
        "#NAME?",
        "#REF!",
        "#VALUE!",
    }
