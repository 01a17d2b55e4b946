"""The themes of daily scrambles, which the lists' folder may hold in themes.txt."""

from pathlib import Path
from typing import NamedTuple

from lexicon.index import Lexicon, per_lexicon
from lexicon.language import Language
from lexicon.lists import THEMES
from lexicon.words import WordListError
from puzzles.games.scramble.board import FINAL_LENGTH, LENGTHS


class Theme(NamedTuple):
    name: str
    # Shortest first.
    words: tuple[str, ...]
    final: str
    riddle: str

    @property
    def all_words(self) -> tuple[str, ...]:
        return (*self.words, self.final)


@per_lexicon
def themes(lexicon: Lexicon) -> list[Theme]:
    found = []
    for number, line in enumerate(lexicon.themes.splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            try:
                found.append(_parse(line, lexicon.language))
            except ValueError:
                path = Path(lexicon.source, THEMES)
                raise WordListError(
                    f"Line {number} of {path} must read: name | words of 4, 5, 6, 7 and 8 letters "
                    "| final word of 8 letters | riddle"
                ) from None
    return found


def _parse(line: str, language: Language) -> Theme:
    name, words, final, riddle = (part.strip() for part in line.split("|"))
    played = sorted(map(language.fold, words.split()), key=len)
    theme = Theme(name, tuple(played), language.fold(final), riddle)
    if not (name and riddle) or tuple(map(len, theme.all_words)) != (*LENGTHS, FINAL_LENGTH):
        raise ValueError(line)
    return theme
