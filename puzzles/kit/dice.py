"""A seeded random source that rolls the same on every machine and Python."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Python promises a stable sequence only from `random()`, so all else is built on that."""

    def __init__(self, *seed: object) -> None:
        self.seed = "/".join(map(str, seed))
        self.random = random.Random(self.seed).random

    def fork(self, name: object) -> "Dice":
        """An independent source, the same however often this one has rolled."""
        return Dice(self.seed, name)

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
