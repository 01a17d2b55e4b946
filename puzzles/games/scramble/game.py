from collections.abc import Mapping, Sequence
from typing import Any

from lexicon.index import Lexicon
from puzzles.games.scramble import dealer, maker, rules, solver
from puzzles.games.scramble.board import Board, Scramble, word_scramble
from puzzles.games.scramble.display import display
from puzzles.kit import (
    WORD,
    Answer,
    Emblem,
    Game,
    Mode,
    Phrase,
    Play,
    Query,
    gettext_noop,
    longest_first,
    ngettext,
    same_tiles,
)


class WordScramble(Game[Board]):
    slug = "scramble"
    title = Phrase("Word Scramble")
    tagline = Phrase("Unscramble five words to earn the letters of a sixth.")
    modes = {
        "standard": Mode(
            Phrase.in_context("mode", "Standard"), Phrase("Five words and a final, no clock")
        )
    }
    daily_mode = "standard"
    missed_title = Phrase("Not solved")
    hint_moves = frozenset({rules.HINT, rules.SHOW})
    emblem = Emblem("🟩", "⬜", rows=(8,))
    resends_board = True
    solver_form = solver.FORM
    maker = maker.ScrambleMaker()
    print_folder = slug

    deal = staticmethod(dealer.deal)
    judge = staticmethod(rules.judge)
    result = staticmethod(rules.result)
    details = staticmethod(display)

    def load(self, stored: Mapping[str, Any]) -> Board:
        words = tuple(word_scramble(**each) for each in stored["words"])
        return Board(words, Scramble(**stored["final"]) if stored["final"] else None)

    def fingerprint(self, board: Board) -> str:
        """As dealt, since sorted letters can spell the answer, as in "almost"."""
        final = board.final.tiles if board.final else ""
        return " ".join([*(scramble.tiles for scramble in board.words), final])

    def visible_letters(self, fingerprint: str) -> str:
        return fingerprint.rpartition(" ")[0]

    def describe(self, board: Board) -> dict[str, Any]:
        described = self.dump(board)
        if board.final:
            del described["final"]["gives"]
        return described

    def blurb(self, mode: str, board: Board) -> str:
        if not board.is_series:
            return super().blurb(mode, board)
        count = len(board.scrambles)
        blurb = ngettext("%(count)s word, no clock", "%(count)s words, no clock", count)
        return blurb % {"count": count}

    def answers(self, board: Board, lexicon: Lexicon) -> list[Answer]:
        answers = (
            Answer(word, each.points, word == each.word or lexicon.is_familiar(word))
            for each in board.scrambles
            if (word := rules.answer_to(each, lexicon))
        )
        return longest_first(answers, lexicon.language)

    def missed(self, board: Board, plays: Sequence[Play], answers: list[Answer]) -> list[Answer]:
        words = [play.word for play in plays if play.kind == WORD]
        return [a for a in answers if not any(same_tiles(a.word, word) for word in words)]

    def flair(self, board: Board | None, word: str) -> str:
        """The solver lists words with no board."""
        is_final = board and board.final and same_tiles(word, board.final.tiles)
        # Translators: marks the last word of a scramble, made of letters from the others.
        return gettext_noop("final") if is_final else ""

    def is_spoiled_by(self, fingerprint: str, query: Query) -> bool:
        return any(solver.gives_away(query, tiles) for tiles in fingerprint.split())
