"""Cuts pasted text into lines, without its numbers, bullets and columns."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from itertools import groupby, zip_longest
from statistics import mean

from puzzles.kit.list_conventions import conventions_for
from puzzles.kit.list_entries import WORD, ItemReader, plain_words

# Marks that pass for an apostrophe or a hyphen, and those that the author cannot see.
_PLAINER = str.maketrans("‘`\xb4\u02bc\u2032\u2010\u2011", "’’’’’--", "\xad\u200b\u2060\ufeff*")
_NUMBER = r"[(\#]?\d{1,3}[ ]?(?:\.-|[-–.):º°ª/])(?!\d)"
# What stands before an item: "12." or "12", "(b)" or "iv.", or a bullet.
_MARKER = re.compile(
    rf"""^\s*(?: {_NUMBER} | \#?\d{{1,3}}(?=\s) | \(?(?:[a-z]|[ivx]{{2,5}})(?:\)|\.(?=\s))
      | \[[ x]?\] | [^\w\s(\["“«'’¿¡\#]+ | [①-⑳] )\s*""",
    re.VERBOSE | re.IGNORECASE,
)
_NEXT_MARKER = re.compile(
    rf"(?<![^\s,;])(?={_NUMBER}\s*[^\W\d]|\(?[a-z]\)\s|[•●▪◦☐□✓①-⑳])", re.IGNORECASE
)
_BARE_NUMBERS = re.compile(r"(?:\d{1,3} +[^\d\s][^\d:=–—]*){2,}")
_ARTICLE = "|".join(conventions_for("").articles)
# No one ends a row of items on a comma or an article by choice.
_WRAPPED_COMMAS = re.compile(rf",.+,$|\w \w.*, (?:{_ARTICLE}|se|[^,]+ de)$")
# What a chat puts before each message: `[12/3, 18:42] Ana: `.
_CHAT_STAMP = re.compile(r"(?m)^\[?(?=.{0,14}\d:\d\d)\d[\d/:,. apmAPM]{8,}(?:\]|-) [^:\n]+: ")
_BLANK = re.compile(r"_{2,}|\.{4,}|…{2,}")
_GAP = re.compile(r"\t| *\| *|(?<=[^-–—:=,;.\s]) {2,}(?=[^-–—:=(\s])|(?<=\.) {3,}(?=\d)")


class Role(Enum):
    """What a line or a column turned out to be."""

    WORDS = auto()
    CLUE = auto()
    HEADING = auto()
    BLANKS = auto()
    SENTENCE = auto()
    OTHER_COLUMN = auto()


@dataclass(eq=False)
class Line:
    text: str
    # It had a number or a bullet, or was a cell of a table.
    is_item: bool = False
    # It is the first, or follows an empty line.
    starts_block: bool = False
    clue: str = ""
    role: Role = Role.WORDS


def clean_paste(text: str) -> str:
    """With plain spaces and marks. Word pastes a hollow bullet as the letter o."""
    text = re.sub(r"(?m)^([ \t]*)(?:\* |o(?:\t| {2,}))", r"\1• ", text)
    return re.sub(r"[^\S\t\r\n\v\f\u2028]", " ", text.translate(_PLAINER))


def one_line(text: str, joiners: str = "") -> str:
    """With single spaces, and no invisible mark but the `joiners`."""
    visible = (char for char in text if char.isprintable() or char.isspace() or char in joiners)
    return " ".join(unicodedata.normalize("NFC", "".join(visible)).split())


def without_marker(text: str) -> str:
    return _MARKER.sub("", _MARKER.sub("", text)).strip()


def split_lines(text: str, reader: ItemReader) -> list[Line]:
    text = _CHAT_STAMP.sub("", unicodedata.normalize("NFC", text))
    text = re.sub(r"(?<=[a-zñ]{3})@(?!\w)", "o/a", text)  # cansad@
    rows = [
        row.rstrip()
        for row in clean_paste(text).splitlines()
        if not re.fullmatch(r"[-|: ]{5,}", row)
    ]
    rows = [f"# {row}" if _opens_with_a_figure(row, rows) else row for row in rows[:4]] + rows[4:]
    rows = [_with_commas_after_a_label(row, reader) for row in _with_wraps_joined(rows)]
    lines: list[Line] = []
    is_table_row = partial(_is_table_row, reader=reader)
    for _, block in groupby(_with_tabs_for_csv(rows, reader), key=lambda row: bool(row.strip())):
        start = len(lines)
        for is_table, group in groupby(_with_title(list(block)), key=is_table_row):
            if is_table:
                lines += _table([_cells(row) for row in group], reader)
            else:
                lines += (line for row in group for line in _numbered_items(row, reader))
        if len(lines) > start:
            lines[start].starts_block = True
    return lines


def _with_title(block: list[str]) -> list[str]:
    """Above a single numbered column, a row with a gap in it is a heading: `No.  Word`."""
    top, *beneath = block
    is_column = all(re.match(r"\s*\d", row) and sum(map(bool, _cells(row))) == 1 for row in beneath)
    if len(beneath) > 2 and is_column and top[:1].isupper() and _GAP.search(top):
        return [f"# {' '.join(top.split())}", *beneath]
    return block


def _opens_with_a_figure(row: str, rows: list[str]) -> bool:
    """The number in `25 de mayo` or `5 senses` counts no item, as no row above has one."""
    if len(rows) == 1 or not re.fullmatch(r"(?!1 )\d+[º°ª]? [^\d,;\t]+", row):
        return False
    figures = (re.match(r"\s*(\d{1,4})[\s.)º°ª-]", each) for each in rows)
    return [int(found[1]) for found in figures if found][1:2] in ([], [1])


def _with_wraps_joined(rows: list[str]) -> list[str]:
    """An unmarked row may end a long numbered one, or go on with a wrapped paragraph of commas."""
    if any(re.search(rf" [-–—] .* [-–—](?: (?:{_ARTICLE}))?$", row) for row in rows):
        rows = [re.sub(r" [-–—](?!\S)", ",", row) for row in rows]
    joined = rows[:1]
    widths = [len(row) for row in rows[:-1] if "," in row]
    is_one_sentence = len(widths) == len(rows) - 1 and "".join(rows)[-1:] == "."
    is_one_sentence = is_one_sentence and any(row.count(",") > 1 for row in rows)
    is_wrapped = is_one_sentence or any(map(_WRAPPED_COMMAS.search, rows[:-1]))
    for above, row, below in zip(rows, rows[1:], [*rows[2:], ""], strict=False):
        text = row.strip()
        is_between = all(re.match(_NUMBER, each.strip()) for each in (above, below))
        is_cut = is_between and text[:1].islower() and len(above.split()) > 6
        if is_wrapped and "," in above and not re.search("[:=!?]", text):
            is_full = len(f"{above} {text.partition(' ')[0]}") > max(*widths, 25)
            is_cut = is_cut or (is_full and ("," in text[:-1] or text[:1].islower()))
            is_cut = is_cut or (above[-1] != "," and bool(_WRAPPED_COMMAS.search(above)))
        is_cut = is_cut or (above.count(",") > 1 and bool(re.fullmatch(r"(and|et|y) [^,]+", text)))
        if is_cut and above[-1] not in ".!?" and text and without_marker(row) == text:
            joined[-1] += f" {text}"
        else:
            joined.append(row)
    return joined


def _with_commas_after_a_label(row: str, reader: ItemReader) -> str:
    """`Mon - badge  edge` and `sight words  the said was you` are no rows of a table."""
    known = reader.conventions
    if len(re.findall(rf"\w-(?:{_ARTICLE}) ", row)) > 1 and "," not in row:
        return re.sub(r"(?<=\w)-(?=\w)", ", ", row)  # un chat-une poule-le coq
    label, _, rest = row.partition(": ")
    if known.groups.intersection(plain_words(label)) and not (":" in rest or _GAP.search(label)):
        row = f"{label}: {_GAP.sub('; ', rest.strip())}" if re.match(r" *[^\W\d]{2}", rest) else row
    day = re.fullmatch(r"(\w+)\.? ?[-–:=→] +([^-–:=→]+)", row)
    if day and " ".join(plain_words(day[1])) in known.calendar | known.short_days:
        return f"{day[1]}: {_GAP.sub(', ', day[2])}"
    run = re.fullmatch(r"(\w+ (\w+s)) {2,}([a-z]+(?: [a-z]+){4,})", row)
    if run and run[2].lower() in known.word_columns:
        return f"{run[1].capitalize()}: {run[3].replace(' ', ', ')}"
    return row


def _numbered_items(row: str, reader: ItemReader) -> Iterator[Line]:
    """One line, or one for each item of `1. cat 2. dog`."""
    if _is_to_be_filled_in(row, reader):
        yield Line(" ".join(row.split()), role=Role.BLANKS)
        return
    row = re.sub(r"\t[\d\t/]*$", "", row)
    row = " ".join(_BLANK.sub(" ", row).replace("|", " ").split())
    is_grade = re.match(
        r"\d\.?[º°ª] ?(?:[A-F]\b|(?:de )?(?:ESO|(?i:grado|primaria|secundaria|básico)))"
        r"|[3-6](?:e|ème) ?[A-F]? [-–:]",
        row,
    )
    if is_grade or re.match(r"#+ \D", row):
        yield Line(row.lstrip("# "), role=Role.HEADING)
        return
    row = re.sub(r"^(\W [^,]+),? (?:and|et|y)$", r"\1", row)  # The last bullet but one.
    lead, *items = _NEXT_MARKER.split(row)
    is_counted = len(items) > 3 and items[0].startswith("1")
    if is_counted or (len(items) > 1 and (not lead or lead.rstrip().endswith(":"))):
        # A heading may stand between two items: `6. shore Review 7. park`.
        groups = "|".join(map(str.title, reader.conventions.groups))
        heading = rf"(?<=[a-z]) (?=(?:{groups})(?: \w+)?:? $)"
        parts = [lead, *(part for item in items for part in re.split(heading, item))]
    else:
        parts = re.split(r" (?=\d)", row) if _BARE_NUMBERS.fullmatch(row) else [row]
    for part in parts:
        if re.search(r"[^\W\d_]", text := without_marker(part)):
            is_ending = re.match(r"-\w+(?:,? [-/a-z ]*words|:| :)", part)
            yield Line(part.strip()) if is_ending else Line(text, is_item=text != part.strip())


def _is_to_be_filled_in(row: str, reader: ItemReader) -> bool:
    """`Name: ____`, `Date: 3 May`, `Lundi 12 mars` or `Mrs Okafor`."""
    known, words = reader.conventions, plain_words(row)
    if not words:
        return bool(re.search(r"\d[/.-]\d+[/.-]\d", row))
    if (
        re.search(r"www\.|https?://|\w@\w+\.|©|^(?:Sent from|Envoyé de|Enviado desde) m", row)
        and "," not in row
    ):
        return True
    is_item = without_marker(row) != row.strip()
    label = plain_words(re.split(r":|__|\.{4}|…", row)[0])
    asks = bool(known.blanks.intersection(label)) and len(label) <= 4 and not is_item
    if asks and (_BLANK.search(row) or re.match(r"\s*[A-Z][^:,]*:[^,]*$", row)):
        return not (known.groups.intersection(label) or re.search(r": *(?:an?|the|une?) ", row))
    fields = plain_words(" ".join(re.findall(r"(\w+) ?:", row)))
    if len(fields) > 1 and row.count(":") == len(fields) and "," not in row and not is_item:
        return row[0].isupper() and not known.blanks.isdisjoint(fields[1:])  # Área: …  Grado: 7°
    date_words = known.calendar | known.links | {"st", "nd", "rd", "th", "er"}
    after = plain_words(row.partition(":")[2])
    is_deadline = (
        len(after) < 4 and known.calendar.intersection(after) and date_words.issuperset(after)
    )
    if is_deadline and not is_item and known.commands.intersection(label):
        return True
    is_date = date_words.issuperset(words) and not known.calendar.isdisjoint(words)
    if is_date and re.search(r"\d{4}" if is_item else r"\d", row):
        return True
    is_signed = words[0] in known.honorifics and 1 < len(words) <= 3 and "," not in row
    is_signed = is_signed and not re.search(r"[:=–—]| - ", row)
    return is_signed and (not is_item or row.startswith("M. ")) and row.split()[-1][0].isupper()


def _with_tabs_for_csv(rows: list[str], reader: ItemReader) -> list[str]:
    """Under `word,definition`, commas or semicolons divide columns."""
    for place, row in enumerate(rows):
        for mark in ";,":
            names = [" ".join(plain_words(cell)) for cell in row.split(mark)]
            names = names[names[0] in ("", "n", "no", "num", "number", "numero") :]
            known = reader.conventions
            if (
                len(names) > 1
                and row[-1] != "."
                and all(_is_column_name(name, reader) for name in names)
            ):
                is_plain = (known.clue_columns | known.word_columns).isdisjoint(names)
                are_rows = [mark in each for each in rows[place + 1 :] if each.strip()]
                if are_rows and mean(are_rows) > 0.7 and not (is_plain and place):
                    cells = (next(csv.reader([each], delimiter=mark), []) for each in rows[place:])
                    return [*rows[:place], *map("\t".join, cells)]
    return rows


def _cells(row: str) -> list[str]:
    cells = (without_marker(_BLANK.sub(" ", cell) + " ") for cell in _GAP.split(row.strip(" |")))
    return [cell if re.search(r"[^\W\d_]", cell) else "" for cell in cells]


def _is_table_row(row: str, reader: ItemReader) -> bool:
    return sum(map(bool, _cells(row))) > 1 and not _is_to_be_filled_in(row, reader)


def _table(rows: list[list[str]], reader: ItemReader) -> Iterator[Line]:
    """A line for each cell that holds words, with the clue from its row."""
    header: list[str] = []
    while rows and _is_header(rows, reader):
        header, *rows = rows
        yield Line(" · ".join(filter(None, header)), role=Role.HEADING)
    columns = [[cell for cell in cells if cell] for cells in zip_longest(*rows, fillvalue="")]
    roles = _column_roles(columns, header, reader)
    for row in rows:
        cells = [(cell, role) for cell, role in zip(row, roles, strict=False) if cell]
        lines = [Line(cell, is_item=True) for cell, role in cells if role is Role.WORDS]
        place = -1
        for cell, role in cells:
            place += role is Role.WORDS
            if role is Role.CLUE and lines and not lines[max(place, 0)].clue:
                lines[max(place, 0)].clue = cell
            elif role is not Role.WORDS:
                lines.append(Line(cell, role=Role.OTHER_COLUMN))
        yield from lines


def _is_column_name(text: str, reader: ItemReader) -> bool:
    known = reader.conventions
    names = known.word_columns | known.clue_columns | known.titles | known.groups | known.blanks
    return not names.isdisjoint(plain_words(text)) and len(text.split()) <= 4


def _is_header(rows: list[list[str]], reader: ItemReader) -> bool:
    """Most of its cells name columns, or they have capitals and those beneath do not."""
    first = [cell for cell in rows[0] if cell]
    beneath = [cell for row in rows[1:] for cell in row if cell]
    named = sum(_is_column_name(cell, reader) for cell in first)
    has_capitals = all(cell[0].isupper() for cell in first)
    if named == len(first) or (has_capitals and 2 * named > len(first)):
        return True
    if all(len(cell) > 3 and reader.is_grammar(cell) for cell in first):
        return True
    under = [(top, cell) for row in rows[1:] for top, cell in zip(rows[0], row, strict=False)]
    are_held = [
        len(top.strip("-")) <= 3 and bool(re.search(".*".join(plain_words(top)), cell))
        for top, cell in under
        if top and cell
    ]
    if are_held and mean(are_held) > 0.7 and not all(map(reader.lexicon.is_familiar, first)):
        return True
    is_short = all(len(cell.split()) <= 3 for cell in first)
    if is_short and first[0][0].isupper() and first[0].lower() in reader.conventions.word_columns:
        return True
    return has_capitals and bool(beneath) and mean(cell[0].islower() for cell in beneath) >= 0.7


def _column_roles(columns: list[list[str]], header: list[str], reader: ItemReader) -> list[Role]:
    known = reader.conventions
    names = [set(plain_words(cell)) for cell in header] + [set()] * len(columns)
    filled = [place for place, cells in enumerate(columns) if cells]
    named = [place for place in filled if names[place] & known.own_names] or [
        place for place in filled if names[place] & known.word_columns
    ]
    named = [place for place in named if not names[place] & (known.clue_columns - known.own_names)]

    def role(place: int) -> Role:
        cells, first = columns[place], (named or filled)[0]
        is_one_row = len(filled) > 3 and len(columns[first]) == 1 and not header
        if place in named or place == first or is_one_row or not cells:
            return Role.WORDS
        if all(map(reader.is_grammar, cells)):
            return Role.OTHER_COLUMN
        if names[place] & known.clue_columns or _explains(cells, columns[first], reader):
            return Role.CLUE
        return Role.OTHER_COLUMN if named and not names[place] & known.groups else Role.WORDS

    return [role(place) for place in range(len(columns))] if filled else []


def _explains(cells: list[str], words: list[str], reader: ItemReader) -> bool:
    """A column of definitions is wordier than the words, and one of translations is foreign."""
    sizes = [1 if reader.is_list(cell) else len(WORD.findall(reader.bare(cell))) for cell in cells]
    if mean(sizes) >= max(1.75, mean(map(reader.size, words)) + 0.6) and max(sizes) > 2:
        return True
    gap = abs(mean(map(reader.is_known, cells)) - mean(map(reader.is_known, words)))
    return len(cells) >= 3 and gap > 0.5 and not all(cell[0].isupper() for cell in cells)
