"""Makes a wheel from an author's nine-letter word."""

from collections import Counter
from collections.abc import Collection, Sequence

from lexicon.index import Lexicon
from lexicon.lines import grid_lines
from puzzles.games.wheel import dealer
from puzzles.games.wheel.rules import POOL_SIZES, SHORTEST_WORD, TILES, Board, targets_for
from puzzles.kit import Rack, RackMaker, gettext


class WheelMaker(RackMaker[Board]):
    lengths = range(SHORTEST_WORD, TILES + 1)
    ideal_pool = 55

    @property
    def guidance(self) -> str:
        return gettext(
            "Paste a nine-letter word. You may add shorter words that its letters spell, "
            "up to %(most)s words in all."
        ) % {"most": self.max_words}

    def rack_of(self, word: str) -> Rack:
        return Counter(word)

    def tiles_of(self, word: str) -> str:
        return word if len(word) == TILES else ""

    def why_no_board(self, word: str) -> str:
        return gettext("A wheel needs nine letters, and this has %(count)s.") % {"count": len(word)}

    def board(self, letters: str, source: str, pool: tuple[str, ...]) -> Board:
        return Board(letters, source, pool, targets_for(pool))

    def gives_away(self, letters: str, answer: str) -> bool:
        return dealer.gives_away(letters, answer)

    def lines(self, letters: str) -> list[str]:
        return grid_lines(letters)

    def mode_for(self, pool: Sequence[str]) -> str:
        return next((mode for mode, sizes in POOL_SIZES.items() if len(pool) < sizes.stop), "large")

    def without(self, board: Board, words: Collection[str], lexicon: Lexicon) -> Board:
        pool = tuple(word for word in board.pool if word not in words or word == board.source)
        return self.board(board.letters, board.source, pool)
