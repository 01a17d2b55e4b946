"""Lets a higher app offer a visitor's own puzzles, to play in a room or print in a booklet."""

from typing import Any, NamedTuple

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
    replies: list[tuple[Any, Any]] = puzzles_wanted.send(Puzzle, visitor=visitor)
    return {
        str(puzzle.key): Offer(puzzle, title)
        for _, pairs in replies
        for puzzle, title in pairs
        if puzzle.slug in games()
    }
