from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from lexicon.index import Lexicon
from puzzles.games.chute import daily, dealer, drawing, editing, maker, play, rating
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
    missed_title = Phrase("Words that could have helped")
    maker = maker.ChuteMaker()
    print_folder = slug
    answers_template = "chute/answers.html"
    letter_fields = (editing.ROWS,)

    daily_boards = staticmethod(daily.boards)
    choose_daily = staticmethod(daily.choose)
    judge = staticmethod(play.judge)
    result = staticmethod(play.result)
    details = staticmethod(play.play_state_after)
    points = staticmethod(trail_points)
    read = staticmethod(read_trail)
    from_letters = staticmethod(editing.from_letters)
    draw = staticmethod(drawing.draw)

    def deal(self, mode: str, number: int, lexicon: Lexicon) -> Board:
        return dealer.deal(lexicon, Dice("chute", mode, number))

    def lines(self, board: Board) -> list[str]:
        return dealer.lines(board.columns)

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

    def missed(self, board: Board, plays: Sequence[Play], answers: list[Answer]) -> list[Answer]:
        """None after a clear, whose last word is the only one that earns a bonus."""
        is_clear = any(made.word and made.points > trail_points(made.word) for made in plays[-1:])
        return [] if is_clear else answers

    def referee(self, board: Board, plays: Sequence[Play], lexicon: Lexicon) -> ChuteReferee:
        return ChuteReferee(self, board, plays, lexicon)

    def rate(self, board: Board, lexicon: Lexicon, dice: Dice) -> dict[str, Any]:
        return asdict(rating.rate(board, lexicon, dice))
