"""Lets a higher app offer a host puzzles to play, besides a fresh board of each game."""

from typing import NamedTuple

from django.dispatch import Signal

from puzzles.accounts.visitors import Visitor
from puzzles.core.models import Puzzle
from puzzles.core.registry import games

# Sent with `visitor`. A receiver returns (puzzle, title) pairs. The room plays a copy of one.
puzzles_wanted = Signal()


class Offer(NamedTuple):
    puzzle: Puzzle
    title: str


def offers_for(visitor: Visitor) -> dict[str, Offer]:
    """By the key of each puzzle."""
    return {
        str(puzzle.key): Offer(puzzle, title)
        for _, pairs in puzzles_wanted.send(Puzzle, visitor=visitor)
        for puzzle, title in pairs
        if puzzle.slug in games()
    }
