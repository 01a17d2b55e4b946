"""Reads the text of an Excel workbook's cells, a piece at a time.

The libraries for this hold a whole sheet, with its empty cells and a copy of each shared string
for every use, so a small file can fill the memory before any limit is checked.
"""

import posixpath
import re
from array import array
from collections.abc import Iterator
from functools import cache, partial
from io import BytesIO
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.utils.translation import gettext

from lexicon.wording import interpolate
from lexicon.workbench.uploads.tables import (
    EXCELS_LAST_COLUMN,
    MAX_CELLS,
    MAX_CHARACTERS,
    MAX_ROWS,
    TOO_LONG,
    TOO_MUCH_TEXT,
    TOO_WIDE,
    Size,
    Table,
    UploadError,
    table_of,
    wrong_format,
)

MAX_UNPACKED_BYTES = 150 * 1024 * 1024
MAX_ELEMENTS = 10_000_000
MAX_PARTS = 5_000
MAX_SHEETS = 200
# Excel's own limit.
LONGEST_CELL = 32_767
# No spreadsheet program writes XML near these, and past them the parser itself takes much memory.
LONGEST_TAG = 1 << 20
MAX_DEPTH = 100
MAX_NAMES = 5_000

CHUNK_SIZE = 1 << 16
# How Excel writes a control character: _x000D_.
ESCAPED = re.compile("_x(00[0-9A-F]{2})_")

# An element's name without its prefix, its attributes, and the text of the values within it.
Element = tuple[str, dict[str, str], str]


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_workbook(data: bytes) -> list[Table]:
    """The visible sheets, then the hidden ones."""
    # Counted in the raw bytes, since opening an archive lists all its members.
    if data.count(b"PK\x01\x02") > MAX_PARTS:
        raise _past_limit(gettext("This archive holds more than %(most)s files."), most=MAX_PARTS)
    try:
        with ZipFile(BytesIO(data)) as archive:
            _check(archive)
            return sorted(Workbook(archive).tables(), key=lambda table: table.hidden)
    except UploadError:
        raise
    except Exception as error:  # A damaged workbook can fail anywhere in the zip or XML readers.
        raise UploadError(
            gettext("The workbook is damaged. Save it again as .xlsx or .csv.")
        ) from error


def _past_limit(message: str, **numbers: int) -> UploadError:
    remedy = gettext("Save the words as .csv.")
    return UploadError(f"{interpolate(message, **numbers)} {remedy}")


def _check(archive: ZipFile) -> None:
    names, members = archive.namelist(), archive.infolist()
    if "xl/workbook.xml" not in names:
        if "content.xml" in names:
            raise wrong_format(gettext("This is an OpenDocument file, not an Excel workbook."))
        raise wrong_format(gettext("This is a zip archive or a document, not an Excel workbook."))
    # With these two methods, zipfile never unpacks more than the size that a member declares.
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise ValueError("not compressed as a workbook is")
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        raise _past_limit(gettext("The workbook unpacks to more than 150 MB."))
    # Many times quicker than parsing that many rows.
    rows = 0
    for name in names:
        if name.startswith("xl/worksheets/"):
            with archive.open(name) as sheet:
                rows += sum(c.count(b"</row>") for c in iter(partial(sheet.read, CHUNK_SIZE), b""))
    if rows > MAX_ROWS:
        raise UploadError(TOO_LONG)


class Workbook:
    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        self.paths = {name.lower(): name for name in archive.namelist()}
        self.elements = 0
        # The shared strings, end to end, and where each one starts.
        self.strings = bytearray()
        self.starts = array("I", [0])

    def tables(self) -> Iterator[Table]:
        sheet_paths: dict[str, str] = {}
        for _, link, _ in self._parse("xl/_rels/workbook.xml.rels", "Relationship"):
            path = posixpath.normpath(posixpath.join("/xl", link["Target"])).lstrip("/")
            if link["Type"].endswith("/sharedStrings"):
                self._read_strings(path)
            elif link["Type"].endswith("/worksheet"):
                sheet_paths[link["Id"]] = path
            if len(sheet_paths) > MAX_SHEETS:
                raise _past_limit(
                    gettext("The workbook has more than %(most)s sheets."), most=MAX_SHEETS
                )
        size = Size()
        for _, sheet, _ in self._parse("xl/workbook.xml", "sheet"):
            link_id = next(value for name, value in sheet.items() if name.endswith(":id"))
            # A chart's sheet has no cells.
            if path := sheet_paths.pop(link_id, ""):
                table = table_of(self._rows(path), size)
                table.sheet, table.hidden = (
                    sheet["name"],
                    sheet.get("state", "visible") != "visible",
                )
                yield table

    def _read_strings(self, path: str) -> None:
        for _, _, text in self._parse(path, "si"):
            self.strings += text.encode()
            self.starts.append(len(self.strings))
            if len(self.strings) > MAX_CHARACTERS:
                raise UploadError(TOO_MUCH_TEXT)
            if len(self.starts) > MAX_CELLS:
                raise UploadError(TOO_WIDE)

    def _rows(self, path: str) -> Iterator[tuple[int, list[str]]]:
        cells: list[str] = []
        line = column = characters = 0
        for name, attributes, value in self._parse(path, "c", "row"):
            address = attributes.get("r")
            if name == "row":
                line = int(address) if address else line + 1
                yield line, cells
                cells, column, characters = [], 0, 0
                continue
            column = _column_number(address.rstrip("0123456789")) if address else column + 1
            if value and (text := self._text(attributes.get("t"), value).strip()):
                if not len(cells) < column <= EXCELS_LAST_COLUMN:
                    raise ValueError("a cell is out of place")
                characters += len(text)
                if characters > MAX_CHARACTERS // 4:
                    raise _past_limit(gettext("Row %(row)s holds over 5 MB of text."), row=line + 1)
                cells += [""] * (column - len(cells) - 1)
                cells.append(text)

    def _text(self, kind: str | None, value: str) -> str:
        if kind == "b":
            # Excel turns a typed "true" into a boolean.
            return "True" if value in ("1", "true") else "False"
        if kind == "s":
            value = self.strings[self.starts[int(value)] : self.starts[int(value) + 1]].decode()
        return ESCAPED.sub(lambda code: chr(int(code[1], 16)), value) if "_x" in value else value

    def _parse(self, path: str, *wanted: str) -> Iterator[Element]:
        """The elements with those names, each as it ends."""
        found: list[Element] = []
        parents: list[tuple[str, dict[str, str]]] = [("", {})]
        text = ""

        def start(name: str, attributes: dict[str, str]) -> None:
            name = name.rpartition(":")[2]
            parents.append((name, attributes if name in wanted else {}))
            self.elements += 1

        def add_text(more: str) -> None:
            nonlocal text
            # rPh is a guide to pronunciation.
            if parents[-1][0] in ("v", "t") and parents[-2][0] != "rPh":
                text += more
                if len(text) > LONGEST_CELL:
                    raise _past_limit(
                        gettext("A cell holds more than %(most)s characters."), most=LONGEST_CELL
                    )

        def end(_: str) -> None:
            nonlocal text
            name, attributes = parents.pop()
            if name in wanted:
                found.append((name, attributes, text))
                text = ""

        def refuse_entities(*_: object) -> None:
            raise ValueError("a workbook has no document type")

        names: dict[str, str] = {}
        parser = expat.ParserCreate(intern=names)
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = add_text, refuse_entities
        parser.buffer_text = True
        with self.archive.open(self.paths[path.lower()]) as part:
            while chunk := part.read(CHUNK_SIZE):
                parser.Parse(chunk)
                unparsed = part.tell() - parser.CurrentByteIndex
                if unparsed > LONGEST_TAG or len(parents) > MAX_DEPTH or len(names) > MAX_NAMES:
                    raise ValueError("not XML as a spreadsheet writes it")
                if self.elements > MAX_ELEMENTS:
                    raise _past_limit(gettext("The workbook has too many cells and formats."))
                yield from found
                found.clear()
        parser.Parse(b"", True)
        yield from found


@cache
def _column_number(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError("not a cell's address")
    return sum((ord(letter) - ord("A") + 1) * 26**n for n, letter in enumerate(letters[::-1]))
