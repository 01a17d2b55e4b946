"""An estimate of how hard a board is, from the words that a win takes. It needs no simulation."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from lexicon.index import Lexicon
from lexicon.language import Language
from puzzles.kit.text import Phrase

# Stands in for a word's Zipf frequency where the lists give none.
TYPICAL_FREQUENCY = 3.5

EASY = Phrase.in_context("difficulty", "easy")
MEDIUM = Phrase.in_context("difficulty", "medium")
HARD = Phrase.in_context("difficulty", "hard")


class Bands(NamedTuple):
    """The obscurity from which a game calls a board medium, and hard."""

    medium: float
    hard: float

    def label(self, value: float) -> str:
        return HARD if value >= self.hard else MEDIUM if value >= self.medium else EASY

    def scale(self, value: float) -> float:
        """The value on the scale that all games share, where medium begins at 0 and hard at 1."""
        return (value - self.medium) / (self.hard - self.medium)

    def for_short_words(self, language: Language) -> "Bands":
        """The same bands in another language, for a game whose three-letter words count."""
        return Bands(*(band + language.extra_obscurity for band in self))


def obscurity(word: str, lexicon: Lexicon) -> float:
    """A word is harder to see with each letter, and easier with each tenfold of use."""
    return round(len(word) - (lexicon.frequency(word) or TYPICAL_FREQUENCY), 2)


def estimate_difficulty(
    worth: Mapping[str, int], goal: int, bands: Bands, lexicon: Lexicon
) -> dict[str, Any]:
    """Rates the word that wins for a player who finds the most obvious words first.

    `worth` is what each familiar word adds towards the goal.
    """
    progress, hardest = 0, 0.0
    for word in sorted(worth, key=lambda word: obscurity(word, lexicon)):
        progress, hardest = progress + worth[word], obscurity(word, lexicon)
        if progress >= goal:
            break
    return {"label": HARD if progress < goal else bands.label(hardest), "obscurity": hardest}
