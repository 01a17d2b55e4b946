import csv
import gzip
from contextlib import suppress
from io import BytesIO, StringIO
from itertools import product
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from lexicon.languages import ENGLISH
from lexicon.workbench.uploads import reader, tables, workbooks
from lexicon.workbench.uploads.reader import AmbiguousFileError, read_words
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


@pytest.mark.parametrize(
    ("encoding", "line_end"),
    [
        *product(["utf-8", "utf-8-sig", "utf-16", "utf-32"], ["\n", "\r\n", "\r", "\r\r\n"]),
        *product(["cp1252"], ["\n", "\r\n", "\r\r\n"]),
        *[("mac_roman", "\r"), ("utf-16-le", "\r\n")],
    ],
)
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
        "5\n" + lines("{}/S.{}() po:nom"),
        lines("{}/SM"),
        lines("{} (n.)"),
        lines("{} [v -ED, -ING, -S]"),
        lines("{} - a rough, cindery lava"),
        lines("{1}. {0}: what it means"),
        "".join(f"{word.upper()} a rough, cindery lava [n -S]\n" for word in TYPED),
        "".join(f"{word.upper()} to be like lava\n" for word in TYPED),
        "YEET a rough lava [n -S]\npiñata\nCrème\nfalse\nnan",
        "Week;Spellings;Teacher\n1;piñata, Crème, false;Jones\n2;nan, yeet;Patel",
        'Week,Spellings,Teacher\n1,"piñata\nCrème\nfalse",Jones\n2,nan / yeet,Patel',
        "Week;List;Name\n1;piñata Crème false;Jones\n2;nan yeet false;Patel",
        "Week;Spellings;Teacher\n1;piñata Crème false;Jones\n2;nan yeet false;Patel",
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


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
@pytest.mark.parametrize("words", ["árbol canción niño pingüino", "château école forêt garçon"])
def test_short_lists_are_read_as_they_were_saved(words, encoding):
    reading = read_words(words.replace(" ", "\r\n").encode(encoding))
    assert [reading.spellings[word] for word in reading.words] == words.split()


def test_one_stray_byte_costs_only_its_own_line():
    data = "fête\ncanción\n".encode() + "crème\n".encode("cp1252")
    with pytest.raises(AmbiguousFileError, match="line 1 comes out garbled"):
        read_words(data)
    reading = read_words(data, encoding="utf-8")
    assert (reading.words, [entry.line for entry in reading.skipped]) == (["cancion", "fete"], [3])


def test_a_line_that_was_saved_garbled_is_skipped():
    reading = read_words("fête\ncreme".encode().decode("cp1252").encode())
    assert reading.words == ["creme"]
    assert "--encoding" in reading.skipped[0].reason


def test_an_unknown_encoding_is_refused_with_the_remedy():
    for name in ["klingon", "base64", "idna"]:
        with pytest.raises(UploadError, match=f"no encoding “{name}”"):
            read_words(b"tea", encoding=name)


@pytest.mark.parametrize(
    "top",
    [
        "Monday;Tuesday",
        "nouns;verbs",
        "NOUNS;VERBS",
        "Week 1;Animals",
        "Words\nlundi;mardi",
        "Class Four;\nRed group;Blue",
        "Week 1;Week 2\nMonday;Monday",
    ],
)
def test_a_first_row_that_could_be_headings_is_asked_about(top):
    data = f"{top}\napar;ranga\nkrigia;zarf".encode()
    with pytest.raises(AmbiguousFileError) as caught:
        read_words(data, "all")
    assert caught.value.first_rows == [top.split("\n")[-1].replace(";", ", ")]
    assert read_words(data, "all", headings=True).words == ["apar", "krigia", "ranga", "zarf"]
    assert len(read_words(data, "all", headings=False).words) > 4


def test_one_column_may_have_a_heading_too():
    with pytest.raises(AmbiguousFileError, match="headings: Animals"):
        read_words(b"Animals\napar\nranga")
    for data in [b"ANIMALS\nApar\nRanga", b"Class 4\nAnimals\napar\nranga"]:
        with pytest.raises(AmbiguousFileError, match="headings"):
            read_words(data)
        assert read_words(data, headings=True).words == ["apar", "ranga"]
    assert read_words(b"animals\napar\nranga", headings=True).words == ["apar", "ranga"]
    assert read_words(b"word\napar", headings=False).words == ["apar", "word"]


def test_naming_a_column_by_its_first_row_makes_that_a_heading():
    assert read_words(b"Monday;Tuesday\napar;ranga", "tuesday").words == ["ranga"]


def test_the_answer_about_headings_spares_a_sheet_whose_headings_are_plain():
    data = workbook(One=[["Word"], ["apar"]], Two=[["cat", "dog"], ["emu", "fox"]])
    assert read_words(data, "all", headings=False).words == ["apar", "cat", "dog", "emu", "fox"]


def test_teachers_names_are_not_read_for_want_of_anything_better():
    with pytest.raises(AmbiguousFileError):
        read_words(b"Week;To learn;Teacher\n1;ice cream;Jones\n2;hot dog;Patel", headings=True)


@pytest.mark.parametrize(
    "text", ["Monday: cat dog emu\nFriday: a b c", "cat - dog - emu\na - b - c"]
)
def test_words_along_a_line_are_not_dropped_as_a_definition(text):
    with pytest.raises(UploadError):
        read_words(text.encode())


def test_a_stroke_between_forms_makes_no_word_of_an_ending():
    reading = read_words(b"tea\nheureux/se\nchico/a")
    assert (reading.words, len(reading.skipped)) == (["tea"], 2)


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
    with pytest.raises(AmbiguousFileError) as caught:
        read_words(data)
    chosen = [read_words(data, choice, headings=False).words for choice in caught.value.choices]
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
    with pytest.raises(AmbiguousFileError):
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


def test_a_far_flung_value_is_only_one_more_cell():
    def saved(far_value):
        book, output = Workbook(), BytesIO()
        book.active["C3"], book.active["XFD1000000"] = "apar", far_value
        book.active["XFD1000000"].number_format = "0.0"
        book.save(output)
        return output.getvalue()

    assert read_words(saved("ranga"), "all", headings=False).words == ["apar", "ranga"]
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
    "OpenDocument": archive(**{"content.xml": "<a/>"}),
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


def sheet_of(rows, strings=""):
    """A workbook from the XML of its rows and shared strings."""
    links = (
        '<Relationship Id="1" Type="/worksheet" Target="worksheets/1.xml"/>'
        '<Relationship Id="2" Type="/sharedStrings" Target="/xl/strings.xml"/>'
    )
    parts = {
        "xl/workbook.xml": '<workbook><sheet name="One" r:id="1"/></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
        "xl/worksheets/1.xml": f"<sheetData>{rows}</sheetData>",
        "xl/strings.xml": f"<sst>{strings}</sst>",
    }
    return archive(**parts)


def test_cells_as_other_programs_write_them():
    strings = "<si><r><t>ap</t></r><r><t>ar</t></r><rPh><t>x</t></rPh></si><si><t/></si>"
    cells = [
        '<c t="s"><v>0</v></c>',
        '<c t="s"><v>1</v></c>',
        '<x:c t="inlineStr"><x:is><x:t>ranga_x000D_</x:t></x:is></x:c>',
        '<c t="str"><f>LOWER(B1)</f><v>zarf</v></c>',
    ]
    reading = read_words(sheet_of("".join(f"<row>{cell}</row>" for cell in cells), strings))
    assert (reading.words, reading.skipped) == (["apar", "ranga", "zarf"], [])


SHARED = '<c t="s"><v>0</v></c>'
LONG_NOTE = f"<si><t>{'note ' * 6000}</t></si>"
PAST_A_LIMIT = {
    "larger than 20 MB": lambda: b"a" * (20 * 2**20 + 1),
    "more than 1,100,000 lines": lambda: b"\n" * 1_100_001,
    "Line 2 is longer than": lambda: b"tea\n" + b"tea," * 1_300_000,
    "more than 500,000 entries": lambda: b"a," * 500_001,
    "more than 500,000 rows": lambda: sheet_of("<row></row>" * 500_100),
    "20 MB of text": lambda: sheet_of(f"<row>{SHARED}</row>" * 1000, LONG_NOTE),
    "Row 1 holds": lambda: sheet_of(f"<row>{SHARED * 1000}</row>", LONG_NOTE),
    "A cell holds more": lambda: sheet_of("", f"<si><t>{'a' * 40_000}</t></si>"),
    "counting the empty ones": lambda: sheet_of('<row><c r="XFD1"><v>1</v></c></row>' * 200),
    "more than 5,000 files": lambda: archive(**dict.fromkeys(map(str, range(5001)), "")),
    "is damaged": lambda: sheet_of("<a>" * 50_000 + "</a>" * 50_000),
    "Save it again": lambda: sheet_of(f'<row a="{"a" * 2**21}"/>'),
}


@pytest.mark.parametrize("message", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused_for_that_reason(message):
    with pytest.raises(UploadError, match=message):
        read_words(PAST_A_LIMIT[message]())


def test_rows_and_skipped_entries_are_counted_in_text_too(monkeypatch):
    monkeypatch.setattr(tables, "MAX_ROWS", 3)
    monkeypatch.setattr(reader, "MAX_SKIPPED", 1)
    assert read_words(b"a\n\nb\n\nc\n").words == ["a", "b", "c"]
    with pytest.raises(UploadError, match="rows"):
        read_words(b"a\nb\nc\nd")
    with pytest.raises(UploadError, match=r"are not words\. Line 2, 'x-ray', has a hyphen"):
        read_words(b"a\nx-ray\nco-op")


def test_a_workbook_is_not_unpacked_by_a_method_that_has_no_bound():
    output = BytesIO()
    with ZipFile(BytesIO(workbook(One=[["cat"]]))) as usual, ZipFile(output, "w", ZIP_BZIP2) as new:
        for name in usual.namelist():
            new.writestr(name, usual.read(name))
    with pytest.raises(UploadError, match="damaged"):
        read_words(output.getvalue())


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
        assert all(map(ENGLISH.is_word, read_words(data).words))
