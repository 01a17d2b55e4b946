"""Reading a pasted list as it was meant."""

import random
import re
from pathlib import Path

import pytest

from puzzles.kit import ListReading, read_list
from tests.support.lexicons import shipped_lexicon


def samples(name):
    text = Path(__file__).with_name(name).read_text(encoding="utf-8")
    return re.findall(r"^@@ (\w+)\n(.*?)\n>> ([^\n]*)", text, re.MULTILINE | re.DOTALL)


LISTS, HANDOUTS = samples("lists.txt"), samples("handouts.txt")


def entries_of(word_list):
    return "|".join(f"{e.written}={e.clue}" if e.clue else e.written for e in word_list.entries)


@pytest.mark.parametrize(("code", "text", "meant"), LISTS, ids=range(len(LISTS)))
def test_a_list_is_read_as_meant(code, text, meant):
    assert entries_of(read_list(text, shipped_lexicon(code))) == meant


@pytest.mark.parametrize(("code", "text", "meant"), HANDOUTS, ids=range(len(HANDOUTS)))
def test_a_handout_gives_its_entries_and_nothing_else(code, text, meant):
    entries = read_list(text, shipped_lexicon(code)).entries
    assert "|".join(entry.written for entry in entries) == meant


def test_a_wrapped_definition_is_one_clue():
    text = "Hail: ice that falls from\nthe sky\nFog -low cloud\nSleet: wet snow"
    meant = "Hail=ice that falls from the sky|Fog=low cloud|Sleet=wet snow"
    assert entries_of(read_list(text, shipped_lexicon("en"))) == meant


def test_an_entry_is_played_by_its_letters():
    entries = read_list("don’t\nNew Zealand\nco-operate\nl'école", shipped_lexicon("en")).entries
    assert [entry.played for entry in entries] == ["dont", "newzealand", "cooperate", "lecole"]


def test_every_line_that_gives_no_entry_is_the_title_or_is_reported():
    text = "Name: ____\nWeek 12 Spelling List\nLearn these for Friday.\nNouns:\n1. cat\n2. dog"
    word_list = read_list(text, shipped_lexicon("en"))
    assert word_list.title == "Week 12 Spelling List"
    assert word_list.ignored == (
        ("Name: ____", "a name or a date"),
        ("Learn these for Friday.", "a sentence"),
        ("Nouns:", "a heading"),
    )


@pytest.mark.parametrize(
    ("reading", "text", "meant"),
    [
        (ListReading.LINES, "1. Spelling bee\n2. la paz, week 1", "Spelling bee|la paz|week 1"),
        (ListReading.WORDS, "polar bear\nhot - cold", "polar|bear|hot|cold"),
        (
            ListReading.WORD_THEN_CLUE,
            "cat a pet\nsea lion, it barks",
            "cat=a pet|sea lion=it barks",
        ),
        (ListReading.CLUE_THEN_WORD, "a pet - cat\nit barks\tdog", "cat=a pet|dog=it barks"),
    ],
)
def test_the_author_can_choose_a_plain_reading(reading, text, meant):
    assert entries_of(read_list(text, shipped_lexicon("en"), reading)) == meant


def test_any_text_can_be_read():
    dice = random.Random(1)
    scraps = [*"\n\n\t  ,;:/()[]-–=.!|\"'_#•+1", " - ", "cat", "Words", "les ", "l’", "-e", "Name"]
    for _ in range(500):
        text = "".join(dice.choices(scraps, k=dice.randrange(30)))
        for reading in ListReading:
            for entry in read_list(text, shipped_lexicon("en"), reading).entries:
                assert entry.written == entry.written.strip() != "", text
