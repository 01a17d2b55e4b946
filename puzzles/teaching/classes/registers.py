"""Reads the names from a class register, however it was pasted. It refuses no name."""

import csv
import re
from collections import Counter
from typing import NamedTuple

from puzzles.kit.list_lines import one_line
from puzzles.teaching.classes.models import plain_name
from puzzles.teaching.classes.names import Name, first_names, guess_surname

# The words of a column's heading, in English, Spanish and French, without case or accents.
FIRST = {"first", "firstname", "forename", "forenames", "preferred", "prenom", "prenoms"}
LAST = {"last", "lastname", "surname", "surnames", "family", "apellido", "apellidos", "famille"}
NAME = {"name", "names", "pupil", "pupils", "student", "students", "nom", "noms", "eleve", "eleves"}
NAME |= {"nombre", "nombres", "alumno", "alumnos", "alumna", "alumnas", "alumnado", "estudiante"}
FILLER = {"full", "legal", "given", "christian", "child", "of", "and", "s", "a", "l", "y", "et"}
FILLER |= {"de", "del", "completo", "complet", "primer", "segundo"}
SEXES = {
    "m",
    "f",
    "h",
    "g",
    "b",
    "male",
    "female",
    "boy",
    "girl",
    "nino",
    "nina",
    "fille",
    "garcon",
}

TITLE = re.compile(
    r"(class|year|grade|register|teacher|total|boys|girls|clase|curso|grupo|lista|ninos|ninas"
    r"|classe|liste|enseignante?|effectif|filles|garcons)\b|.*:$"
)
NUMBERING = re.compile(r"^(\d+ ?[.):ºª–-]+ ?|\d+ |[-–•*·] ?)")
LAST_DATE = re.compile(r" \(?\d{1,4}[/.-]\d\d?[/.-]\d{1,4}\)?$")
AND = re.compile(r" (?:and|&|y|et) ")
# Persian and Indic names need these two invisible characters.
JOINERS = "\u200c\u200d"
# A spreadsheet may have this many lines of title above its headings.
MAX_TITLES = 4

Row = list[str]


class Register(NamedTuple):
    # Each way in which the names could be meant, the likeliest first.
    readings: list[list[str]]
    # The lines that were taken for titles or headings.
    left_out: list[str]
    # Whether it was no more than one name to a line, so that there is nothing to ask.
    is_plain: bool
    # The whole name behind each one in the readings, as the likeliest reading has it.
    whole_names: dict[str, Name]

    def preview(self, reading: int, present: list[str]) -> "RegisterPreview":
        """A pupil who is `present` is known again with more or less of their surname."""
        others = dict(enumerate(self.readings))
        chosen = others.pop(reading)
        plain = {plain_name(name): name for name in present}
        new = [name for name in chosen if plain_name(name) not in plain]
        unmatched = list(plain.keys() - set(map(plain_name, chosen)))
        forms = {
            name: self.whole_names[name].forms_among(unmatched)
            for name in new
            if name in self.whole_names and self.whole_names[name].surname
        }
        claims = Counter(form for each in forms.values() for form in each)
        new = [name for name in new if all(claims[form] > 1 for form in forms.get(name, []))]
        unsure = sorted({plain[form] for name in new for form in forms.get(name, [])})
        already_in = list(Counter(chosen) - Counter(new))
        return RegisterPreview(new, others, self.left_out, already_in, unsure)


class RegisterPreview(NamedTuple):
    """What a teacher checks before a register's pupils are added."""

    names: list[str]
    # By their numbers.
    other_readings: dict[int, list[str]]
    left_out: list[str]
    already_in: list[str]
    # Pupils in the class who could each be one of several `names`.
    unsure: list[str]

    @property
    def repeated_names(self) -> list[str]:
        counts = Counter(map(plain_name, self.names))
        return list(dict.fromkeys(name for name in self.names if counts[plain_name(name)] > 1))


def printable(text: str) -> str:
    return one_line(text, JOINERS).strip(JOINERS + " ")


def names_by_line(text: str) -> list[str]:
    return list(filter(None, map(printable, text.splitlines())))


def read_register(text: str) -> Register:
    delimiter = next((each for each in "\t;|" if each in text), ",")
    lines = [line for line in text.splitlines() if printable(line)]
    rows = [_cells(line, delimiter) for line in lines]

    top = next((n for n, row in enumerate(rows[: MAX_TITLES + 1]) if _is_headings(row)), -1)
    body = {
        n: row
        for n, row in enumerate(rows)
        if n > top and not _is_headings(row) and not TITLE.match(plain_name(printable(lines[n])))
    }
    columns = _named_columns(rows[top]) if top >= 0 else []
    kept = columns or _likely_columns(list(body.values()))
    parts = {n: cells for n, row in body.items() if (cells := _name_cells(row, kept))}
    if not parts:
        # Perhaps the teacher knows her pupils by number.
        return Register([names_by_line(text)], [], is_plain=False, whole_names={})

    ways = _readings(list(parts.values()), delimiter, is_ordered=len(columns) > 1)
    headings = {word for cell in rows[top] for word in _heading_words(cell)} if top >= 0 else set()
    has_no_surnames = bool(headings & FIRST) and not headings & {*LAST, "nom", "noms"}
    readings: list[list[str]] = []
    whole_names: dict[str, Name] = {}
    for way in ways:
        names = _names(way, has_no_surnames)
        # Whoever has the class link sees the names, so surnames are left out unless she asks.
        for reading in (first_names(names), [" ".join(row) for row in way]):
            if reading not in readings:
                readings.append(reading)
                whole_names = dict(zip(reading, names, strict=True)) | whole_names
    left_out = [printable(line) for n, line in enumerate(lines) if n not in parts]
    as_pasted = [NUMBERING.sub("", printable(line)) for line in lines]
    is_plain = readings == [as_pasted] and not any(map(_has_digit, as_pasted))
    return Register(readings, left_out, is_plain, whole_names)


def _cells(line: str, delimiter: str) -> Row:
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [LAST_DATE.sub("", NUMBERING.sub("", printable(cell))) for cell in cells]


def _heading_words(cell: str) -> set[str]:
    """Empty unless the cell heads a column of names."""
    words = set(re.findall(r"[^\W\d_]+", plain_name(cell))) - FILLER
    # "Student 1" may be what a teacher calls a child.
    is_numbered = _has_digit(cell) and not words & LAST
    return words if words <= FIRST | LAST | NAME and not is_numbered else set()


def _is_headings(row: Row) -> bool:
    return any(map(_heading_words, row))


def _named_columns(headings: Row) -> list[int]:
    """The first name's column and then the surnames', or else the one that holds both."""
    words = {n: each for n, cell in enumerate(headings) if (each := _heading_words(cell))}
    if len(words) == 1:
        # Under a lone heading, a comma may be part of the name.
        return list(words) if len(headings) > 1 else []
    lasts = [n for n in words if words[n] & LAST]
    others = [n for n in words if n not in lasts]
    first = next((n for n in others if words[n] & FIRST), others[0] if others else None)
    if first is None:
        return lasts
    return [first, *(lasts or [n for n in others if n != first and "nom" in words[n]])]


def _likely_columns(rows: list[Row]) -> list[int]:
    """All but a column that gives each child's sex, or the same class for every child."""
    columns = []
    for n in range(max(map(len, rows), default=0)):
        cells = [plain_name(row[n]) for row in rows if n < len(row) and row[n]]
        is_full = len(cells) == len(rows) > 1
        is_constant = len(cells) > 2 and len(set(cells)) == 1
        if not (n and is_full and (set(cells) <= SEXES or is_constant)):
            columns.append(n)
    return columns


def _name_cells(row: Row, columns: list[int]) -> Row:
    """Without numbers, dates and email addresses."""
    cells = [row[n] for n in columns if n < len(row) and any(map(str.isalpha, row[n]))]
    return [cell for cell in cells if not _has_digit(cell) and "@" not in cell] or cells[:1]


def _readings(rows: list[Row], delimiter: str, is_ordered: bool) -> list[list[Row]]:
    """In each, a pupil has a row that begins with their first name."""
    if is_ordered:
        return [rows]
    has_commas = delimiter == "," or any("," in row[0] for row in rows)
    # A cell of its own may still be "Smith, Ann".
    rows = [[each.strip() for each in ",".join(row).split(",") if each.strip()] for row in rows]
    if sum(len(row) == 1 and len(_split_capitals(row[0])) == 2 for row in rows) > len(rows) / 2:
        rows, has_commas = [_split_capitals(row[0]) if len(row) == 1 else row for row in rows], True

    widest = max(map(len, rows))
    if widest == 1:
        words = [[word] for word in rows[0][0].split()]
        return [rows, words] if len(rows) == 1 and len(words) > 3 else [rows]
    surname_first = [[row[-1], *row[:-1]] for row in rows]
    one_each = [[name] for row in rows for cell in row for name in AND.split(cell)]
    # A register is usually in order of surname.
    starts = [plain_name(row[0]) for row in rows]
    if has_commas or (len(rows) > 3 and starts == sorted(starts)):
        joined = [surname_first, rows]
    else:
        joined = [rows, surname_first]
    is_run_together = widest > 3 or (widest == 3 and (len(rows) == 1 or delimiter == ","))
    return [one_each, *joined] if is_run_together else [*joined, one_each]


def _split_capitals(name: str) -> Row:
    """A French register writes "LE GALL Marie"."""
    words = name.split()
    cut = next((n for n, word in enumerate(words) if not (word.isupper() and len(word) > 1)), 0)
    return [" ".join(words[:cut]), " ".join(words[cut:])] if cut else [name]


def _names(rows: list[Row], has_no_surnames: bool) -> list[Name]:
    """Among first names, "Mary Jane" is one more. Among whole names, it is taken for one."""
    given = [Name(row[0], " ".join(row[1:])) for row in rows]
    if has_no_surnames or any(name.surname for name in given):
        return given
    guessed = [guess_surname(name.first) for name in given]
    if sum(bool(name.surname) for name in guessed) > len(rows) / 2:
        return guessed
    return [new if new.surname.isupper() else old for new, old in zip(guessed, given, strict=True)]


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
