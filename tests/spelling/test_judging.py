import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.teaching.assignments.models import normalise_marks
from puzzles.teaching.spelling.differences import compare
from puzzles.teaching.spelling.judging import as_meant, is_right
from puzzles.teaching.spelling.sentences import around_word, spoken


@pytest.mark.parametrize(
    ("word", "ways"),
    [
        ("to", ["to", "To", "TO", "to ", " to", "to. ", "t\u200bo", "ｔｏ"]),
        ("don't", ["don’t", "don‘t", "donʼt", "don´t", "don`t", "Don’t", "DON’T"]),
        ("don’t", ["don't"]),
        ("’tis", ["'Tis"]),
        ("co-operate", ["co\u2011operate", "co\u2010operate", "co–operate"]),
        ("ice cream", ["ice\u00a0cream", "ice  cream", "Ice\u202fcream "]),
        ("February", ["February "]),
        ("l'école", ["l’e\u0301cole", "L’école", "L'ÉCOLE"]),
        ("l’Espagne", ["L'Espagne"]),
        ("an\u0303o", ["año"]),
        ("cœur", ["coeur", "Cœur", "CŒUR"]),
        ("oeuf", ["œuf", "Œuf"]),
        ("Mr.", ["Mr."]),
        ("I", ["I"]),
        ("a", ["A"]),
    ],
)
def test_what_a_keyboard_does_by_itself_is_no_mistake(word, ways):
    assert [typed for typed in ways if not is_right(typed, word)] == []


@pytest.mark.parametrize(
    ("word", "ways"),
    [
        ("to", ["", "too", "t o", "."]),
        ("don't", ["dont", "do'nt", "don t", 'don"t']),
        ("co-operate", ["cooperate", "co operate"]),
        ("ice cream", ["icecream", "ice-cream", "ice Cream"]),
        ("February", ["february", "FEBRUARY", "fEBRUARY"]),
        ("l'école", ["l'ecole", "l'ècole", "lécole", "L'ECOLE"]),
        ("l’Espagne", ["l'espagne"]),
        ("año", ["ano"]),
        ("NASA", ["nasa", "Nasa"]),
        ("Mr.", ["Mr"]),
        ("I", ["i"]),
    ],
)
def test_accents_marks_and_a_names_capital_count(word, ways):
    assert [typed for typed in ways if is_right(typed, word)] == []


@pytest.mark.parametrize(
    ("typed", "word", "slips"),
    [
        ("BELEIVE", "believe", [("swapped", "ei", "ie")]),
        ("Febuary", "February", [("missing", "", "r")]),
        ("february", "February", [("capital", "f", "F")]),
        ("FEBRUARY", "February", [("small", "EBRUARY", "ebruary")]),
        ("Dont", "don’t", [("missing", "", "'")]),
        ("L’ecole", "l'école", [("accent", "e", "é")]),
        ("untill", "until", [("extra", "l", "")]),
        ("neccesary", "necessary", [("extra", "c", ""), ("missing", "", "s")]),
        ("sed", "said", [("other", "e", "ai")]),
        ("coeure", "cœur", [("extra", "e", "")]),
        ("", "to", [("missing", "", "to")]),
    ],
)
def test_a_difference_is_found_and_named(typed, word, slips):
    assert [(part.slip, *part) for part in compare(typed, word) if part.slip] == slips


texts = st.text("abeEé'’ -", max_size=8)


@given(texts, texts)
def test_the_parts_add_up_to_both_spellings_and_differ_only_if_the_try_is_wrong(typed, word):
    parts = compare(typed, word)
    assert "".join(part.typed for part in parts) == as_meant(typed, word)
    assert "".join(part.wanted for part in parts) == normalise_marks(word)
    assert any(part.slip for part in parts) != is_right(typed, word)


@given(st.text(st.characters(max_codepoint=0x17F, categories=["L", "P", "Zs"]), max_size=8))
def test_every_word_is_right_as_it_was_written(word):
    assert is_right(unicodedata.normalize("NFD", word), word)


@pytest.mark.parametrize(
    ("word", "sentence", "shown"),
    [
        ("to", "To market, to buy a tomato.", "_ market, _ buy a tomato."),
        ("don't", "I don’t know.", "I _ know."),
        ("cat", "Cats scatter.", "_s scatter."),
        ("happy", "Happy or unhappy?", "_ or un_?"),
        ("école", "À l’E\u0301cole", "À l'_"),
        ("cœur", "Par coeur", "Par _"),
        ("their", "It is ___ ball.", "It is _ ball."),
        ("a.m.", "Nine a.m. alms", "Nine _ alms"),
        ("bear", "A big animal", "A big animal"),
    ],
)
def test_a_sentence_is_shown_without_its_word(word, sentence, shown):
    assert "_".join(around_word(sentence, word)) == shown


def test_a_gap_in_a_sentence_is_spoken_as_the_word():
    assert spoken("It is ___ ball.", "their") == "It is their ball."
