from collections import Counter
from collections.abc import Mapping
from typing import Any

from puzzles.games.wheel import custom, daily, dealer, maker, rules, solver
from puzzles.games.wheel.rules import Board
from puzzles.kit import (
    BONUS,
    Emblem,
    LetterUse,
    Mode,
    Query,
    Rack,
    RackGame,
    has_every_letter,
    same_tiles,
)


class Wheel(RackGame[Board]):
    slug = "wheel"
    title = "Word Wheel"
    tagline = "Nine tiles, dozens of words, and one that uses them all."
    modes = {
        name: Mode(name.capitalize(), f"{sizes[0]} to {sizes[-1]} words to find")
        for name, sizes in rules.POOL_SIZES.items()
    }
    daily_mode = "standard"
    hint_moves = frozenset({rules.HINT})
    emblem = Emblem("🔴", "⚪", rows=(3, 3, 3))
    solver_form = custom.FORM
    maker = maker.WheelMaker()

    deal = staticmethod(dealer.deal)
    misfit = staticmethod(daily.misfit)
    estimate = staticmethod(daily.estimate)
    judge = staticmethod(rules.judge)
    result = staticmethod(rules.result)
    points = staticmethod(rules.points)
    details = staticmethod(rules.hints)
    solve = staticmethod(solver.solve)
    read_letters = staticmethod(solver.read_wheel)

    def rack(self, letters: str) -> Rack:
        return Counter(letters)

    def load(self, stored: Mapping[str, Any]) -> Board:
        return Board(stored["letters"], stored["source"], tuple(stored["pool"]), stored["targets"])

    def flair(self, board: Board, word: str) -> str:
        if len(word) == rules.TILES:
            return "all nine"
        return "" if word in board.pool else BONUS

    def is_spoiled_by(self, fingerprint: str, query: Query) -> bool:
        if query.use is LetterUse.ANY_NUMBER_OF_TIMES:
            return has_every_letter(query.letters, fingerprint)
        return query.use is not LetterUse.ALONG_TRAILS and same_tiles(query.letters, fingerprint)
