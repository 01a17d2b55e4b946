"""Reads plain text and CSV, with any separator."""

import csv
import re
from collections.abc import Iterator

from lexicon.decoding import decode
from lexicon.uploads.entries import word_in
from lexicon.uploads.tables import (
    MOST_CELLS,
    MOST_ROWS,
    TOO_LONG,
    TOO_WIDE,
    Table,
    UploadError,
    is_comment,
    tidy_row,
)

# The first wins a tie: a note often holds a comma, and seldom a tab.
SEPARATORS = "\t;,|"
SAMPLE_LINES = 200
CONTROL_CHARACTER = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
GAP = re.compile("  +")
OTHER_LINE_END = re.compile("\r+\n|[\r\x0b\x0c\x85\u2028\u2029]")


def read_text(data: bytes) -> Table:
    lines = _lines(data)
    if declared := re.fullmatch('"?sep=(.)"?', lines[0], re.IGNORECASE):
        separator, lines[0] = declared[1], ""
    else:
        separator = _likeliest_separator(lines)
    if not separator:
        # Columns may be lined up with spaces.
        separator, lines = "\t", [GAP.sub("\t", line.strip()) for line in lines]
    if sum(line.count(separator) for line in lines) > MOST_CELLS:
        raise UploadError(TOO_WIDE)
    try:
        rows = [tidy_row(*row) for row in _parse_csv(lines, separator)]
    except (csv.Error, ValueError):
        # A stray quotation mark must not swallow the lines after it.
        rows = [tidy_row(n, _parse_line(line, separator)) for n, line in enumerate(lines, 1)]
    return Table([row for row in rows if row and row.cells != ["#"]])


def _lines(data: bytes) -> list[str]:
    # Some programs pad a file with zeros, or end it with Ctrl-Z.
    text = decode(data).rstrip("\x00\x1a")
    text = TERMINAL_COLOUR.sub("", text)
    # One stray character spoils only its own cell.
    if len(CONTROL_CHARACTER.findall(text, 0, 10_000)) > 2:
        raise UploadError("This is not a text file. Save the words as .txt, .csv or .xlsx.")
    text = OTHER_LINE_END.sub("\n", text).rstrip()
    if text.count("\n") >= MOST_ROWS:
        raise UploadError(TOO_LONG)
    return [
        "" if is_comment(line.lstrip()) and not _numbers_rows(line) else line
        for line in text.split("\n")
    ]


def _numbers_rows(line: str) -> bool:
    return line[1:2] in SEPARATORS


def _likeliest_separator(lines: list[str]) -> str:
    """The mark that sets a word apart on the most lines."""
    sample = [re.sub('"[^"]*"', '"x"', line.strip(" ")) for line in lines[:SAMPLE_LINES]]

    def score(mark: str) -> tuple[int, int]:
        split = [line.split(mark, SAMPLE_LINES) for line in sample if mark in line]
        return sum(any(map(word_in, cells)) for cells in split), len(split)

    best = max(SEPARATORS, key=score)
    return best if any(score(best)) else ""


def _parse_csv(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    start = 1
    for cells in reader:
        yield start, cells
        start = reader.line_num + 1


def _parse_line(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except (csv.Error, ValueError):
        return line.split(separator)
