"""Makes a hive from an author's pangram."""

from collections.abc import Collection

from lexicon.index import Lexicon
from puzzles.games.hive import dealer
from puzzles.games.hive.rules import SHORTEST_WORD, Board, is_pangram, rack, targets_for
from puzzles.kit import Rack, RackMaker, gettext

LONGEST_WORD = 20


class HiveMaker(RackMaker[Board]):
    lengths = range(SHORTEST_WORD, LONGEST_WORD + 1)
    ideal_pool = 45

    @property
    def guidance(self) -> str:
        return gettext(
            "Paste a pangram: a word with exactly seven different letters. You may add other "
            "words that those letters spell, up to %(most)s words in all."
        ) % {"most": self.max_words}

    def rack_of(self, word: str) -> Rack:
        return rack(word)

    def tiles_of(self, word: str) -> str:
        return "".join(sorted(set(word))) if is_pangram(word) else ""

    def why_no_board(self, word: str) -> str:
        reason = gettext("A hive needs seven different letters, and this has %(count)s.")
        return reason % {"count": len(set(word))}

    def board(self, letters: str, source: str, pool: tuple[str, ...]) -> Board:
        return Board(letters, pool, targets_for(pool))

    def gives_away(self, letters: str, answer: str) -> bool:
        return letters == answer

    def lines(self, letters: str) -> list[str]:
        return dealer.lines(letters)

    def without(self, board: Board, words: Collection[str], lexicon: Lexicon) -> Board:
        pool = tuple(word for word in board.pool if word not in words)
        return Board(board.letters, pool, targets_for(pool))
