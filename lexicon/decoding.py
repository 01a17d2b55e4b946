"""Turns a text file's bytes into text, and tells a line that came out wrong."""

import re
from contextlib import suppress
from typing import NamedTuple

# In any text: what a decoder gave up on, UTF-8 read as Windows-1252 (`Ã©`), and `cafŽ`.
GARBLED = re.compile("[\ufffd\x80-\x9f]|[ÃÂÅ][^\x00-\x7f]|â€|[a-z][À-ÖØ-ÞŒŠŽŸ]")
# What the accented letters of Mac and MS-DOS files become in Windows-1252: `pi–ata`, `Žlan`.
GARBLED_IN_WINDOWS = re.compile(r"[ŠšŽžŸƒˆ˜ªº™‚„†‡‰‹›¡¢£¤]|\w[^\x00-\x7f\w’]\w|\w[…–—•]$")


class Decoded(NamedTuple):
    text: str
    encoding: str
    # Whether neither the file nor the caller said so. Nearly any bytes pass for Windows-1252.
    assumed: bool = False


def decode(data: bytes, encoding: str = "") -> str:
    return decoded(data, encoding).text


def decoded(data: bytes, encoding: str = "") -> Decoded:
    """Without an encoding: the one that a byte order mark names, or UTF-8, or Windows-1252."""
    if encoding or data.isascii():
        encoding = encoding or "utf-8"
        return Decoded(data.decode(encoding, errors="replace").removeprefix("\ufeff"), encoding)
    with suppress(UnicodeDecodeError):
        return Decoded(data.decode("utf-8-sig"), "utf-8")
    # It is slow to import, and every process reads the word lists, which are UTF-8.
    from bs4.dammit import EncodingDetector

    # Its own guess is not asked for, since that changes with whatever else is installed.
    body, marked = EncodingDetector.strip_byte_order_mark(data)
    if not marked:
        with suppress(UnicodeDecodeError):
            return Decoded(body.decode("windows-1252"), "windows-1252", assumed=True)
    encoding = marked or "utf-8"
    return Decoded(body.decode(encoding, errors="replace"), encoding)


def is_garbled(text: str, *, assumed: bool = False) -> bool:
    if text.isascii():
        return False
    return bool(GARBLED.search(text) or (assumed and GARBLED_IN_WINDOWS.search(text)))
