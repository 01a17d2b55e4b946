"""Which of the words that a player enters get a cheer."""

from typing import Any

from lexicon.index import Lexicon
from puzzles.kit import BONUS, Game


def flair_in_play(game: Game[Any], board: object, word: str, lexicon: Lexicon) -> str:
    """The game's flair, except for a word that scores without thanks.

    "Bonus" also tells a player that a word is rare, which a regional spelling is not.
    """
    if word in lexicon.unlistable:
        return ""
    flair = game.flair(board, word)
    is_plain = word in lexicon.regional or word in lexicon.unaskable
    return "" if flair == BONUS and is_plain else flair
