"""Reads a board's letters as people type or paste them."""

from lexicon.language import Language
from lexicon.languages import ENGLISH
from puzzles.kit.refusals import BadBoard
from puzzles.kit.text import gettext


def read_letters(text: str, language: Language = ENGLISH) -> str:
    """The letters alone, in any case and with any separators."""
    letters = "".join(char for char in language.fold(text) if char.isalnum())
    if stray := next((char for char in letters if not language.is_word(char)), None):
        raise BadBoard(
            gettext("A board holds only the letters A to Z, not %(stray)s.")
            % {"stray": repr(stray)}
        )
    return letters


def read_centre(text: str, letters: str, language: Language = ENGLISH) -> str:
    centre = read_letters(text, language)
    if len(centre) != 1 or centre not in letters:
        raise BadBoard(
            gettext("The centre must be one of the letters %(letters)s.")
            % {"letters": letters.upper()}
        )
    return centre
