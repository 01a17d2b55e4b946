"""Reads plain text and CSV, with any separator."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace

from lexicon.decoding import decoded
from lexicon.workbench.uploads.entries import word_in
from lexicon.workbench.uploads.tables import (
    CHOOSE_ENCODING,
    MAX_CELLS,
    MAX_ROWS,
    TOO_LONG,
    TOO_WIDE,
    Row,
    Table,
    UploadError,
    is_comment,
    table_of,
)

# The first wins a tie: a note often holds a comma, and seldom a tab.
SEPARATORS = "\t;,|"
SAMPLE_LINES = 200
CONTROL_CHARACTER = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
GAP = re.compile("  +")
# A word with its row number or its count: "12 tea", "tea 4,7".
NUMBERED = re.compile(r"\d+ +[^\W\d]+|[^\W\d]+ +\d[\d.,]*")
OTHER_LINE_END = re.compile("\r+\n|[\r\x0b\x0c\x85\u2028\u2029]")


def read_text(data: bytes, encoding: str = "") -> Table:
    try:
        text, encoding, assumed = decoded(data, encoding)
    except (LookupError, ValueError):
        raise UploadError(
            f"There is no encoding “{encoding}”. Try utf-8, cp1252, mac_roman, cp850 or utf-16-le."
        ) from None
    lines = _lines(text)
    # Comments go first, so that their commas and quotation marks count for nothing.
    comments = [Row(n, [line]) for n, line in enumerate(lines, 1) if _is_comment_line(line)]
    for comment in comments:
        lines[comment.line - 1] = ""
    table = _table(*_separated(lines))
    comments += table.comments
    return replace(table, comments=comments, encoding=encoding, encoding_assumed=assumed)


def _separated(lines: list[str]) -> tuple[list[str], str]:
    """The lines, and the mark between their cells."""
    if declared := re.fullmatch('"?sep=(.)"?', lines[0], re.IGNORECASE):
        return ["", *lines[1:]], declared[1]
    sample = [line.strip() for line in lines[:SAMPLE_LINES] if line]
    # Only where most lines are so. Among plain words, "Week 1" is a heading.
    if 2 * sum(bool(NUMBERED.fullmatch(line)) for line in sample) > len(sample):
        return [
            "\t".join(line.split()) if NUMBERED.fullmatch(line.strip()) else line for line in lines
        ], "\t"
    if separator := _likeliest_separator(lines):
        return lines, separator
    # Columns may be lined up with spaces.
    return [GAP.sub("\t", line.strip()) for line in lines], "\t"


def _table(lines: list[str], separator: str) -> Table:
    if sum(line.count(separator) for line in lines) > MAX_CELLS:
        raise UploadError(TOO_WIDE)
    try:
        return table_of(_parse_csv(lines, separator))
    except (csv.Error, ValueError):
        # A stray quotation mark must not swallow the lines after it.
        return table_of((n, _parse_line(line, separator)) for n, line in enumerate(lines, 1))


def _lines(text: str) -> list[str]:
    # Some programs pad a file with zeros, or end it with Ctrl-Z.
    text = TERMINAL_COLOUR.sub("", text.rstrip("\x00\x1a"))
    # One stray character spoils only its own cell.
    if len(CONTROL_CHARACTER.findall(text, 0, 10_000)) > 2:
        raise UploadError(
            "This is not a text file. Save the words as .txt, .csv or .xlsx. "
            f"If it is UTF-16 text, {CHOOSE_ENCODING}."
        )
    text = OTHER_LINE_END.sub("\n", text).rstrip()
    if text.count("\n") >= MAX_ROWS:
        raise UploadError(TOO_LONG)
    return text.split("\n")


def _is_comment_line(line: str) -> bool:
    # "#," heads a column of row numbers.
    return is_comment(line.lstrip()) and line[1:2] not in SEPARATORS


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
