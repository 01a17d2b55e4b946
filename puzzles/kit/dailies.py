"""What games need to deal a daily: the week's rise in difficulty, and words worth featuring."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from math import inf

from lexicon.index import Lexicon
from puzzles.kit.dice import Dice
from puzzles.kit.difficulty import EASY, HARD, MEDIUM

# The difficulty that suits each day from Monday to Sunday. Medium begins at 0, and hard at 1.
WEEK = ((-inf, -0.3), (-0.8, -0.01), (0, 0.6), (0.15, 0.85), (0.4, 0.99), (1.2, inf), (1, inf))
WEEKDAY_LABELS = (EASY, EASY, MEDIUM, MEDIUM, MEDIUM, HARD, HARD)
# The days' places from the easiest to the hardest. Sunday is a step down from Saturday.
WEEKDAY_RANKS = (0, 1, 2, 3, 4, 6, 5)


@dataclass(frozen=True)
class DailyRequest:
    """What a game is told when it is asked for a daily's candidates."""

    mode: str
    day: date
    # Secret numbers to deal from, one for each candidate.
    numbers: Iterator[int]
    # Secret too, but the same on every date.
    dice: Dice
    # The words that the game's dailies feature within 180 days, before or after.
    featured: frozenset[str] = frozenset()

    @property
    def weekday_rank(self) -> int:
        """From 0 on the easiest day to 6 on the hardest."""
        return WEEKDAY_RANKS[self.day.weekday()]


def weekday_misfit(difficulty: float | None, day: date) -> float:
    """How much too easy or too hard a board is for the day of the week, or 0."""
    lowest, highest = WEEK[day.weekday()]
    return 0 if difficulty is None else max(0, lowest - difficulty, difficulty - highest)


def is_plural(word: str, lexicon: Lexicon) -> bool:
    """Whether it looks like another word with the ending of a plural."""
    return any(map(lexicon.accepts, lexicon.language.singulars(word)))


def is_inflection(word: str, lexicon: Lexicon) -> bool:
    """Whether it looks like a mere form of another word. In doubt it says yes, as for "pudding"."""
    language = lexicon.language
    if word.endswith(language.stock_endings) or word in language.irregular_forms:
        return True
    relatives = (
        word.removesuffix(ending) + base_ending
        for base_ending, endings in language.inflections.items()
        for ending in endings.split()
        if word.endswith(ending)
    )
    return is_plural(word, lexicon) or any(map(lexicon.is_familiar, relatives))
