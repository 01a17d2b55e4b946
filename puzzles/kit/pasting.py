"""Reading a pasted word list as its author meant it: a title, entries, and their clues.

`list_lines` cuts the text into lines, `list_patterns` and `list_layout` say what each line is, and
`list_entries` reads the items in it. A line that gives no entry is reported, so that a wrong guess
can be seen.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from lexicon.index import Lexicon
from puzzles.kit.list_entries import (
    LONGEST_PHRASE,
    WORD,
    ItemReader,
    ListEntry,
    plain_words,
    split_items,
)
from puzzles.kit.list_layout import CLUE_MARK, ListLayout
from puzzles.kit.list_lines import Line, Role, clean_paste, split_lines, without_marker
from puzzles.kit.list_patterns import rewrite_repeated_patterns
from puzzles.kit.text import gettext

# What stands before an item: "12." or "12-", "(b)" or "iv)", and "b." at the head of a line.
_LABEL = re.compile(
    r"""(?<![^\s,;(]) \d{1,3} [-.):º°ª]
      | (?<!\S) \(? (?:[a-z]|[ivx]{2,5}) \)
      | ^[ \t]* (?:[a-z]|[ivx]{2,5}) \. (?=[ \t]+\w)""",
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)


class ListReading(StrEnum):
    """The author can choose one of the plain readings, where the rules guess wrongly."""

    AUTO = "auto"
    LINES = "lines"
    WORDS = "words"
    WORD_THEN_CLUE = "word-clue"
    CLUE_THEN_WORD = "clue-word"


class Ignored(NamedTuple):
    text: str
    # For the author.
    reason: str


@dataclass(frozen=True)
class WordList:
    entries: tuple[ListEntry, ...]
    title: str = ""
    ignored: tuple[Ignored, ...] = ()


def read_list(text: str, lexicon: Lexicon, reading: ListReading = ListReading.AUTO) -> WordList:
    """The lexicon gives the language, and tells a word from a name or a translation."""
    if reading is not ListReading.AUTO:
        pairs = _read_plainly(text, reading)
        return WordList(tuple(ListEntry.of(word, lexicon.language, clue) for word, clue in pairs))
    reader = ItemReader(lexicon)
    lines = split_lines(text, reader)
    rewrite_repeated_patterns(lines, reader)
    lines = ListLayout(lines, reader).lines_with_roles()
    if not any(line.role is Role.WORDS for line in lines):
        # Short words in a row look like a sentence.
        for line in [each for each in lines if each.role is Role.SENTENCE] or lines[-1:]:
            line.role = Role.WORDS
    entries = tuple(_entries([line for line in lines if line.role is Role.WORDS], reader))
    title = _title(lines, reader)
    ignored = [line for line in lines if line.role is not Role.WORDS and line is not title]
    return WordList(
        entries,
        title.text.strip(" :.=-#") if title else "",
        tuple(Ignored(line.text, _reason(line.role)) for line in ignored),
    )


def _read_plainly(text: str, reading: ListReading) -> Iterator[tuple[str, str]]:
    if reading is ListReading.WORDS:
        yield from ((word, "") for word in split_words(text))
        return
    for row in filter(WORD.search, map(without_marker, clean_paste(text).splitlines())):
        if reading is ListReading.LINES:
            items = re.split(r"[,;\t]", row)
            yield from ((" ".join(item.split()), "") for item in items if WORD.search(item))
            continue
        marks = [CLUE_MARK.pattern + r"|\t+", r"[,;]|\s\s", r"\s"]
        mark = next((found for each in marks if (found := re.search(each, row))), None)
        word, clue = (row[: mark.start()], row[mark.end() :]) if mark else (row, "")
        if reading is ListReading.CLUE_THEN_WORD and clue:
            word, clue = clue, word
        if not WORD.search(word):
            word, clue = clue, ""
        yield " ".join(word.split()), " ".join(clue.split())


def _reason(role: Role) -> str:
    return {
        Role.HEADING: gettext("a heading"),
        Role.BLANKS: gettext("a name or a date"),
        Role.SENTENCE: gettext("a sentence"),
        Role.OTHER_COLUMN: gettext("another column"),
    }[role]


def _title(lines: list[Line], reader: ItemReader) -> Line | None:
    """A heading above the first word, unless it heads only some columns or the first group."""
    known, above = reader.conventions, []
    for line in lines:
        if line.role is Role.WORDS:
            break
        if line.role is Role.HEADING and " · " not in line.text:
            above.append(line)
    named = [line for line in above if known.titles.intersection(plain_words(line.text))]
    parts = known.groups | known.links
    others = [line for line in above if not parts.issuperset(plain_words(line.text))]
    if len(above) == 1 and sum(line.text.endswith(":") for line in lines) > 1:
        others = [line for line in others if not line.text.endswith(":")]
    return next(iter([*named, *others]), None)


def _entries(lines: list[Line], reader: ItemReader) -> Iterator[ListEntry]:
    rows = [split_items(line.text) for line in lines]
    if _is_conjugation(rows, reader):
        rows = [list(filter(WORD.search, map(reader.without_subject, row))) for row in rows]
    items = [item for row in rows for item in row]
    if len(items) == 1 and items[0].count("-") > 1 and " " not in items[0]:
        is_linked = reader.conventions.links.intersection(plain_words(items[0]))
        rows = [items if is_linked else items[0].split("-")]  # arc-en-ciel, or cat-dog-hen
    # Spaces divide words if nothing else does, or if most items are long. Else they are in phrases.
    is_alone = len(items) == 1 and not (lines[0].is_item or lines[0].clue)
    has_runs = is_alone or 2 * sum(map(reader.is_run_of_words, items)) >= len(items)
    # l’école keeps its article, except among nouns that are losing theirs.
    drop_elisions = any(map(reader.has_article, items))
    for line, row in zip(lines, rows, strict=True):
        words = []
        for item in row:
            is_name = item.istitle() and not reader.is_known(item)
            is_long = reader.size(item) > LONGEST_PHRASE and not is_name
            is_run = reader.is_run_of_words(item) and (has_runs or is_long)
            is_short_run = has_runs and len(row) == 1 and not line.is_item
            words += (
                reader.split_run(item) if (is_run or is_short_run) and not line.clue else [item]
            )
        yield from reader.entries(words, line.clue, drop_elisions)


def _is_conjugation(rows: list[list[str]], reader: ItemReader) -> bool:
    """Most items are a verb after its subject, and the subjects differ."""
    items = [item for row in rows for item in row]
    verbs = [item for item in items if item != reader.without_subject(item)]
    verbs = [verb for verb in verbs if reader.without_subject(verb).isalpha()]
    return 2 * len(verbs) > len(items) and len({verb.split()[0].lower() for verb in verbs}) > 3


def split_words(text: str) -> list[str]:
    """The words of pasted text, as typed, without a list's numbers and bullets."""
    words = _without_counting(WORD.findall(_LABEL.sub(" ", clean_paste(text))))
    if len(words) == 1 and words[0].count("-") > 1:
        return words[0].split("-")
    return words


def _without_counting(words: list[str]) -> list[str]:
    """Numbers in a run count the items. Any other stays, so that its author hears of it."""
    numbers = {word: int(word) for word in words if re.fullmatch(r"\d{1,3}", word)}
    run = {0, *numbers.values()}
    counting = {word for word, number in numbers.items() if run & {number - 1, number + 1}}
    # A digit that is not decimal is a bullet such as ①, or a footnote's mark.
    return [w for w in words if w not in counting and (w.isdecimal() or not w.isdigit())]
