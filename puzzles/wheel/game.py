from collections import Counter
from collections.abc import Mapping
from typing import Any

from puzzles.core.emblems import Emblem
from puzzles.core.game import Mode
from puzzles.core.rackgame import RackGame
from puzzles.core.racks import Rack
from puzzles.core.results import BONUS
from puzzles.wheel import dealer, rules, solver
from puzzles.wheel.rules import Board


class Wheel(RackGame[Board]):
    slug = "wheel"
    title = "Word Wheel"
    tagline = "Nine tiles, dozens of words, and one that uses them all."
    modes = {
        name: Mode(name.capitalize(), f"{sizes[0]} to {sizes[-1]} familiar words")
        for name, sizes in rules.POOL_SIZES.items()
    }
    daily_mode = "standard"
    emblem = Emblem("🔴", "⚪", rows=(3, 3, 3))

    deal = staticmethod(dealer.deal)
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
