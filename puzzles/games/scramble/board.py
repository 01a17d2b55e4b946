"""What a puzzle of Word Scramble is made of."""

from dataclasses import dataclass
from typing import ClassVar

LENGTHS = (4, 5, 6, 7, 8)
FINAL_LENGTH = 8
FINAL_POINTS = 16


@dataclass(frozen=True)
class Scramble:
    word: str
    tiles: str
    # The letters that it hands to the final. The final itself gives none.
    gives: str = ""

    @property
    def points(self) -> int:
        return len(self.word) if self.gives else FINAL_POINTS


@dataclass(frozen=True)
class Standalone(Scramble):
    """An author's word that gives no letters, although it is not the final."""

    @property
    def points(self) -> int:
        return len(self.word)


@dataclass(frozen=True)
class Board:
    words: tuple[Scramble, ...]
    # An author may do without one.
    final: Scramble | None
    # Not stored: a puzzle knows whether it has an author.
    is_authored: ClassVar[bool] = False

    @property
    def scrambles(self) -> tuple[Scramble, ...]:
        return (*self.words, self.final) if self.final else self.words

    @property
    def has_custom_shape(self) -> bool:
        """Whether it has another shape than a dealt board, as only an author's can."""
        lengths = tuple(len(each.word) for each in self.scrambles)
        return lengths != (*LENGTHS, FINAL_LENGTH) or not all(each.gives for each in self.words)


@dataclass(frozen=True)
class ThemedBoard(Board):
    """A daily whose words belong together."""

    # Named once the round is over.
    theme: str
    # Shown once the final is open.
    riddle: str


class AuthoredBoard(Board):
    """It asks for its author's words, so no anagram will do."""

    is_authored = True


@dataclass(frozen=True)
class SpellingBoard(AuthoredBoard):
    """A spelling list's, which speaks to a child."""

    for_spelling: bool = True


def word_scramble(word: str, tiles: str, gives: str = "") -> Scramble:
    """Any scramble but the final."""
    return Scramble(word, tiles, gives) if gives else Standalone(word, tiles)
