"""The words of a puzzle's sheet and key as plain text, to paste into a page layout."""

import re
from html import unescape
from math import inf

from django.template.loader import render_to_string
from django.utils.html import strip_tags

from puzzles.core.models import Puzzle
from puzzles.editing.printing.sheets import Sheet

PICTURE = re.compile(r'<(svg|div) class="drawn.*?</\1>')
LINE_END = re.compile(r"</(?:p|li|h\d)>")


def text_file(puzzle: Puzzle) -> bytes:
    """From the printed sheet's own partials, so that the two always say the same."""
    sheet = Sheet(puzzle, room=inf)
    context = {"sheet": sheet, "puzzle": puzzle, "game": puzzle.game, "board": puzzle.board}
    html = render_to_string("printing/text.html", context | {"state": sheet.state})
    parts = PICTURE.sub("", " ".join(html.split())).split("<hr>")
    text = "\n\n".join(filter(None, map(_plain, parts)))
    # Without the byte order mark, layout programs guess the encoding, and may guess wrong.
    return f"{text}\n".encode("utf-8-sig")


def _plain(html: str) -> str:
    lines = (" ".join(unescape(strip_tags(line)).split()) for line in LINE_END.split(html))
    return "\n".join(filter(None, lines))
