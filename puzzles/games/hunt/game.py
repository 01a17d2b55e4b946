from collections.abc import Mapping
from typing import Any

from lexicon.index import Lexicon
from puzzles.games.hunt import custom, dealer, rules, solver
from puzzles.games.hunt.likeness import one_holds_the_other
from puzzles.games.hunt.rules import SETUPS, Board, Setup
from puzzles.kit import Answer, Emblem, Game, LetterUse, Mode, Query, read_trail, trail_points


def _blurb(side: int, seconds: int | None) -> str:
    clock = f"{seconds} seconds" if seconds else "no clock"
    return f"{side}×{side}, {clock}"


def _mode(name: str, setup: Setup) -> Mode:
    return Mode(name.capitalize(), _blurb(setup.side, setup.seconds), setup.seconds)


class Hunt(Game[Board]):
    slug = "hunt"
    title = "Word Hunt"
    tagline = "Trace words through the grid before time runs out."
    modes = {name: _mode(name, setup) for name, setup in SETUPS.items()}
    daily_mode = "classic"
    emblem = Emblem("🟦", "⬜", rows=(4, 4, 4, 4))
    solver_form = custom.FORM

    deal = staticmethod(dealer.deal)
    judge = staticmethod(rules.judge)
    result = staticmethod(rules.result)
    points = staticmethod(trail_points)
    read = staticmethod(read_trail)

    def load(self, stored: Mapping[str, Any]) -> Board:
        return Board(stored["letters"], stored["planted"], stored["par"], tuple(stored["words"]))

    def fingerprint(self, board: Board) -> str:
        return board.letters

    def describe(self, board: Board) -> dict[str, Any]:
        return {
            "letters": board.letters,
            "planted": board.planted,
            "par": board.par,
            "word_count": len(board.words),
        }

    def answers(self, board: Board, lexicon: Lexicon) -> list[Answer]:
        return solver.solve(board.letters, lexicon)

    def grid(self, board: Board) -> str:
        return board.letters

    def blurb(self, mode: str, board: Board) -> str:
        """A player's own grid need not be the size that its mode deals."""
        return _blurb(board.side, self.modes[mode].seconds)

    def counted_words(self, board: Board, lexicon: Lexicon) -> list[str]:
        return list(filter(lexicon.is_listable, board.words))

    def is_spoiled_by(self, fingerprint: str, query: Query) -> bool:
        is_grid = query.use is LetterUse.ALONG_TRAILS
        return is_grid and one_holds_the_other(query.letters, fingerprint)
