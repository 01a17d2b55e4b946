"""What a puzzle of Word Scramble is made of."""

from dataclasses import dataclass

LENGTHS = (4, 5, 6, 7, 8)
FINAL_LENGTH = 8
FINAL_POINTS = 16
# The final's place among a board's scrambles.
FINAL = len(LENGTHS)


@dataclass(frozen=True)
class Scramble:
    word: str
    tiles: str
    # The letters that it hands to the final. The final itself gives none.
    gives: str = ""

    @property
    def points(self) -> int:
        return len(self.word) if self.gives else FINAL_POINTS

    @property
    def max_hints(self) -> int:
        return len(self.word) // 2


@dataclass(frozen=True)
class Board:
    words: tuple[Scramble, ...]
    final: Scramble

    @property
    def scrambles(self) -> tuple[Scramble, ...]:
        return (*self.words, self.final)
