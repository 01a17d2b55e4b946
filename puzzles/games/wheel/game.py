from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

from lexicon.index import Lexicon
from lexicon.lines import grid_lines
from puzzles.games.wheel import daily, dealer, drawing, maker, rules, solver
from puzzles.games.wheel.rules import Board
from puzzles.kit import (
    BONUS,
    STEPS,
    BadBoard,
    Emblem,
    LetterUse,
    Mode,
    Phrase,
    Query,
    Rack,
    RackGame,
    gettext,
    gettext_noop,
    has_every_letter,
    same_tiles,
)

TITLES = {
    "small": Phrase.in_context("mode", "Small"),
    "standard": Phrase.in_context("mode", "Standard"),
    "large": Phrase.in_context("mode", "Large"),
}


class Wheel(RackGame[Board]):
    slug = "wheel"
    title = Phrase("Word Wheel")
    tagline = Phrase("Nine tiles, dozens of words, and one that uses them all.")
    modes = {
        name: Mode(
            TITLES[name],
            Phrase("%(fewest)s to %(most)s words to find", fewest=sizes[0], most=sizes[-1]),
        )
        for name, sizes in rules.POOL_SIZES.items()
    }
    daily_mode = "standard"
    hint_moves = STEPS
    emblem = Emblem("🔴", "⚪", rows=(3, 3, 3))
    solver_form = solver.FORM
    maker = maker.WheelMaker()
    print_folder = slug
    letter_fields = solver.FORM.fields

    deal = staticmethod(dealer.deal)
    featured = staticmethod(daily.featured)
    misfit = staticmethod(daily.misfit)
    difficulty = staticmethod(daily.difficulty)
    estimate = staticmethod(daily.estimate)
    judge = staticmethod(rules.judge)
    join = staticmethod(rules.join)
    result = staticmethod(rules.result)
    points = staticmethod(rules.points)
    clue_words = staticmethod(rules.clue_words)
    solve = staticmethod(solver.solve)
    read_letters = staticmethod(solver.read_wheel)
    draw = staticmethod(drawing.draw)

    def rack(self, letters: str) -> Rack:
        return Counter(letters)

    def lines(self, board: Board) -> list[str]:
        return grid_lines(board.letters)

    def load(self, stored: Mapping[str, Any]) -> Board:
        return Board(stored["letters"], stored["source"], tuple(stored["pool"]), stored["targets"])

    def flair(self, board: Board, word: str) -> str:
        if len(word) == rules.TILES:
            # Translators: marks a word that uses all nine tiles.
            return gettext_noop("all nine")
        return "" if word in board.pool else BONUS

    def is_spoiled_by(self, fingerprint: str, query: Query) -> bool:
        if query.use is LetterUse.ANY_NUMBER_OF_TIMES:
            return has_every_letter(query.letters, fingerprint)
        return query.use is not LetterUse.ALONG_TRAILS and same_tiles(query.letters, fingerprint)

    def from_letters(self, mode: str, lexicon: Lexicon, **typed: str) -> Board:
        board: Board = solver.solve_custom(typed["letters"], typed["centre"], lexicon).board
        if not board.source:
            raise BadBoard(gettext("No common word uses all nine letters, and a daily needs one."))
        return board

    def without(self, mode: str, board: Board, words: Collection[str], lexicon: Lexicon) -> Board:
        pool = tuple(word for word in board.pool if word not in words)
        whole = (w for w in (board.source, *pool) if w in pool and len(w) == rules.TILES)
        return Board(board.letters, next(whole, ""), pool, rules.targets_for(pool))
