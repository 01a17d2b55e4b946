"""Finds every word in a hive."""

from lexicon.index import Lexicon
from lexicon.language import Language
from lexicon.languages import ENGLISH
from puzzles.games.hive.rules import LETTERS, SHORTEST_WORD, points, rack
from puzzles.kit import Answer, BadBoard, gettext, listable_words, longest_first, read_letters


def read_hive(text: str, language: Language = ENGLISH) -> str:
    letters = read_letters(text, language)
    if len(letters) != LETTERS:
        raise BadBoard(
            gettext("A hive has %(needed)s letters, the centre included, not %(given)s.")
            % {"needed": LETTERS, "given": len(letters)}
        )
    if len(set(letters)) != LETTERS:
        raise BadBoard(
            gettext("A hive's %(needed)s letters must all be different.") % {"needed": LETTERS}
        )
    return letters


def solve(letters: str, centre: str, lexicon: Lexicon) -> list[Answer]:
    words = listable_words(rack(letters), centre, SHORTEST_WORD, lexicon)
    answers = (Answer(word, points(word), lexicon.is_familiar(word)) for word in words)
    return longest_first(answers, lexicon.language)
