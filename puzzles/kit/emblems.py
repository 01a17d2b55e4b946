"""A game's board in miniature, made of emoji, for sharing a result."""

from dataclasses import dataclass
from itertools import islice


@dataclass(frozen=True)
class Emblem:
    full: str = "🟩"
    empty: str = "⬜"
    # How many marks each row holds.
    rows: tuple[int, ...] = (5, 5)

    def filled(self, percent: int) -> str:
        """Filled in reading order, so that it says how far a player got but never where."""
        size = sum(self.rows)
        count = size * percent // 100
        marks = iter([self.full] * count + [self.empty] * (size - count))
        # Two spaces are about as wide as half an emoji.
        return "\n".join(
            "  " * (max(self.rows) - width) + "".join(islice(marks, width)) for width in self.rows
        )
