import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.languages import ENGLISH
from lexicon.words import normalise


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        (" Café\n", "cafe"),
        ("cafe\u0301", "cafe"),
        ("ŒUVRE", "oeuvre"),
        ("Straße", "strasse"),
        ("ﬁnal", "final"),
        ("ＴＥＡ", "tea"),
        ("\ufefftea\xadpot\xa0", "teapot"),
    ],
)
def test_normalising(typed, word):
    assert normalise(typed) == word


@given(st.text())
def test_a_word_is_a_to_z_and_nothing_else(text):
    for candidate in [text, normalise(text)]:
        assert ENGLISH.is_word(candidate) == (
            bool(candidate) and all("a" <= c <= "z" for c in candidate)
        )


@given(st.text(st.characters(max_codepoint=0x24F)))
def test_normalising_twice_changes_nothing_more(text):
    assert normalise(normalise(text)) == normalise(text)
