import csv
import gzip
from contextlib import suppress
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from lexicon.words import is_word
from lexicon.workbench.uploads import workbooks
from lexicon.workbench.uploads.reader import AmbiguousColumnError, read_words
from lexicon.workbench.uploads.tables import UploadError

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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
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
        lines("{} {}"),
        lines("{1} {0}"),
        lines("{} 4,{}"),
        "Club night;May 2026;Room 4\nWord;Note\n" + lines("{};asked for"),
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


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850", "utf-16-le", "utf-16-be", "utf-8-sig"])
def test_an_encoding_can_be_named(encoding):
    named = encoding.removesuffix("-sig")
    reading = read_words(f"# a list\nWord\n{lines('{}')}".encode(encoding), encoding=named)
    assert (reading.words, reading.skipped) == (WORDS, [])


def test_windows_text_is_not_taken_for_another_kind():
    assert read_words("Ôter".encode("cp1252")).words == ["oter"]


@pytest.mark.parametrize("word", ["café", "piñata", "crème", "élan", "föhn", "rôle", "voilà"])
@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
def test_a_garbled_line_is_skipped_and_the_remedy_named(word, encoding):
    reading = read_words(f"tea\n{word}\n".encode(encoding))
    assert reading.words == ["tea"]
    assert [(s.line, "--encoding" in s.reason) for s in reading.skipped] == [(2, True)]


@pytest.mark.parametrize(
    "data",
    [
        "fête\n".encode() + "crème".encode("cp1252"),
        "fête\ncreme".encode().decode("cp1252").encode(),
    ],
    ids=["pasted together", "saved twice"],
)
def test_utf8_read_as_windows_text_is_garbled(data):
    reading = read_words(data)
    assert reading.words == ["creme"]
    assert "--encoding" in reading.skipped[0].reason


def test_unmarked_utf16_and_unknown_encodings_are_refused_with_the_remedy():
    with pytest.raises(UploadError, match="--encoding"):
        read_words("tea\nseat".encode("utf-16-le"))
    for name in ["klingon", "base64", "idna"]:
        with pytest.raises(UploadError, match=f"no encoding “{name}”"):
            read_words(b"tea", encoding=name)


def test_folding_is_reported():
    reading = read_words("Año\ntea # café\ncafe\u0301\nStraße\nŠkoda\n“seat”".encode())
    assert [(entry.line, entry.word) for entry in reading.folded] == [
        (1, "ano"),
        (3, "cafe"),
        (4, "strasse"),
        (5, "skoda"),
    ]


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
    assert read_words(workbook(Notes=[["a first draft"], ["by the club"]], List=rows)).words == [
        "creme",
        "false",
    ]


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


WEEKS = b"Spelling words;;\nWeek 1;Week 2;Week 3\napar;krigia;ranga"


@pytest.mark.parametrize(
    ("data", "every_word"),
    [
        (WEEKS, "apar krigia ranga"),
        (b"Term;Week;Vocabulary\nautumn;1;apar\nspring;2;ranga", "apar autumn ranga spring"),
        (b"Word,Plural\napar,apars", "apar apars"),
        (b"Words:\napar, ranga", "apar ranga"),
        (b"Word,More\n" + b"apar\n" * 300 + b"apar,ranga", "apar ranga"),
        (workbook(One=[["Word"], ["apar"]], Two=[["ranga"]]), "apar ranga"),
    ],
    ids=["weeks", "terms", "plural", "line", "late", "sheets"],
)
def test_a_heading_does_not_hide_another_column_of_words(data, every_word):
    with pytest.raises(AmbiguousColumnError):
        read_words(data)
    assert read_words(data, "all").words == every_word.split()


@pytest.mark.parametrize("choice", [["1", "3"], "1,3", ["week 1", "Week 3"]])
def test_several_columns_can_be_chosen_and_the_rest_are_named(choice):
    reading = read_words(WEEKS, choice)
    assert reading.words == ["apar", "ranga"]
    assert [(c.label, c.read) for c in reading.columns] == [
        ("Week 1: apar", True),
        ("Week 2: krigia", False),
        ("Week 3: ranga", True),
    ]
    assert reading.titles == ["Spelling words", "Week 1, Week 2, Week 3"]


def test_a_numbered_heading_among_words_is_no_word():
    reading = read_words(b"Week 1\napar\nranga\n5 letters\nkrigia\n# more soon")
    assert reading.words == ["apar", "krigia", "ranga"]
    assert [entry.text for entry in reading.skipped] == ["Week 1", "5 letters"]
    assert reading.comments == ["# more soon"]


def test_a_hidden_sheet_is_named_and_can_be_chosen():
    book, output = load_workbook(BytesIO(workbook(Old=[["apar"]], New=[["ranga"]]))), BytesIO()
    book["Old"].sheet_state = "hidden"
    book.save(output)
    reading = read_words(output.getvalue())
    assert reading.words == ["ranga"]
    assert [c.label for c in reading.columns if not c.read] == ["Old (hidden): apar"]
    assert read_words(output.getvalue(), "old").words == ["apar"]


def test_a_strict_open_xml_workbook():
    def strict(xml):
        usual, iso = b"http://schemas.openxmlformats.org/", b"http://purl.oclc.org/ooxml/"
        xml = xml.replace(usual + b"spreadsheetml/2006/", iso + b"spreadsheetml/")
        return xml.replace(usual + b"officeDocument/2006/", iso + b"officeDocument/")

    with ZipFile(BytesIO(workbook(List=[["Word"], ["apar"]]))) as usual:
        data = archive(**{name: strict(usual.read(name)) for name in usual.namelist()})
    assert read_words(data).words == ["apar"]


def test_a_far_flung_value_is_refused_before_it_fills_memory():
    def saved(far_value):
        book, output = Workbook(), BytesIO()
        book.active["C3"], book.active["CA1000000"] = "apar", far_value
        book.active["CA1000000"].number_format = "0.0"
        book.save(output)
        return output.getvalue()

    with pytest.raises(UploadError, match="counting the empty ones"):
        read_words(saved("ranga"))
    assert read_words(saved(None)).words == ["apar"]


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
    monkeypatch.setattr(workbooks, "MAX_UNPACKED_BYTES", 10**6)
    with pytest.raises(UploadError, match="unpacks to more"):
        read_words(archive(**{"xl/workbook.xml": b" " * (10**6 + 1)}))


@given(
    st.binary()
    | st.lists(st.sampled_from([*'a,;\t\n"#: 1', "Word", "sep="])).map("".join).map(str.encode)
)
def test_any_bytes_give_words_or_a_refusal(data):
    with suppress(UploadError):
        assert all(map(is_word, read_words(data).words))
