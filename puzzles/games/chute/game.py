from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from datetime import date
from itertools import islice
from typing import Any

from lexicon.index import Lexicon
from puzzles.games.chute import dealer, maker, play, rating
from puzzles.games.chute.referee import ChuteReferee
from puzzles.games.chute.rules import Board, Step, format_columns, route_record
from puzzles.kit import (
    Answer,
    Dice,
    Emblem,
    Game,
    Mode,
    Phrase,
    Play,
    longest_first,
    read_trail,
    trail_points,
)

# The label that a scheduled daily aims for, from Monday to Sunday.
WEEK = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
MAX_BOARDS_SIFTED = 30
# An estimate is rough, so a board must earn the label this many times running.
ESTIMATES = 2


class Chute(Game[Board]):
    slug = "chute"
    title = Phrase("Letter Chute")
    tagline = Phrase("Spell words, watch the tiles fall, and clear all 32.")
    modes = {
        "standard": Mode(
            Phrase.in_context("mode", "Standard"), Phrase("32 tiles to clear, with no clock")
        )
    }
    daily_mode = "standard"
    hint_moves = frozenset({play.COACH})
    emblem = Emblem("🟪", "⬜", rows=(8, 8, 8, 8))
    penalty_unit = "undo"
    missed_title = Phrase("In other clears")
    maker = maker.ChuteMaker()
    print_folder = slug

    judge = staticmethod(play.judge)
    result = staticmethod(play.result)
    details = staticmethod(play.follow)
    points = staticmethod(trail_points)
    read = staticmethod(read_trail)

    def deal(self, mode: str, number: int, lexicon: Lexicon) -> Board:
        return dealer.deal(lexicon, Dice("chute", mode, number))

    def load(self, stored: Mapping[str, Any]) -> Board:
        routes = (
            tuple(Step(step["word"], tuple(step["trail"])) for step in route)
            for route in stored["routes"]
        )
        return Board(tuple(stored["columns"]), tuple(routes))

    def fingerprint(self, board: Board) -> str:
        return format_columns(board.columns)

    def describe(self, board: Board) -> dict[str, Any]:
        routes = [route_record(route) for route in board.routes]
        return {"columns": format_columns(board.columns), "routes": routes}

    def answers(self, board: Board, lexicon: Lexicon) -> list[Answer]:
        """The words of the stored routes. A route with a withdrawn word is left out whole."""
        routes = [{step.word for step in route} for route in board.routes]
        words = {word for route in routes if all(map(lexicon.is_listable, route)) for word in route}
        answers = (Answer(word, trail_points(word), familiar=True) for word in words)
        return longest_first(answers, lexicon.language)

    def referee(self, board: Board, plays: Sequence[Play], lexicon: Lexicon) -> ChuteReferee:
        return ChuteReferee(self, board, plays, lexicon)

    def choose_daily(self, candidates: Iterator[Board], day: date, lexicon: Lexicon) -> Board:
        for board in islice(candidates, MAX_BOARDS_SIFTED):
            labels = (
                rating.estimate_label(board.columns, lexicon, Dice("chute", day, estimate))
                for estimate in range(ESTIMATES)
            )
            if all(label == WEEK[day.weekday()] for label in labels):
                return board
        return next(candidates)

    def rate(self, board: Board, lexicon: Lexicon, dice: Dice) -> dict[str, Any]:
        return asdict(rating.rate(board, lexicon, dice))
