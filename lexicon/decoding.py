"""Turns a text file's bytes into text, and tells a line that came out wrong."""

import re

# What Notepad and Excel save on Windows, on a Mac and as "MS-DOS".
ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac_roman", "cp850"),
)
# What a decoder gave up on, UTF-8 read as one of the others (`Ã©`, `√©`, `├®`), and `cafŽ`.
GARBLED = re.compile("[\ufffd\x80-\x9f]|[ÃÂÅ√├][^\x00-\x7f]|â€|[a-z][À-ÖØ-ÞŒŠŽŸ]")


def encoding_of(data: bytes) -> str:
    # It takes 35 MB, which a worker that is sent no file should not pay.
    import chardet

    # All of it, since a long list's first accent may come late. None means "not text".
    found = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) + 1)
    return (found["encoding"] or "utf-8").lower()


def decode(data: bytes, encoding: str = "") -> str:
    return data.decode(encoding or encoding_of(data), errors="replace")


def is_garbled(text: str) -> bool:
    return not text.isascii() and bool(GARBLED.search(text))
