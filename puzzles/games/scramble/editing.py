"""A scramble of an editor's own words. It has no theme, since a dealt one would not be theirs."""

from lexicon.index import Lexicon
from lexicon.language import Language
from puzzles.games.scramble.board import FINAL_LENGTH, LENGTHS, Board
from puzzles.games.scramble.daily import themed_board
from puzzles.games.scramble.themes import Theme
from puzzles.kit import BadBoard, Dice, Field, Phrase, gettext, read_letters, same_tiles


def _read_words(text: str, language: Language) -> str:
    typed = (read_letters(word, language) for word in text.replace(",", " ").split())
    words = sorted(filter(None, typed), key=len)
    if tuple(map(len, words)) != LENGTHS:
        message = gettext("Give five words, of 4, 5, 6, 7 and 8 letters. These have %(lengths)s.")
        raise BadBoard(message % {"lengths": ", ".join(str(len(word)) for word in words) or 0})
    return " ".join(words)


def _read_final(text: str, words: str, language: Language) -> str:
    final = read_letters(text, language)
    if len(final) != FINAL_LENGTH:
        message = gettext("The final word has %(needed)s letters, not %(given)s.")
        raise BadBoard(message % {"needed": FINAL_LENGTH, "given": len(final)})
    if same_tiles(final, words.split()[-1]):
        raise BadBoard(gettext("The final word has the same letters as one of the five."))
    return final


FIELDS = [
    Field("words", Phrase("Five words"), _read_words, Phrase("Of 4, 5, 6, 7 and 8 letters.")),
    Field("final", Phrase("Final word"), _read_final, Phrase("Of 8 letters.")),
]


def from_letters(mode: str, lexicon: Lexicon, **typed: str) -> Board:
    words, final = tuple(typed["words"].split()), typed["final"]
    for word in (*words, final):
        if not lexicon.is_askable(word):
            message = gettext(
                "%(word)s is not a word that this site’s puzzles ask for. "
                "For names and other words, make a puzzle and give its link."
            )
            raise BadBoard(message % {"word": word.upper()})
        if set(word).isdisjoint(final):
            message = gettext("%(word)s has no letter to give to the final word.")
            raise BadBoard(message % {"word": word.upper()})
    board = themed_board(Theme("", words, final, ""), lexicon, Dice("given", *words, final))
    if board is None:
        raise BadBoard(
            gettext("These words cannot each give a letter to the final, or cannot be jumbled.")
        )
    return Board(board.words, board.final)
