import csv
import gzip
from contextlib import suppress
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from lexicon.uploads import workbooks
from lexicon.uploads.reader import AmbiguousColumnError, read_words
from lexicon.uploads.tables import UploadError
from lexicon.words import is_word

TYPED = ["piñata", "Crème", "false", "nan", "yeet"]
WORDS = ["creme", "false", "nan", "pinata", "yeet"]


def lines(pattern):
    return "".join(pattern.format(word, n) + "\n" for n, word in enumerate(TYPED, 1))


def workbook(**sheets):
    book, output = Workbook(), BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(output)
    return output.getvalue()


def archive(**members):
    output = BytesIO()
    with ZipFile(output, "w", ZIP_DEFLATED) as zipped:
        for name, content in members.items():
            zipped.writestr(name, content)
    return output.getvalue()


@pytest.mark.parametrize(
    "encoding",
    [
        "utf-8",
        "utf-8-sig",
        "utf-16",
        "utf-16-le",
        "utf-16-be",
        "utf-32",
        "cp1252",
        "mac_roman",
        "cp850",
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_a_table_reads_alike_however_it_is_saved(encoding, line_end, separator):
    output = StringIO()
    rows = [["Our list, for May"], [], ["Note", "Word"], *(["yes; twice, too", w] for w in TYPED)]
    csv.writer(output, delimiter=separator, lineterminator=line_end).writerows(rows)
    reading = read_words(output.getvalue().encode(encoding))
    assert (reading.words, reading.skipped) == (WORDS, [])


@pytest.mark.parametrize(
    "text",
    [
        ", ".join(TYPED),
        " ".join(TYPED),
        "word\n" + lines("{}"),
        "May\nWords\n" + lines("{}"),
        "Things to add:\n" + lines("- {}"),
        "Club night, May\n\n" + lines("{1}. {0}"),
        "# a comment, with a comma\n" + lines("{} # asked for"),
        "sep=;\nsuggestion;votes\n" + lines("{};{}"),
        "#,Word,Kind\n" + lines("{1},{0},noun"),
        "Word    Note\n" + lines("{}    asked for"),
        "Word,Note\n" + lines('{},"two\nlines"') + "Word,Note\n,\n",
        lines("{} 3.{}"),
        lines("{},"),
        "Word,Votes\n" + lines("{},{}") + "Total,15",
        "```\n" + lines("{}") + "```",
        lines("\x1b[1m{}\x1b[0m"),
        lines("{},new word"),
        lines("“{}”\xa0"),
        lines('="{}"'),
        lines("{}") + "\x1a",
        lines("{}").encode().decode("cp1252"),
    ],
)
def test_lists_as_people_type_them(text):
    reading = read_words(text.encode())
    assert (reading.words, reading.skipped) == (WORDS, [])


@pytest.mark.parametrize(
    "text", ["cat\nword\ndog", "term\ncat", "Cat\nWord\nDog", "word", "word, cat"]
)
def test_a_word_that_could_be_a_heading_is_kept(text):
    assert read_words(text.encode()).words == sorted(text.lower().replace(",", "").split())


def test_total_is_a_word_unless_it_sums_a_column():
    assert read_words(b"cat,1\ndog,2\ntotal,4").words == ["cat", "dog", "total"]


def test_a_stray_nul_spoils_one_entry():
    reading = read_words(b"cat\nd\x00g\nemu")
    assert (reading.words, reading.skipped[0].text) == (["cat", "emu"], "d g")


def test_files_in_two_encodings_pasted_together():
    assert read_words("piñata\n".encode() + "crème".encode("cp1252")).words == ["creme", "pinata"]


def test_what_is_skipped_has_its_line_and_reason():
    text = f'tea\n\nwon’t\n"stray\nco-op\nice cream\nb2b\n{"a" * 65}\nseat'
    reading = read_words(text.encode("cp1252"))
    assert {"tea", "seat"} <= set(reading.words)
    assert [(entry.line, entry.reason) for entry in reading.skipped] == [
        (3, "has an apostrophe"),
        (5, "has a hyphen"),
        (6, "is more than one word"),
        (7, "has a character outside a to z"),
        (8, "is longer than 64 letters"),
    ]


def test_a_workbook_with_titles_booleans_and_a_sheet_of_notes():
    rows = [["For May"], [], [None, "Votes", "Word"], [None, 3, False], [None, 1, " Crème"]]
    assert read_words(workbook(Notes=[["draft"]], List=rows)).words == ["creme", "false"]


@pytest.mark.parametrize(
    "data",
    [b"cat,dog\nemu,fox", workbook(One=[["cat"], ["emu"]], Two=[["dog"], ["fox"]])],
    ids=["csv", "xlsx"],
)
def test_two_likely_columns_need_a_choice(data):
    with pytest.raises(AmbiguousColumnError) as caught:
        read_words(data)
    chosen = [read_words(data, choice).words for choice in caught.value.choices]
    assert chosen == [["cat", "emu"], ["dog", "fox"], ["cat", "dog", "emu", "fox"]]


def test_a_column_can_be_chosen_by_its_heading():
    assert read_words(b"Word,Plural\ncat,cats", "plural").words == ["cats"]


REFUSED = {
    "no words": b"# nothing yet\n\n",
    "Line 1, '42'": b"42\n43",
    "a PDF": b"%PDF-1.4\nstream",
    r"\.xls or": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "compressed": gzip.compress(b"tea"),
    "not a text file": b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
    "not an Excel workbook": archive(**{"word/document.xml": "<a/>"}),
    "is damaged": workbook(One=[["cat"]])[:-40],
    "Save it again": archive(**{"xl/workbook.xml": "<broken"}),
}


@pytest.mark.parametrize("message", REFUSED)
def test_other_files_are_refused_by_name(message):
    with pytest.raises(UploadError, match=message):
        read_words(REFUSED[message])


@pytest.mark.parametrize("text", ["word,note\n", "WORD;STATUS\r\n", "Word,Source\n"])
def test_a_table_of_headings_alone_has_no_words(text):
    with pytest.raises(UploadError, match="no words"):
        read_words(text.encode())


def test_the_limits():
    with pytest.raises(UploadError, match="20 MB"):
        read_words(b"a" * (20 * 2**20 + 1))
    with pytest.raises(UploadError, match="million rows"):
        read_words(b"a\n" * 1_000_001)
    sheet = {"xl/workbook.xml": "", "xl/worksheets/sheet1.xml": "<row></row>" * 1_000_100}
    with pytest.raises(UploadError, match="million rows"):
        read_words(archive(**sheet))


def test_a_workbook_that_unpacks_too_large_is_not_opened(monkeypatch):
    monkeypatch.setattr(workbooks, "MOST_UNPACKED_BYTES", 10**6)
    with pytest.raises(UploadError, match="unpacks to more"):
        read_words(archive(**{"xl/workbook.xml": b" " * (10**6 + 1)}))


@given(
    st.binary()
    | st.lists(st.sampled_from([*'a,;\t\n"#: 1', "Word", "sep="])).map("".join).map(str.encode)
)
def test_any_bytes_give_words_or_a_refusal(data):
    with suppress(UploadError):
        assert all(map(is_word, read_words(data).words))
