"""A backup is gzipped JSON, one value a line.

First comes the header. Then each table is an object that names its model and columns, followed by
one array for each row. The last line counts the rows.
"""

import gzip
import json
import os
import tempfile
import zlib
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from datetime import date, time, timedelta
from pathlib import Path
from typing import IO, Any, NoReturn

from django.core.management import CommandError
from django.utils.duration import duration_iso_string
from tqdm import tqdm

FORMAT = "letterloft-backup-1"


@dataclass(frozen=True)
class Header:
    made_at: str
    # Each applied migration, as its app and name. These say what the tables look like.
    migrations: list[list[str]]
    key_fingerprint: str
    # Empty for a key that came from the environment, which is its owner's to keep.
    generated_key: str
    format: str = FORMAT


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A private file, which takes the place of `path` only once it is whole and on the disk."""
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "wb") as draft:
            yield draft
            draft.flush()
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def writing(path: Path) -> Iterator[Callable[[object], object]]:
    """Gives a function that writes one line."""
    encode = json.JSONEncoder(default=_as_text, separators=(",", ":")).encode
    with replacing(path) as draft, gzip.open(draft, "wt", 3, encoding="ascii") as text:
        yield lambda value: text.write(encode(value) + "\n")


def _as_text(value: object) -> str:
    """As a field's `to_python` reads it. Django's own encoder would drop the microseconds."""
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, timedelta):
        return duration_iso_string(value)
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    return str(value)


def read_lines(path: Path) -> Iterator[Any]:
    """gzip checks its sum at the end, so trust nothing until the last line has been read."""
    try:
        with gzip.open(path, "rt", encoding="ascii") as text:
            yield from map(json.loads, text)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError):
        raise damaged(path) from None


def read_rows(path: Path) -> Iterator[tuple[dict[str, Any], list[Any]]]:
    """Each row, with its table's heading. Raises at the end if any are missing."""
    rows, line, heading = 0, None, {}
    for line in read_lines(path):
        if isinstance(line, dict):
            heading = line
        elif isinstance(line, list):
            rows += 1
            yield heading, line
    if line != {"rows": rows}:
        raise damaged(path)


def read_header(path: Path) -> Header:
    first = next(read_lines(path), None)
    if not isinstance(first, dict) or not str(first.get("format")).startswith("letterloft-backup"):
        raise damaged(path)
    if first["format"] != FORMAT:
        raise too_new(path)
    if first.keys() != {field.name for field in fields(Header)}:
        raise damaged(path)
    return Header(**first)


def damaged(path: Path) -> CommandError:
    return CommandError(f"{path} is damaged, or is not a Letterloft backup. Nothing was changed.")


def too_new(what: object) -> CommandError:
    return CommandError(f"{what} is from a newer Letterloft. Upgrade this one first.")


def progress_bar(doing: str, rows: int | None = None, *, quiet: bool = False) -> "tqdm[NoReturn]":
    """A bar that counts rows. Only a terminal shows it, so cron's mail and logs stay clean."""
    return tqdm(
        desc=doing, total=rows, unit=" rows", unit_scale=True, leave=False, disable=quiet or None
    )
