"""What both counters return, and how they fail."""

from collections.abc import Callable
from dataclasses import dataclass

MEGABYTE = 2**20
DEFAULT_MEMORY_LIMIT = 1024 * MEGABYTE

# Called with the positions done so far and, where it is known, their total.
Progress = Callable[[int, int | None], None]


@dataclass(frozen=True)
class Counts:
    """Routes that clear the chute, under three ideas of what one step is."""

    remaining_tile: int  # A set of tiles removed.
    word_and_tile: int  # A word with its set of tiles.
    exact_path: int  # An ordered path.
    states: int  # The positions that play can reach: the first, but not the empty chute.


class CountingError(Exception):
    """The count cannot be finished. The message says why."""


class OverMemoryLimit(CountingError):
    def __init__(self, limit: int, needed: int | None = None) -> None:
        need = f"about {-(-needed // MEGABYTE):,} MB, which is " if needed else ""
        super().__init__(
            f"Counting this board needs {need}more than the memory limit of "
            f"{limit // MEGABYTE:,} MB."
        )


class CountOverflow(CountingError):
    def __init__(self) -> None:
        super().__init__("This board has too many routes for the compiled counter's 64 bits.")


def ignore_progress(done: int, total: int | None) -> None:
    pass
