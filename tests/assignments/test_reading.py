"""The samples are model-written."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.teaching.assignments.reading.files import text_of
from puzzles.teaching.assignments.reading.tables import Layout
from puzzles.teaching.assignments.reading.terms import Unreadable, read_term
from puzzles.teaching.assignments.reading.words import read_corrected

AWKWARD = [
    *("February", "to", "don't", "co-operate", "ice cream", "l'école", "girls’", "Mr.", "I", "a"),
    *("la maison", "to be", "week", "test", "o'clock", "March", "march", "au fur et à mesure"),
]
TWO_WEEKS = [("Week 1", ["cat", "don't", "ice cream"]), ("Week 2", ["February", "to", "week"])]


def lists_in(text, lexicon, layout=Layout.AUTO):
    return [(each.title, list(each.words)) for each in read_term(text, lexicon, layout).lists]


@pytest.mark.parametrize(
    "form", ["{word}\n", "{word}, ", "{n}. {word}\r\n", "•\t{word}\n", "{n}\t{word}\n"]
)
def test_each_word_is_kept_exactly_as_written(shipped, form):
    text = "".join(form.format(n=n, word=word) for n, word in enumerate(AWKWARD, 1))
    term = read_term(text, shipped)
    assert ([list(each.words) for each in term.lists], term.ignored) == ([AWKWARD], [])


@pytest.mark.parametrize(
    "text",
    [
        "Week 1\tWeek 2\ncat\tFebruary\ndon't\tto\nice cream\tweek",
        "Year 3\t\t\n\tWeek 1\tWeek 2\n1\tcat\tFebruary\n2\tdon't\tto\n3\tice cream\tweek",
        "Week 1\tWeek 2\n4 Jan\t11 Jan\nShort words\tWords with no rule\n"
        "cat\tFebruary\ndon't\tto\nice cream\tweek",
        "Exported\t2027-03-01\nAuthor\tann\n"
        "Week 1\tcat\tdon't\tice cream\nWeek 2\tFebruary\tto\tweek",
        "1.0\t2.0\ncat\tFebruary\ndon't\tto\nice cream\tweek",
        "# Saved: 2027-03-01\nWeek 1,Week 2\ncat,February\ndon't,to\nice cream,week",
        "Week 1\tcat\tdon't\tice cream\nWeek 2\tFebruary\tto\tweek",
        "Week\tWord 1\tWord 2\tWord 3\n1\tcat\tdon't\tice cream\n2\tFebruary\tto\tweek",
        "Week\tRule\tWords\n1\tshort\tcat, don't, ice cream\n2\tnone\tFebruary, to, week",
        'Week\tWords\n1\t"cat\ndon\'t\nice cream"\n2\t"February\nto\nweek"',
        "Term 1\tWeek 1\tcat\tdon't\tice cream\nTerm 1\tWeek 2\tFebruary\tto\tweek",
        "week;word\n1;cat\n1;don't\n1;ice cream\n2;February\n2;to\n2;week",
        "1\tcat\n1\tdon't\n1\tice cream\n2\tFebruary\n2\tto\n2\tweek",
        "Week 1\tcat\n\tdon't\n\tice cream\nWeek 2\tFebruary\n\tto\n\tweek",
        "Autumn term\n\nWeek 1\ncat\ndon't\nice cream\n\nWeek 2:\n1. February\n2. to\n3. week",
        "Week 1: cat, don't, ice cream\nWeek 2 - February, to, week.",
        "## Week 1\n- cat\n- don't\n- ice cream\n## Week 2\nFebruary to week",
    ],
)
def test_a_term_is_read_however_it_is_laid_out(shipped, text):
    assert lists_in(text, shipped) == TWO_WEEKS


@pytest.mark.parametrize(
    "text",
    [
        "Week\tWord\tSentence\n1\tcat\t{0}\n1\tto\t\n2\ttest\t{1}",
        "Sentence\tList\tSpelling\n{0}\tWeek 1\tcat\n\tWeek 1\tto\n{1}\tWeek 2\ttest",
        "Week 1\tcat\t{0}\n\tto\nWeek 2\ttest\t{1}",
        "Week 1\t\tWeek 2\t\nWord\tSentence\tWord\tSentence\ncat\t{0}\ttest\t{1}\nto",
        "Week 1\tSentence\tWeek 2\tSentence\ncat\t{0}\ttest\t{1}\nto",
        "Week 1\ncat\t{0}\nto\nWeek 2\ntest\t{1}",
        "Week 1\ncat - {0}\nto\nWeek 2\ntest: {1}",
    ],
)
def test_sentences_stay_with_their_words(shipped, text):
    sentences = ['"Sit," said the cat.', "We have a test in Week 3."]
    term = read_term(text.format(*sentences), shipped)
    assert [(each.title, each.words) for each in term.lists] == [
        ("Week 1", {"cat": sentences[0], "to": ""}),
        ("Week 2", {"test": sentences[1]}),
    ]


@pytest.mark.parametrize(
    ("text", "title", "words"),
    [
        ("because friend people", "", ["because", "friend", "people"]),
        ("cat dog hen\nfox owl bee", "", ["cat", "dog", "hen", "fox", "owl", "bee"]),
        ("cat\tdog\then", "", ["cat", "dog", "hen"]),
        ("1\tcat\t3\then\n2\tdog", "", ["cat", "dog", "hen"]),
        ("cat, dog and hen", "", ["cat", "dog", "hen"]),
        ("1. cat 2. dog 3. hen", "", ["cat", "dog", "hen"]),
        ("Animals\ncat\ndog\nhen\nfox\nowl", "Animals", ["cat", "dog", "hen", "fox", "owl"]),
        ("Week 4: ai, ay\nrain\nday", "Week 4: ai, ay", ["rain", "day"]),
        ("Semaine 3\nla maison\nl’école\nun œuf", "Semaine 3", ["la maison", "l’école", "un œuf"]),
        (
            "girls’\nboys’\nChallenge words: necessary, rhythm",
            "",
            ["girls’", "boys’", "necessary", "rhythm"],
        ),
    ],
)
def test_one_list(shipped, text, title, words):
    assert lists_in(text, shipped) == [(title, words)]


def test_whatever_is_not_used_is_named(shipped):
    text = (
        "Spring spellings\nWeek\tWord\tNotes\n1\tcat\teasy\n1\tcat\n"
        "1\tPlease learn these by Friday.\nWeek 2"
    )
    term = read_term(text, shipped)
    assert [each.words for each in term.lists] == [{"cat": ""}]
    assert [tuple(each) for each in term.ignored] == [
        ("Spring spellings", "a heading"),
        ("Week · Word · Notes", "a heading"),
        ("easy", "another column"),
        ("cat", "already in its list"),
        ("Please learn these by Friday.", "a sentence"),
        ("Week 2", "a heading"),
    ]


@pytest.mark.parametrize(
    ("layout", "lists"),
    [
        (Layout.COLUMNS, [["cat", "fox"], ["dog", "owl"]]),
        (Layout.ROWS, [["cat", "dog"], ["fox", "owl"]]),
        (Layout.WORD_ROWS, [["cat", "fox"]]),
        (Layout.PARAGRAPHS, [["cat", "dog"], ["fox", "owl"]]),
        (Layout.ONE_LIST, [["cat", "dog", "fox", "owl"]]),
        (Layout.EACH_WORD, [["cat", "dog", "fox", "owl"]]),
    ],
)
@pytest.mark.parametrize("text", ["cat\tdog\n\nfox\towl", "cat, dog\n\nfox, owl"])
def test_the_reading_can_be_chosen(shipped, text, layout, lists):
    assert [words for _, words in lists_in(text, shipped, layout)] == lists


CELLS = [
    *("", "", "", "Week 1", "Week 2", "1", "2", "Word", "Sentence", "Animals", "quartz", "zebra"),
    *("February", "ice cream", "The walrus sat down.", "yak - A yak is hairy.", "emu, gnu"),
]


@given(st.lists(st.lists(st.sampled_from(CELLS), max_size=4), max_size=5), st.sampled_from(Layout))
def test_no_word_of_any_table_goes_missing_in_silence(shipped, rows, layout):
    text = "\n".join(map("\t".join, rows))
    term = read_term(text, shipped, layout)
    shown = [f"{each.title} {each.text}" for each in term.lists] + [i.text for i in term.ignored]
    assert set(re.findall("[A-Za-z]+", text)) <= set(re.findall("[A-Za-z]+", " ".join(shown)))
    assert all(read_corrected("", each.text).words == each.words for each in term.lists)


@pytest.mark.parametrize(
    "text", ["cat\n" * 3001, "cat\t" * 131, "x" * 100_001, "Week 1\ncat\n" * 61], ids=len
)
def test_too_much_is_refused(shipped, text):
    with pytest.raises(Unreadable, match="too much at once"):
        read_term(text, shipped)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("term.csv", "Week 1;Week 2\r\ncafé;école\r\nnaïve;été\r\n".encode("cp1252")),
        ("term.csv", "\ufeffWeek 1,café,naïve\nWeek 2,école,été\n".encode()),
        ("term.txt", "Week 1\ncafé, naïve\nWeek 2\nécole, été".encode("utf-16")),
    ],
)
def test_a_file_reads_as_its_paste_would(shipped, name, data):
    expected = [("Week 1", ["café", "naïve"]), ("Week 2", ["école", "été"])]
    assert lists_in(text_of(name, data)[0], shipped) == expected
