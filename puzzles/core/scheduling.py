"""Deals and rates dailies ahead of time, with the care that a waiting player cannot afford."""

from datetime import date
from functools import partial
from typing import Any

from lexicon.index import Lexicon
from puzzles.core.dealing import best_candidates, deal_daily, stored_daily
from puzzles.core.models import Puzzle
from puzzles.core.registry import Series
from puzzles.kit import BoardT, Dice, Game


def choose_board(
    game: Game[BoardT], day: date, lexicon: Lexicon, series_name: str = "", salt: str = ""
) -> BoardT:
    """The candidate that the game finds fit for the day. This can take seconds."""
    return game.choose_daily(best_candidates(game, day, lexicon, series_name, salt), day, lexicon)


def deal_ahead(
    game: Game[Any], day: date, lexicon: Lexicon, series_name: str = ""
) -> tuple[Puzzle, bool]:
    """The daily, and whether it was dealt just now."""
    if existing := stored_daily(game, day, series_name):
        return existing, False
    choose = partial(choose_board, game, day, lexicon, series_name)
    return deal_daily(Series(game, series_name), day, choose), True


def schedule_daily(
    game: Game[Any], day: date, lexicon: Lexicon, series_name: str = ""
) -> tuple[Puzzle, bool]:
    """As `deal_ahead`, and rates the daily if it has no rating yet."""
    puzzle, dealt = deal_ahead(game, day, lexicon, series_name)
    # A game's model of difficulty is made for dealt boards.
    if puzzle.rating is None and not puzzle.own_words:
        puzzle.rating = game.rate(puzzle.board, lexicon, Dice("rate", puzzle.fingerprint))
        if puzzle.rating:
            # Not save(), which fails if a reviewer has redealt this daily meanwhile.
            Puzzle.objects.filter(pk=puzzle.pk).update(rating=puzzle.rating)
    return puzzle, dealt
