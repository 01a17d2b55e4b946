from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from lexicon.index import Lexicon
from puzzles.games.hunt import (
    complete,
    custom,
    daily,
    dealer,
    drawing,
    editing,
    maker,
    rules,
    solver,
    spelling,
    themed,
)
from puzzles.games.hunt.complete import CompleteBoard, Remaining
from puzzles.games.hunt.editing import UntickedBoard
from puzzles.games.hunt.rules import SETUPS, Board, Setup
from puzzles.games.hunt.solver import one_contains_the_other
from puzzles.games.hunt.spelling import SpellingBoard
from puzzles.games.hunt.themed import ThemeCount, ThemedBoard
from puzzles.kit import (
    BONUS,
    STEPS,
    Answer,
    ClueWord,
    Emblem,
    Game,
    LetterUse,
    Mode,
    MoveRequest,
    Phrase,
    Play,
    Query,
    Result,
    clues,
    read_trail,
    trail_points,
)
from puzzles.kit.moves import new_words

# The key `duel` is the mode that duels are played in, but alone it is only a shorter round.
TITLES = {
    "sprint": Phrase.in_context("mode", "Sprint"),
    "classic": Phrase.in_context("mode", "Classic"),
    "big": Phrase.in_context("mode", "Big"),
    "untimed": Phrase.in_context("mode", "Untimed"),
    "duel": Phrase.in_context("mode", "Quick"),
}


def _blurb(side: int, seconds: int | None) -> str:
    if seconds is None:
        return Phrase("A %(side)s×%(side)s grid, with no clock", side=side)
    if seconds >= 120:
        return Phrase.plural(
            "%(count)s minute on a %(side)s×%(side)s grid",
            "%(count)s minutes on a %(side)s×%(side)s grid",
            seconds // 60,
            side=side,
        )
    return Phrase.plural(
        "%(count)s second on a %(side)s×%(side)s grid",
        "%(count)s seconds on a %(side)s×%(side)s grid",
        seconds,
        side=side,
    )


def _mode(name: str, setup: Setup) -> Mode:
    blurb = _blurb(setup.side, setup.seconds)
    return Mode(TITLES[name], blurb, setup.seconds, never_timed=setup.seconds is None)


class Hunt(Game[Board]):
    slug = "hunt"
    title = Phrase("Word Hunt")
    tagline = Phrase("Trace words through the grid before time runs out.")
    modes = {name: _mode(name, setup) for name, setup in SETUPS.items()} | {
        complete.MODE: Mode(complete.TITLE, Phrase("Find them all, with no clock"))
    }
    daily_mode = "classic"
    hint_moves = STEPS
    extra_daily_modes = (complete.MODE,)
    emblem = Emblem("🟦", "⬜", rows=(4, 4, 4, 4))
    solver_form = custom.FORM
    maker = maker.HuntMaker()
    print_folder = slug
    letter_fields = (editing.GRID,)

    deal = staticmethod(dealer.deal)
    daily_boards = staticmethod(daily.boards)
    featured = staticmethod(daily.featured)
    misfit = staticmethod(daily.misfit)
    difficulty = staticmethod(daily.difficulty)
    estimate = staticmethod(daily.estimate)
    points = staticmethod(trail_points)
    read = staticmethod(read_trail)
    from_letters = staticmethod(editing.from_letters)
    without = staticmethod(editing.without)
    draw = staticmethod(drawing.draw)

    def load(self, stored: Mapping[str, Any]) -> Board:
        fields = stored["letters"], stored["planted"], stored["par"], tuple(stored["words"])
        if "for_spelling" in stored:
            return SpellingBoard(*fields, tuple(stored["pool"]))
        if "theme" in stored:
            return ThemedBoard(*fields, tuple(stored["theme"]), stored["mode"])
        if "unticked" in stored:
            return UntickedBoard(*fields, tuple(stored["unticked"]))
        return CompleteBoard(*fields, tuple(stored["pool"])) if "pool" in stored else Board(*fields)

    def fingerprint(self, board: Board) -> str:
        return board.letters

    def describe(self, board: Board) -> dict[str, Any]:
        return {
            "letters": board.letters,
            "planted": board.planted,
            "par": board.par,
            "word_count": len(board.words),
        } | ({"pool": len(board.pool)} if isinstance(board, CompleteBoard) else {})

    def answers(self, board: Board, lexicon: Lexicon) -> list[Answer]:
        answers = solver.solve(board.letters, lexicon)
        if isinstance(board, SpellingBoard):
            answers = [answer for answer in answers if answer.word in board.pool]
        if isinstance(board, CompleteBoard):
            return [replace(answer, familiar=answer.word in board.pool) for answer in answers]
        if isinstance(board, ThemedBoard):
            asked_for = {*board.theme, *filter(lexicon.is_familiar, board.words)}
            return [replace(answer, familiar=answer.word in asked_for) for answer in answers]
        if isinstance(board, UntickedBoard):
            return [replace(a, familiar=False) if a.word in board.unticked else a for a in answers]
        return answers

    def judge(
        self, board: Board, plays: Sequence[Play], move: MoveRequest, lexicon: Lexicon
    ) -> Play | None:
        if isinstance(board, SpellingBoard):
            return spelling.judge(board, plays, move, lexicon)
        if isinstance(board, CompleteBoard):
            return complete.judge(board, plays, move, lexicon)
        return rules.judge(board, plays, move, lexicon)

    def has_clues(self, board: Board) -> bool:
        return isinstance(board, CompleteBoard)

    def clue_words(self, board: Board, plays: Sequence[Play], lexicon: Lexicon) -> list[ClueWord]:
        if isinstance(board, CompleteBoard):
            return complete.clue_words(board, plays, lexicon)
        return []

    @staticmethod
    def result(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> Result:
        if isinstance(board, SpellingBoard):
            return spelling.result(board, plays, lexicon)
        if isinstance(board, CompleteBoard):
            return complete.result(board, plays, lexicon)
        return rules.result(board, plays, lexicon)

    def details(
        self, board: Board, plays: Sequence[Play], lexicon: Lexicon
    ) -> Remaining | ThemeCount | None:
        if isinstance(board, CompleteBoard):
            return complete.remaining(board, plays, lexicon)
        if isinstance(board, ThemedBoard):
            return themed.count(board, plays, lexicon)
        return None

    def join(
        self, board: Board, plays: Sequence[Play], others: Sequence[Play], lexicon: Lexicon
    ) -> list[Play]:
        return new_words(plays, others) + clues.further_steps(plays, others)

    def flair(self, board: Board, word: str) -> str:
        if isinstance(board, ThemedBoard) and word in board.theme:
            return themed.THEME
        return BONUS if isinstance(board, CompleteBoard) and word not in board.pool else ""

    def grid(self, board: Board) -> str:
        return board.letters

    def blurb(self, mode: str, board: Board) -> str:
        """A player's own grid need not be the size that its mode deals."""
        if mode == complete.MODE:
            return self.modes[mode].blurb
        return _blurb(board.side, self.modes[mode].seconds)

    def counted_words(self, board: Board, lexicon: Lexicon) -> list[str]:
        words = board.pool if isinstance(board, CompleteBoard) else board.words
        return list(filter(lexicon.is_askable, words))

    def is_spoiled_by(self, fingerprint: str, query: Query) -> bool:
        is_grid = query.use is LetterUse.ALONG_TRAILS
        return is_grid and one_contains_the_other(query.letters, fingerprint)
