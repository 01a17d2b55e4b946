from collections.abc import Mapping, Sequence
from typing import Any

from lexicon.index import Lexicon
from puzzles.games.scramble import daily, dealer, drawing, editing, joining, maker, rules, solver
from puzzles.games.scramble.board import (
    AuthoredBoard,
    Board,
    Scramble,
    SpellingBoard,
    ThemedBoard,
    word_scramble,
)
from puzzles.games.scramble.display import display
from puzzles.kit import (
    STEPS,
    WORD,
    Answer,
    Emblem,
    Game,
    Mode,
    Phrase,
    Play,
    Query,
    WordHistory,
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
    hint_moves = STEPS
    emblem = Emblem("🟩", "⬜", rows=(8,))
    resends_board = True
    solver_form = solver.FORM
    maker = maker.ScrambleMaker()
    print_folder = slug
    letter_fields = editing.FIELDS

    deal = staticmethod(dealer.deal)
    daily_boards = staticmethod(daily.boards)
    featured = staticmethod(daily.featured)
    difficulty = staticmethod(daily.difficulty)
    estimate = staticmethod(daily.estimate)
    judge = staticmethod(rules.judge)
    join = staticmethod(joining.join)
    clue_words = staticmethod(rules.clue_words)
    result = staticmethod(rules.result)
    can_be_won = staticmethod(rules.can_be_won)
    details = staticmethod(display)
    from_letters = staticmethod(editing.from_letters)
    draw = staticmethod(drawing.draw)

    def lines(self, board: Board) -> list[str]:
        return dealer.lines(board)

    def load(self, stored: Mapping[str, Any]) -> Board:
        words = tuple(word_scramble(**each) for each in stored["words"])
        final = Scramble(**stored["final"]) if stored["final"] else None
        if "for_spelling" in stored:
            return SpellingBoard(words, final)
        if "theme" in stored:
            return ThemedBoard(words, final, stored["theme"], stored["riddle"])
        return Board(words, final)

    def as_authored(self, board: Board) -> Board:
        return board if board.is_authored else AuthoredBoard(board.words, board.final)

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
        if not board.has_custom_shape:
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

    def word_histories(
        self, board: Board, plays: Sequence[Play], lexicon: Lexicon
    ) -> Mapping[str, WordHistory]:
        return {
            each.scramble.word: each.history
            for each in rules.scramble_states(board, plays, lexicon)
        }

    def flair(self, board: Board | None, word: str) -> str:
        """The solver lists words with no board."""
        is_final = board and board.final and same_tiles(word, board.final.tiles)
        # Translators: marks the last word of a scramble, made of letters from the others.
        return gettext_noop("final") if is_final else ""

    def is_spoiled_by(self, fingerprint: str, query: Query) -> bool:
        return any(solver.gives_away(query, tiles) for tiles in fingerprint.split())
