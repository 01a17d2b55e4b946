from collections.abc import Collection, Mapping
from typing import Any

from lexicon.index import Lexicon
from puzzles.games.hive import daily, dealer, drawing, maker, rules, solver
from puzzles.games.hive.rules import POOL_SIZES, Board
from puzzles.kit import (
    BONUS,
    STEPS,
    BadBoard,
    Emblem,
    LetterUse,
    Mode,
    Phrase,
    Query,
    RackGame,
    gettext,
    gettext_noop,
    has_every_letter,
)


class Hive(RackGame[Board]):
    slug = "hive"
    title = Phrase("Letter Hive")
    tagline = Phrase("Seven letters to reuse as you like. Can you find the pangram?")
    modes = {
        "standard": Mode(
            Phrase.in_context("mode", "Standard"),
            Phrase(
                "%(fewest)s to %(most)s words to find", fewest=POOL_SIZES[0], most=POOL_SIZES[-1]
            ),
        )
    }
    daily_mode = "standard"
    hint_moves = STEPS
    counts_first_two = True
    emblem = Emblem("🟡", "⚪", rows=(2, 3, 2))
    solver_form = solver.FORM
    maker = maker.HiveMaker()
    print_folder = slug
    letter_fields = solver.FORM.fields

    deal = staticmethod(dealer.deal)
    featured = staticmethod(daily.featured)
    misfit = staticmethod(daily.misfit)
    difficulty = staticmethod(daily.difficulty)
    estimate = staticmethod(daily.estimate)
    judge = staticmethod(rules.judge)
    join = staticmethod(rules.join)
    clue_words = staticmethod(rules.clue_words)
    result = staticmethod(rules.result)
    points = staticmethod(rules.points)
    rack = staticmethod(rules.rack)
    solve = staticmethod(solver.solve)
    read_letters = staticmethod(solver.read_hive)
    draw = staticmethod(drawing.draw)

    def lines(self, board: Board) -> list[str]:
        return dealer.lines(board.letters)

    def load(self, stored: Mapping[str, Any]) -> Board:
        return Board(stored["letters"], tuple(stored["pool"]), stored["targets"])

    def flair(self, board: Board, word: str) -> str:
        if rules.is_pangram(word):
            return gettext_noop("pangram")
        return "" if word in board.pool else BONUS

    def is_spoiled_by(self, fingerprint: str, query: Query) -> bool:
        if query.use is LetterUse.ALL_AT_ONCE:
            return set(query.letters) == set(fingerprint)
        reuses = query.use is LetterUse.ANY_NUMBER_OF_TIMES
        return reuses and has_every_letter(query.letters, fingerprint)

    def from_letters(self, mode: str, lexicon: Lexicon, **typed: str) -> Board:
        board: Board = solver.solve_custom(typed["letters"], typed["centre"], lexicon).board
        if not daily.featured(board):
            raise BadBoard(gettext("No common word uses all seven letters, and a daily needs one."))
        return board

    def without(self, mode: str, board: Board, words: Collection[str], lexicon: Lexicon) -> Board:
        return self.maker.without(board, words, lexicon)
