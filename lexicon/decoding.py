"""Turns a text file's bytes into text, whichever way it was saved."""

import codecs
import re
from contextlib import suppress

BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Excel saves CSV in each of these: on Windows, for Macintosh and for MS-DOS. The first wins a tie.
LEGACY_ENCODINGS = ("cp1252", "mac_roman", "cp850")
LIKELY_CHARACTERS = frozenset("áàâäåçéèêëíîïñóôöøúûüæœÉÈÏÑÇÖÜ‘’“”–—…•\xa0")
# How the "surrogateescape" handler marks a byte that is not UTF-8.
STRAY_BYTE = re.compile("[\udc80-\udcff]")


def decode(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        return data.decode(encoding, errors="replace")
    try:
        return _undo_double_encoding(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        return _decode_legacy(data)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows itself by the zero beside each Latin letter.
    for first, encoding in enumerate(["utf-16-be", "utf-16-le"]):
        high, low = data[first:2000:2], data[1 - first : 2000 : 2]
        if high.count(0) > 0.8 * len(high) and 0 not in low:
            return encoding
    return None


def _undo_double_encoding(text: str) -> str:
    """UTF-8 that was opened as Windows-1252 and saved again has `Ã©` for `é`."""
    if "Ã" in text:
        with suppress(UnicodeError):
            return text.encode("cp1252").decode("utf-8-sig")
    return text


def _decode_legacy(data: bytes) -> str:
    """Any UTF-8 in the file is kept, as files get pasted together."""
    text = data.decode("utf-8-sig", errors="surrogateescape")
    sample = "".join(STRAY_BYTE.findall(text, 0, 1_000_000))

    def table(encoding: str) -> dict[int, str]:
        return {0xDC00 + b: bytes([b]).decode(encoding, errors="replace") for b in range(128, 256)}

    def likelihood(table: dict[int, str]) -> int:
        return sum(character in LIKELY_CHARACTERS for character in sample.translate(table))

    return text.translate(max(map(table, LEGACY_ENCODINGS), key=likelihood))
