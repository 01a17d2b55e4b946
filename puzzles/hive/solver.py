"""Finds every word in a hive."""

from lexicon.index import Lexicon
from puzzles.core.boards import read_letters
from puzzles.core.racks import listable_words
from puzzles.core.refusals import BadBoard
from puzzles.core.results import Answer, longest_first
from puzzles.hive.rules import LETTERS, SHORTEST_WORD, points, rack


def read_hive(text: str) -> str:
    letters = read_letters(text)
    if len(letters) != LETTERS:
        raise BadBoard(f"A hive has {LETTERS} letters, the centre included, not {len(letters)}.")
    if len(set(letters)) != LETTERS:
        raise BadBoard(f"A hive's {LETTERS} letters must all be different.")
    return letters


def solve(letters: str, centre: str, lexicon: Lexicon) -> list[Answer]:
    words = listable_words(rack(letters), centre, SHORTEST_WORD, lexicon)
    return longest_first(Answer(word, points(word), lexicon.is_familiar(word)) for word in words)
