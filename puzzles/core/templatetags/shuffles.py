"""The orders that the Shuffle button may put tiles in, since only the server knows what is rude.

An order gives each place's tile by its number in alphabetical order, so the page holds no words.
"""

import random
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django import template
from django.utils.crypto import salted_hmac

from lexicon.index import Lexicon, lru_per_lexicon
from lexicon.lines import spells_censored_word
from lexicon.live import current_lexicon
from puzzles.kit import Game

register = template.Library()

TRIES = 24


@register.simple_tag
def rack_shuffles(game: Game[Any], board: Any) -> str:
    """Of the tiles around the centre."""
    middle = len(board.letters) // 2
    before, centre, after = (
        board.letters[:middle],
        board.letters[middle],
        board.letters[middle + 1 :],
    )

    def lines(ring: str) -> list[str]:
        return game.lines(replace(board, letters=ring[:middle] + centre + ring[middle:]))

    return _shuffles(before + after, lines, current_lexicon(), unless=before + after)


@register.simple_tag
def row_shuffles(tiles: str, answer: str) -> str:
    return _row_shuffles((tiles, answer), current_lexicon())


@lru_per_lexicon
def _row_shuffles(scramble: tuple[str, str], lexicon: Lexicon) -> str:
    """Remembered, since a row is sent again with every move."""
    tiles, answer = scramble
    return _shuffles(tiles, lambda row: [row], lexicon, unless=answer)


def _shuffles(tiles: str, lines: Callable[[str], list[str]], lexicon: Lexicon, unless: str) -> str:
    # With a seed that anyone could repeat, the order left out would give the answer away.
    dice, letters = random.Random(salted_hmac("shuffles", tiles).digest()), sorted(tiles)
    orders = (dice.sample(range(len(tiles)), len(tiles)) for _ in range(TRIES))
    by_row = {"".join(letters[at] for at in order): order for order in orders}
    return " ".join(
        ",".join(map(str, order))
        for row, order in by_row.items()
        if row != unless and not spells_censored_word(lines(row), lexicon)
    )
