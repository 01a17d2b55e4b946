"""Cuts a term at its headings, and reads each part as a table or as one list."""

import csv
import re
from dataclasses import dataclass
from io import StringIO

from django.utils.translation import gettext

from lexicon.index import Lexicon
from puzzles.kit.list_layout import CLUE_MARK
from puzzles.kit.list_lines import clean_paste, one_line, without_marker
from puzzles.kit.pasting import Ignored
from puzzles.teaching.assignments.reading.headings import is_header, is_heading
from puzzles.teaching.assignments.reading.tables import MOST_TITLE_ROWS, Layout, Row, read_table
from puzzles.teaching.assignments.reading.words import ListDraft, read_each_word, read_one_list

MAX_CHARACTERS = 100_000
MAX_LISTS_AT_ONCE = 60
MAX_ROWS = 3000
MAX_COLUMNS = 130
TABLE_LAYOUTS = (Layout.COLUMNS, Layout.ROWS, Layout.WORD_ROWS)
# Before a heading of any wording, such as the name of a workbook's sheet.
HEADING_MARK = "# "
# A bullet or a number that a word processor sets off with a tab.
_MARKER = re.compile(r"\d{1,3}[.)]|[a-z][.)]|[^\w\s#]")


class Unreadable(Exception):
    """The message is for the teacher."""


@dataclass(frozen=True)
class PastedLists:
    lists: list[ListDraft]
    ignored: list[Ignored]

    @classmethod
    def of(cls, drafts: list[ListDraft]) -> "PastedLists":
        ignored = []
        for draft in drafts:
            if draft.title and not draft.words:
                ignored.append(Ignored(draft.title, gettext("a heading")))
            ignored += draft.ignored
        return cls([draft for draft in drafts if draft.words], ignored)


def read_term(text: str, lexicon: Lexicon, layout: Layout = Layout.AUTO) -> PastedLists:
    """Whatever gives no word, sentence or title is in `ignored`. Raises Unreadable."""
    if len(text) > MAX_CHARACTERS:
        raise too_much()
    if layout is Layout.EACH_WORD:
        return PastedLists.of([read_each_word(text)])
    rows = _rows(text, layout)
    if sum(map(any, rows)) > MAX_ROWS or max(map(len, rows), default=0) > MAX_COLUMNS:
        raise too_much()
    parts = _parts(rows, layout)
    if len(parts) > 2 * MAX_LISTS_AT_ONCE:
        raise too_much()
    drafts = []
    if len(parts) > 1 and parts[1][0] and _is_preamble(parts[0][1]):
        lines = filter(None, map(" ".join, parts.pop(0)[1]))
        drafts.append(ListDraft(ignored=[Ignored(line, gettext("a heading")) for line in lines]))
    drafts += [draft for part in parts for draft in _read_part(*part, layout, lexicon)]
    term = PastedLists.of(drafts)
    if layout is Layout.ONE_LIST and len(term.lists) > 1:
        whole = ListDraft(ignored=term.ignored)
        for each in term.lists:
            whole.add(each.words.items())
            whole.ignored += [Ignored(each.title, gettext("a heading"))] if each.title else []
        return PastedLists.of([whole])
    if len(term.lists) > MAX_LISTS_AT_ONCE:
        raise too_much()
    return term


def too_much() -> Unreadable:
    message = gettext(
        "That is too much at once. Add up to %(lists)s lists at a time, in up to %(rows)s rows, "
        "%(columns)s columns and %(characters)s characters."
    )
    limits = {"rows": MAX_ROWS, "columns": MAX_COLUMNS, "characters": MAX_CHARACTERS}
    return Unreadable(message % (limits | {"lists": MAX_LISTS_AT_ONCE}))


def _rows(text: str, layout: Layout) -> list[Row]:
    """A line that is no row of a table is one cell."""
    text = "\n".join(text.splitlines())
    separator = _separator(text, layout)
    try:
        rows = list(csv.reader(StringIO(text), delimiter=separator, strict=True))
    except csv.Error:
        # Its quotation marks are a sentence's own.
        rows = [line.split(separator) for line in text.splitlines()]
    rows = [[clean_paste(cell).strip() for cell in row] for row in rows]
    for row in rows:
        while row and not row[-1]:
            row.pop()
    return [["" if _MARKER.fullmatch(cell) else cell for cell in row] for row in rows]


def _separator(text: str, layout: Layout) -> str:
    """A comma mostly parts the words of a list. Under a row of headings, it parts columns."""
    if "\t" in text:
        return "\t"
    top = [line for line in text.splitlines() if line.strip()][:MOST_TITLE_ROWS]
    for mark in ";,|":
        for row in ([cell.strip(' "') for cell in line.split(mark)] for line in top[:-1]):
            cells = [cell for cell in row if cell]
            if len(cells) > 1 and (is_header(cells) or all(map(is_heading, cells))):
                return mark
    return max(";,|", key=text.count) if layout in TABLE_LAYOUTS else "\t"


def _parts(rows: list[Row], layout: Layout) -> list[tuple[str, list[Row]]]:
    """Each heading, with the rows beneath it."""
    parts: list[tuple[str, list[Row]]] = [("", [])]
    for row in rows:
        cells = [cell for cell in row if cell]
        line = cells[0] if len(cells) == 1 else ""
        if re.match(r"#+ \D", line) or is_heading(without_marker(line)) or is_heading(line):
            parts.append((line.lstrip("#•- "), []))
        elif not cells and layout is Layout.PARAGRAPHS and any(map(any, parts[-1][1])):
            parts.append(("", []))
        else:
            parts[-1][1].append(row)
    return parts


def _is_preamble(rows: list[Row]) -> bool:
    """Whether what stands above the first heading is a title or a note, and no list."""
    cells = [cell for row in rows for cell in row if cell]
    return len(cells) <= MOST_TITLE_ROWS and not any(cell[0].islower() for cell in cells)


def _read_part(heading: str, rows: list[Row], layout: Layout, lexicon: Lexicon) -> list[ListDraft]:
    filled = [row for row in rows if any(row)]
    # "Week 1: cat, dog, hen" holds its words, but "Week 2: ai, ay" is a title above some.
    if is_heading(heading) and (mark := CLUE_MARK.search(heading)):
        rest = heading[mark.end() :]
        if (rest.count(",") > 2 or not filled) and rest and not is_heading(rest):
            heading, rows = heading[: mark.start()], [[rest], *rows]
    if any(sum(map(bool, row)) > 1 for row in filled) or (filled and layout in TABLE_LAYOUTS):
        drafts = read_table([row for row in rows if any(row)], layout, lexicon)
    else:
        drafts = [read_one_list("\n".join("".join(row) for row in rows), lexicon)]

    heading = one_line(heading).rstrip(" :#")
    lists = [draft for draft in drafts if draft.words]
    if heading and len(lists) == 1 and not is_heading(lists[0].title):
        lists[0].title = ": ".join(filter(None, [heading, lists[0].title]))
        return drafts
    return [ListDraft(heading), *drafts]
