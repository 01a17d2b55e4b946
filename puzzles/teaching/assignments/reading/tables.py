"""Reads a table: a list in each column or row, or a word in each row."""

import re
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from itertools import pairwise, zip_longest

from django.utils.translation import gettext

from lexicon.index import Lexicon
from puzzles.kit.list_entries import WORD
from puzzles.kit.list_layout import CLUE_MARK
from puzzles.kit.list_lines import one_line, without_marker
from puzzles.kit.pasting import Ignored
from puzzles.teaching.assignments.reading.headings import (
    KNOWN,
    LISTS,
    is_column_name,
    is_header,
    is_heading,
    is_label,
    is_prose,
)
from puzzles.teaching.assignments.reading.words import ListDraft, is_item, read_one_list

Row = list[str]
# A header is looked for under no more title rows than this.
MOST_TITLE_ROWS = 6


class Layout(StrEnum):
    """The teacher can choose one, where the guess is wrong."""

    AUTO = "auto"
    ONE_LIST = "one"
    EACH_WORD = "words"
    PARAGRAPHS = "paragraphs"
    COLUMNS = "columns"
    ROWS = "rows"
    WORD_ROWS = "word-rows"


def read_table(rows: list[Row], layout: Layout, lexicon: Lexicon) -> list[ListDraft]:
    """A draft with no words holds only what was ignored."""
    above, rows = _without_titles(rows)
    rows = _transposed([column for column in _transposed(rows) if any(column)])
    if layout is Layout.AUTO and _is_one_list_folded(_transposed(rows)):
        rows = [[cell] for column in _transposed(rows)[1::2] for cell in column if cell]
        layout = Layout.WORD_ROWS
    titles = ListDraft(ignored=[_ignored(row, gettext("a heading")) for row in above])
    if layout is Layout.COLUMNS or (layout is Layout.AUTO and _has_lists_in_columns(rows)):
        return [titles, *(draft for band in _bands(rows) for draft in _columns(band, lexicon))]
    return [titles, *_rows(rows, layout, lexicon)]


def _without_titles(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    top = rows[:MOST_TITLE_ROWS]
    for place, row in enumerate(top):
        if is_header(row) or _names_lists(row) or is_heading(row[0]):
            return rows[:place], rows[place:]
        # A title or a note, such as "Author, ann", is narrower than the table.
        if any(cell[:1].islower() for cell in row) and (row[0].islower() or len(row) > 2):
            break
    for place, row in enumerate(top):
        cells = [cell for cell in row if cell]
        if len(cells) > 1 or " " not in cells[0] or cells[0][0].islower():
            return rows[:place], rows[place:]
    return [], rows


def _is_one_list_folded(columns: list[Row]) -> bool:
    """Whether numbers count on from one column of words to the next, as on a worksheet."""
    numbers = [cell for column in columns[::2] for cell in column if cell]
    return len(columns) > 3 and numbers == [str(n + 1) for n in range(len(numbers) or 1)]


def _has_lists_in_columns(rows: list[Row]) -> bool:
    top, columns = rows[0], _transposed(rows)
    if len(rows) == 1 or any(2 * sum(map(is_heading, cells)) > len(rows) for cells in columns):
        return False
    if _names_lists(top):
        return True
    if any(map(is_heading, columns[0])):
        return False
    if _most(top[1:], is_label) and not (is_header(top) and _most(columns[0][1:], is_label)):
        return not any(is_column_name(cell, KNOWN.word_columns) for cell in top[1:])
    if all(is_column_name(cell, KNOWN.word_columns) for cell in top):
        return True
    if is_header(top) or _most(columns[0], is_label):
        return False
    if sentence_columns := sum(_most(cells, is_prose) for cells in columns):
        return sentence_columns > 1
    if _are_titles(top, rows[1:]) or _are_titles(columns[0], columns[1:]):
        return _are_titles(top, rows[1:])
    return len(rows) >= len(columns) and not _repeats(columns[0])


# A list in each column


def _bands(rows: list[Row]) -> Iterator[list[Row]]:
    """The second half of a term may stand beneath the first, with headings of its own."""
    starts = [0, *(place for place, row in enumerate(rows) if place and _names_lists(row))]
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        yield rows[start:end]


def _columns(rows: list[Row], lexicon: Lexicon) -> list[ListDraft]:
    top = rows[0]
    has_titles = (
        _names_lists(top) or is_header(top) or _most(top, is_label) or _are_titles(top, rows[1:])
    )
    titles = rows.pop(0) if has_titles else [""] * len(top)
    rest, header = ListDraft(), titles
    while has_titles and rows and all(map(_is_subheading, filter(None, rows[0]))):
        header = rows.pop(0)
        rest.ignored.append(_ignored(header, gettext("a heading")))
    columns = _transposed(rows) or [[] for _ in titles]

    def holds_sentences(place: int) -> bool:
        if not 0 < place < len(columns):
            return False
        is_named = is_column_name(header[place], KNOWN.clue_columns)
        is_unnamed = titles[place] in ("", titles[place - 1]) or not is_label(titles[place])
        return is_named or (is_unnamed and _most(columns[place], is_prose))

    drafts, paired = [rest], None
    for place, (title, cells) in enumerate(zip(titles, columns, strict=True)):
        is_spare = _names_lists(titles) and not place and not is_heading(title)
        if place == paired:
            if title not in ("", titles[place - 1]):
                rest.ignored.append(Ignored(title, gettext("a heading")))
        elif is_spare or _most(cells, is_label) or holds_sentences(place):
            rest.ignored += _other_column([title, *cells])
        else:
            drafts.append(draft := ListDraft(_title(title)))
            paired = place + 1 if holds_sentences(place + 1) else None
            for cell, sentence in zip_longest(
                cells, columns[paired] if paired else [], fillvalue=""
            ):
                _add_cell(draft, cell, sentence, lexicon)
    return drafts


def _is_subheading(cell: str) -> bool:
    """Under a week may stand its date, its rule, or the names of its two columns."""
    is_name = is_column_name(
        cell, KNOWN.word_columns | KNOWN.clue_columns | KNOWN.titles | KNOWN.blanks
    )
    is_phrase = " " in cell and not CLUE_MARK.search(cell) and not cell.istitle()
    return is_label(cell) or (cell[0].isupper() and (is_name or is_phrase))


# A list, or a word, in each row


def _rows(rows: list[Row], layout: Layout, lexicon: Lexicon) -> list[ListDraft]:
    header = rows[0] if is_header(rows[0]) else [""] * len(rows[0])
    rest = ListDraft(ignored=[_ignored(header, gettext("a heading"))] if any(header) else [])
    rows = [row for row in rows if row != header]
    columns = _transposed(rows)
    label, words, sentence = _roles(columns, header, layout)
    for place, cells in enumerate(columns):
        if place not in (label, sentence, *words):
            rest.ignored += _other_column(cells)

    # A blank label is a merged cell, and stands for the one above.
    drafts: dict[str | int, ListDraft] = {}
    name = ""
    for place, row in enumerate(rows):
        name = (row[label] if label is not None else "") or name
        is_own_list = label is None and (len(words) > 1 or layout is Layout.ROWS)
        key = place if is_own_list and layout is not Layout.ONE_LIST else name
        draft = drafts.setdefault(key, ListDraft(_title(name)))
        for column in words:
            _add_cell(draft, row[column], row[sentence] if sentence is not None else "", lexicon)
    return [rest, *drafts.values()]


def _roles(
    columns: list[Row], header: Row, layout: Layout
) -> tuple[int | None, list[int], int | None]:
    """The places of the column that names each list, of those with words, and of sentences."""
    places = range(len(columns))
    sentences = [
        p for p in places if is_column_name(header[p], KNOWN.clue_columns - KNOWN.own_names)
    ]
    named = [
        p for p in places if is_column_name(header[p], KNOWN.word_columns) and p not in sentences
    ]
    sentences += [p for p in places if p not in named and _most(columns[p], is_prose)]
    labels = [p for p in places if is_column_name(header[p], LISTS) and p not in named]
    labels += [p for p in reversed(places) if _most(columns[p], is_heading)]
    labels += [p for p in places if _most(columns[p], is_label)]
    words = [p for p in places if p not in labels and p not in sentences and any(columns[p])]
    if named:
        # The words may run on beyond the column that is named.
        words = [
            p for p in words if p in named or (p > named[0] and not header[p].strip("0123456789"))
        ]
    else:
        words = [p for p in words if not is_column_name(header[p], KNOWN.titles)] or words

    if not labels and columns and 0 not in named + sentences and len(words) + bool(named) > 1:
        is_titled = _are_titles(columns[0], columns[1:]) and len(columns[0]) > 1
        has_third = layout is Layout.WORD_ROWS and len(columns) > 2
        if is_titled or has_third or _repeats(columns[0]):
            labels, words = [0], [p for p in words if p]
    if layout is Layout.WORD_ROWS:
        words, sentences = words[:1], sentences or words[1:]
    is_one_word_a_row = len(words) == 1 and _most(columns[words[0]], lambda cell: "," not in cell)
    if is_one_word_a_row and layout is not Layout.ROWS:
        labels = [p for p in labels if not _counts_rows(columns[p], header[p])]
    sentence = sentences[0] if sentences and len(words) == 1 else None
    return labels[0] if labels else None, words, sentence


def _counts_rows(cells: Row, name: str) -> bool:
    are_numbers = all(map(str.isdigit, cells)) and not is_column_name(name, LISTS)
    return are_numbers and all(one != other for one, other in pairwise(cells))


# Cells


def _add_cell(draft: ListDraft, cell: str, sentence: str, lexicon: Lexicon) -> None:
    word, sentence = one_line(without_marker(cell)), one_line(sentence)
    is_run = len(word.split()) > 3 and not is_prose(word)
    if is_item(word) and "\n" not in cell and not is_run and not is_heading(word):
        draft.add([(word, sentence)])
        return
    if is_heading(word) or (is_prose(cell) and not re.search(rf"{CLUE_MARK.pattern}|\(", cell)):
        draft.ignored.append(Ignored(word, gettext("a sentence")))
    elif WORD.search(word) and not word.isdigit():
        inner = read_one_list(cell, lexicon)
        draft.add((each, own or sentence) for each, own in inner.words.items())
        draft.ignored += inner.ignored
        if inner.title:
            draft.ignored.append(Ignored(inner.title, gettext("a heading")))
        if sentence in inner.words.values() or (inner.words and not all(inner.words.values())):
            return
    elif cell:
        draft.ignored.append(Ignored(cell, gettext("not read as a word")))
    if sentence:
        draft.ignored.append(Ignored(sentence, gettext("a sentence")))


def _title(label: str) -> str:
    week = re.fullmatch(r"(\d\d?)(?:[.,]0+)?", label)
    return gettext("Week %(number)s") % {"number": int(week[1])} if week else one_line(label)


def _names_lists(row: Row) -> bool:
    """Whether it heads several columns, as "Term 1, Week 1, cat, dog" does not."""
    others = [cell for cell in row[1:] if cell[:1].islower() and not is_heading(cell)]
    return sum(map(is_heading, row)) > 1 and all(
        is_column_name(cell, KNOWN.clue_columns) for cell in others
    )


def _are_titles(cells: Row, others: list[Row]) -> bool:
    """They have capitals, and most of the others do not."""
    rest = [cell for each in others for cell in each]
    have_capitals = all(not cell[0].islower() for cell in cells if cell)
    return have_capitals and _most(rest, lambda cell: cell[0].islower() or is_prose(cell))


def _repeats(cells: Row) -> bool:
    return all(cells) and 2 * len(set(cells)) <= len(cells)


def _most(cells: Iterable[str], test: Callable[[str], bool]) -> bool:
    filled = [cell for cell in cells if cell]
    return 2 * sum(map(test, filled)) > len(filled)


def _transposed(rows: list[Row]) -> list[Row]:
    return [list(cells) for cells in zip_longest(*rows, fillvalue="")]


def _ignored(cells: Iterable[str], reason: str) -> Ignored:
    return Ignored(" · ".join(map(one_line, filter(None, cells))), reason)


def _other_column(cells: Row) -> list[Ignored]:
    has_text = any(cell and not cell.isdigit() for cell in cells)
    return [_ignored(dict.fromkeys(cells), gettext("another column"))] if has_text else []
