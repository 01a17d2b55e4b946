"""A grid that was made from an author's words, which have a count of their own."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lexicon.index import Lexicon
from puzzles.games.hunt.rules import SETUPS, Board, par_for
from puzzles.kit import Play, gettext_noop, trail_points

# The flair of a theme word.
THEME = gettext_noop("theme")


@dataclass(frozen=True)
class ThemedBoard(Board):
    theme: tuple[str, ...]
    # The mode whose par it has.
    mode: str


class ThemeWord(NamedTuple):
    word: str
    found: bool


@dataclass(frozen=True)
class ThemeCount:
    """While a round is open, a page may show no more of an unfound word than its length."""

    # Shortest first.
    words: list[ThemeWord]

    @property
    def found(self) -> int:
        return sum(each.found for each in self.words)

    @property
    def total(self) -> int:
        return len(self.words)

    @property
    def by_length(self) -> list[tuple[int, int]]:
        """A length, and how many words of it are left."""
        return list(Counter(len(each.word) for each in self.words if not each.found).items())


def themed_board(
    letters: str, words: Iterable[str], theme: Sequence[str], mode: str
) -> ThemedBoard:
    """Par asks for no more than the theme words are worth."""
    counted = tuple(sorted({*words, *theme}))
    par = min(par_for(counted, SETUPS[mode]), sum(map(trail_points, theme)))
    return ThemedBoard(letters, max(theme, key=len), par, counted, tuple(theme), mode)


def count(board: ThemedBoard, plays: Sequence[Play], lexicon: Lexicon) -> ThemeCount:
    found = {play.word for play in plays}
    theme = sorted(filter(lexicon.is_askable, board.theme), key=len)
    return ThemeCount([ThemeWord(word, word in found) for word in theme])
