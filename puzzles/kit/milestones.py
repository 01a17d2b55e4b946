"""What a game's `milestones.py` is made from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class RoundSoFar:
    """A first try at a puzzle, up to some move."""

    mode: str
    won: bool
    rank: str
    # How many words stand, which is fewer than were played if any were undone.
    word_count: int
    # Every word found in time, in order. None was revealed.
    words: Sequence[str]
    # Whether it has any of the game's `hint_moves`, and the words found before the first.
    had_help: bool
    unaided_words: Sequence[str]


@dataclass(frozen=True)
class Milestone:
    # Unique within its game.
    key: str
    # Up to four characters for its medal, the same in every language.
    mark: str
    title: str
    # How to earn it.
    task: str
    # Once true of a round, it must stay true whatever is played next.
    is_reached: Callable[[RoundSoFar], bool]


@dataclass(frozen=True)
class WordGroup:
    """A sort of word that players collect, such as pangrams."""

    # Unique on the site, as it is in the page's address.
    key: str
    title: str
    # How to find one.
    task: str
    holds: Callable[[str], bool]
