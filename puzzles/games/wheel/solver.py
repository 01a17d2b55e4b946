"""Finds every word in a wheel."""

from collections import Counter

from lexicon.index import Lexicon
from lexicon.language import Language
from lexicon.languages import ENGLISH
from puzzles.games.wheel.rules import SHORTEST_WORD, TILES, points
from puzzles.kit import Answer, BadBoard, gettext, listable_words, longest_first, read_letters


def read_wheel(text: str, language: Language = ENGLISH) -> str:
    letters = read_letters(text, language)
    if len(letters) != TILES:
        raise BadBoard(
            gettext("A wheel has %(needed)s letters, the centre included, not %(given)s.")
            % {"needed": TILES, "given": len(letters)}
        )
    return letters


def solve(letters: str, centre: str, lexicon: Lexicon) -> list[Answer]:
    words = listable_words(Counter(letters), centre, SHORTEST_WORD, lexicon)
    answers = (Answer(word, points(word), lexicon.is_familiar(word)) for word in words)
    return longest_first(answers, lexicon.language)
