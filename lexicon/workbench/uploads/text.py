"""Reads plain text and CSV, with any separator, a piece at a time."""

import csv
import re
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO, TextIOWrapper
from itertools import islice

from django.utils.translation import gettext

from lexicon.decoding import encoding_of
from lexicon.wording import interpolate
from lexicon.workbench.uploads.entries import word_in
from lexicon.workbench.uploads.tables import (
    MAX_ROWS,
    TOO_MANY_ENTRIES,
    Size,
    Table,
    UploadError,
    is_comment,
    table_of,
)

# Blank ones included. Excel may save a whole sheet of them.
MAX_LINES = 1_100_000
LONGEST_LINE = 5_000_000
CHUNK_SIZE = 1 << 18

# The first wins a tie: a note often holds a comma, and seldom a tab.
SEPARATORS = "\t;,|"
SAMPLE_LINES = 200
SAMPLE_WIDTH = 2_000
CONTROL_CHARACTER = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
LINE_END = re.compile("\r{0,3}\n|[\r\x0b\x0c\x85\u2028\u2029]")
GAP = re.compile("  +")
# A word with its row number or its count: "12 tea", "tea 4,7".
NUMBERED = re.compile(r"(\d+) +([^\W\d]+)|([^\W\d]+) +(\d[\d.,]*)")
# A word with its definition: "AA rough lava [n -S]", "aa - rough lava", "aa: rough lava".
DEFINED = re.compile(
    r"([A-ZÀ-ÝŒ]{2,})[*#+$]? +(?![A-Z]{2}|[;,|])(.+)"
    r"|((?:\d+[.)] *)?[^\W\d]+)(?: *: +| +[-–—=] +(?!.* [-–—] )| +(?=[(\[](?![^])]*[])][,;|])))"
    r"([^\t]+)"
)
# What follows the word in a Hunspell dictionary: "/SM", " po:noun".
HUNSPELL_FIELDS = re.compile(r"[/\t]| \w\w:")

Cells = Iterator[tuple[int, list[str]]]


def read_text(data: bytes, encoding: str = "") -> Table:
    encoding = encoding or encoding_of(data)
    try:
        # A first pass, so that a file past the limits is refused before any of it is parsed.
        for _ in _lines(data, encoding):
            pass
    except (LookupError, ValueError):
        raise UploadError(
            gettext(
                "There is no encoding “%(encoding)s” that reads this file. "
                "Try utf-8, cp1252, mac_roman, cp850 or utf-16-le."
            )
            % {"encoding": encoding}
        ) from None
    table = _table(partial(_lines, data, encoding))
    table.encoding = encoding
    return table


def _lines(data: bytes, encoding: str) -> Iterator[str]:
    stream = TextIOWrapper(BytesIO(data), encoding, errors="replace", newline="\n")
    # Some programs pad a file with zeros, or end it with Ctrl-Z.
    rest, count, padding = "", 0, "\x00\x1a"
    while chunk := stream.read(CHUNK_SIZE) + stream.readline(CHUNK_SIZE):
        text = rest + TERMINAL_COLOUR.sub("", chunk).removeprefix("\ufeff")
        # One stray character spoils only its own cell.
        if not count and len(CONTROL_CHARACTER.findall(text[:10_000].rstrip(padding))) > 2:
            raise UploadError(
                gettext("This is not a text file. Save the words as .txt, .csv or .xlsx.")
            )
        lines = LINE_END.split(text)
        if len(lines[0]) > LONGEST_LINE:
            message = gettext(
                "Line %(line)s is longer than %(most)s characters. "
                "Put each word on a line of its own."
            )
            raise UploadError(interpolate(message, line=count + 1, most=LONGEST_LINE))
        rest = lines.pop()
        count += len(lines)
        if count > MAX_LINES:
            message = gettext(
                "The file has more than %(most)s lines. Split it and import each part."
            )
            raise UploadError(interpolate(message, most=MAX_LINES))
        yield from lines
    yield rest.rstrip(padding)


def _table(lines: Callable[[], Iterator[str]]) -> Table:
    filled = (line for line in lines() if line.strip() and not _is_comment_line(line))
    sample = [line[:SAMPLE_WIDTH].strip(" ") for line in islice(filled, SAMPLE_LINES)]
    if sample and (declared := re.fullmatch('"?sep=(.)"?', sample[0], re.IGNORECASE)):
        return _csv_table(lambda: ("" if x == sample[0] else x for x in lines()), declared[1])
    # A Hunspell dictionary starts with its number of words.
    if sample and sample[0].isdecimal() and any("/" in line for line in sample):
        words = _split(lines(), lambda line: HUNSPELL_FIELDS.split(line, maxsplit=1)[:1])
        return table_of((row for row in words if row[1] != sample[:1]), Size())
    # Only where most lines are so. Among plain words, "Week 1" is a heading.
    for pattern in (NUMBERED, DEFINED):
        if 2 * sum(bool(pattern.fullmatch(line.strip())) for line in sample) > len(sample):
            return table_of(_split(lines(), partial(_groups, pattern)), Size())
    if separator := _likeliest_separator(sample):
        return _csv_table(lines, separator)
    # Columns may be lined up with spaces.
    return _csv_table(lambda: ("\t".join(GAP.split(x.strip(), MAX_ROWS)) for x in lines()), "\t")


def _is_comment_line(line: str) -> bool:
    # "#," heads a column of row numbers.
    return is_comment(line.lstrip()) and line[1:2] not in SEPARATORS


def _likeliest_separator(sample: list[str]) -> str:
    """The mark that sets a word apart on the most lines."""
    sample = [re.sub(r'"[^"]*"|(?<= )\[[^]]*]', '"x"', line) for line in sample]

    def score(mark: str) -> tuple[int, int]:
        split = [line.split(mark) for line in sample if mark in line]
        return sum(any(map(word_in, cells)) for cells in split), len(split)

    best = max(SEPARATORS, key=score)
    return best if any(score(best)) else ""


def _split(lines: Iterator[str], cells_of: Callable[[str], list[str]]) -> Cells:
    for number, line in enumerate(lines, 1):
        yield number, [line] if _is_comment_line(line) else cells_of(line)


def _groups(pattern: re.Pattern[str], line: str) -> list[str]:
    match = pattern.fullmatch(line.strip())
    return list(filter(None, match.groups())) if match else [line]


def _csv_table(lines: Callable[[], Iterator[str]], separator: str) -> Table:
    try:
        return table_of(_parse_csv(lines(), separator), Size())
    except (csv.Error, ValueError):
        pass
    # A stray quotation mark must not swallow the lines after it.
    return table_of(_split(lines(), partial(_parse_line, separator)), Size())


def _parse_csv(lines: Iterator[str], separator: str) -> Cells:
    separators = 0

    def ended() -> Iterator[str]:
        nonlocal separators
        for line in lines:
            # A comment is one cell, so that its commas and quotation marks count for nothing.
            if _is_comment_line(line):
                yield '"{}"\n'.format(line.replace('"', '""'))
                continue
            separators += line.count(separator)
            if separators > MAX_ROWS:
                raise UploadError(TOO_MANY_ENTRIES)
            yield f"{line}\n"

    reader = csv.reader(ended(), delimiter=separator, skipinitialspace=True, strict=True)
    start = 1
    for cells in reader:
        yield start, cells
        start, separators = reader.line_num + 1, 0


def _parse_line(separator: str, line: str) -> list[str]:
    if line.count(separator) > MAX_ROWS:
        raise UploadError(TOO_MANY_ENTRIES)
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except (csv.Error, ValueError):
        return line.split(separator)
