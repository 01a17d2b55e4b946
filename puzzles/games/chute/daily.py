"""Deals a daily chute to suit its day of the week."""

from collections.abc import Iterator
from datetime import date
from itertools import islice

from lexicon.index import Lexicon
from puzzles.games.chute import dealer, rating
from puzzles.games.chute.moves import position_difficulty
from puzzles.games.chute.rules import Board
from puzzles.kit import WEEKDAY_RANKS, DailyRequest, Dice
from puzzles.kit.dailies import WEEKDAY_LABELS

MAX_BOARDS_SIFTED = 30
# An estimate is rough, so a board must earn the label this many times running.
ESTIMATES = 2


def boards(request: DailyRequest, lexicon: Lexicon) -> Iterator[Board]:
    """Of seven boards, Monday takes the one whose letters look easiest, and Saturday the hardest.

    A simulation would judge better, but takes too long for a waiting player.
    """
    for number in request.numbers:
        dice = Dice("chute", request.mode, number)
        week = list(islice(dealer.planted_boards(lexicon, dice), len(WEEKDAY_RANKS)))
        if len(week) < len(WEEKDAY_RANKS):
            yield dealer.deal(lexicon, dice)
            continue
        week.sort(key=lambda board: position_difficulty(board.columns, lexicon.language))
        if board := dealer.with_routes(week[request.weekday_rank], lexicon):
            yield board


def choose(candidates: Iterator[Board], day: date, lexicon: Lexicon) -> Board:
    for board in islice(candidates, MAX_BOARDS_SIFTED):
        labels = (
            rating.estimate_label(board.columns, lexicon, Dice("chute", day, estimate))
            for estimate in range(ESTIMATES)
        )
        if all(label == WEEKDAY_LABELS[day.weekday()] for label in labels):
            return board
    return next(candidates)
