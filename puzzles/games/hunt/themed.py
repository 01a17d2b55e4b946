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


class ThemeCount(NamedTuple):
    found: int
    total: int
    # A length, and how many words of it are left, shortest first.
    by_length: list[tuple[int, int]]


def themed_board(
    letters: str, words: Iterable[str], theme: Sequence[str], mode: str
) -> ThemedBoard:
    """Par asks for no more than the theme words are worth."""
    counted = tuple(sorted({*words, *theme}))
    par = min(par_for(counted, SETUPS[mode]), sum(map(trail_points, theme)))
    return ThemedBoard(letters, max(theme, key=len), par, counted, tuple(theme), mode)


def count(board: ThemedBoard, plays: Sequence[Play], lexicon: Lexicon) -> ThemeCount:
    played = {play.word for play in plays}
    theme = list(filter(lexicon.is_askable, board.theme))
    left = Counter(len(word) for word in theme if word not in played)
    return ThemeCount(len(theme) - left.total(), len(theme), sorted(left.items()))
