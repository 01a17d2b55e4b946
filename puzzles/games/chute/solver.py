"""Whether a word is left, and a bounded search for a way to clear the chute."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from lexicon.graph import Node
from lexicon.index import Lexicon, familiar_graph
from lexicon.overlay import without_own_words
from puzzles.games.chute.moves import (
    Move,
    find_moves,
    is_stranded,
    islands,
    moves_from,
    position_difficulty,
)
from puzzles.games.chute.rules import Columns, Route, Step, drop, playable_grid, tile_count

FIRST_BREADTH = 2


class OutOfBudget(Exception):
    """The search stopped before it knew the answer."""


@dataclass
class Budget:
    """A limit in positions repeats exactly. A limit in time does not."""

    positions: float = math.inf
    deadline: float = math.inf

    @classmethod
    def of_seconds(cls, seconds: float) -> "Budget":
        return cls(deadline=time.monotonic() + seconds)

    def share(self, part: float) -> "Budget":
        """A budget for a part of the time that is left."""
        return Budget.of_seconds((self.deadline - time.monotonic()) * part)

    def spend(self) -> None:
        self.positions -= 1
        if self.positions < 0 or time.monotonic() >= self.deadline:
            raise OutOfBudget


def has_word(columns: Columns, lexicon: Lexicon) -> bool:
    grid = playable_grid(columns)
    return any(moves_from(grid, cell, lexicon.graph) for cell in range(len(grid)))


class RouteSearch:
    """A search with one vocabulary, which remembers the positions that it has proved dead.

    It tries the two most promising moves of each position, then four, and so on. A bad opening
    therefore cannot use up the budget, and the last pass, which skips no move, is a proof.
    """

    def __init__(self, lexicon: Lexicon, graph: Node, allows: Callable[[str], bool]) -> None:
        self._lexicon = lexicon
        self._graph = graph
        self._allows = allows
        self._dead: set[Columns] = set()

    @classmethod
    def accepted(cls, lexicon: Lexicon) -> "RouteSearch":
        return cls(lexicon, lexicon.graph, lexicon.accepts)

    @classmethod
    def listable(cls, lexicon: Lexicon) -> "RouteSearch":
        return cls(lexicon, lexicon.graph, lexicon.is_listable)

    @classmethod
    def askable(cls, lexicon: Lexicon) -> "RouteSearch":
        return cls(lexicon, lexicon.graph, lexicon.is_askable)

    @classmethod
    def familiar(cls, lexicon: Lexicon) -> "RouteSearch":
        return cls(lexicon, familiar_graph(without_own_words(lexicon)), lexicon.is_familiar)

    def find_clear(
        self, columns: Columns, budget: Budget, opening: Callable[[Step], bool] | None = None
    ) -> Route | None:
        """A route that clears the chute, or None if there is none. Raises OutOfBudget.

        With `opening`, only routes whose first step it approves are considered.
        """
        breadth = FIRST_BREADTH
        while True:
            sweep = _DepthFirstPass(self.options, self._dead, budget, breadth)
            route = sweep.clear_from(columns, opening) if opening else sweep.clear(columns)
            if route is not None or not sweep.skips:
                return route
            breadth *= 2

    def try_clear(
        self, columns: Columns, positions: int, opening: Callable[[Step], bool] | None = None
    ) -> Route | None:
        """As `find_clear`, but None too if this many positions do not settle it."""
        try:
            return self.find_clear(columns, Budget(positions), opening)
        except OutOfBudget:
            return None

    def options(self, columns: Columns) -> list[tuple[Step, Columns]]:
        """A step for each set of tiles that a word removes, with its result, best first."""
        best: dict[int, Move] = {}
        for move in find_moves(columns, self._graph):
            word, _, cells = move
            if self._allows(word) and (
                cells not in best or self._appeal(word) > self._appeal(best[cells][0])
            ):
                best[cells] = move
        results = [(Step(word, trail), drop(columns, trail)) for word, trail, _ in best.values()]
        alive = [option for option in results if not is_stranded(option[1])]
        return sorted(
            alive, key=lambda option: position_difficulty(option[1], self._lexicon.language)
        )

    def _appeal(self, word: str) -> tuple[bool, bool, bool, float]:
        lexicon = self._lexicon
        return (
            lexicon.is_listable(word),
            lexicon.is_askable(word),
            lexicon.is_familiar(word),
            lexicon.frequency(word),
        )


class _DepthFirstPass:
    """One depth-first pass, which tries at most `breadth` moves of each position."""

    def __init__(
        self,
        options: Callable[[Columns], list[tuple[Step, Columns]]],
        dead: set[Columns],
        budget: Budget,
        breadth: int,
    ) -> None:
        self._options = options
        self._dead = dead
        self._budget = budget
        self._breadth = breadth
        self._undecided: set[Columns] = set()
        self.skips = 0

    def clear(self, columns: Columns) -> Route | None:
        route: Route = ()
        # The smallest island is the likeliest to be dead, and the cheapest to prove so.
        for island in sorted(islands(columns), key=tile_count):
            steps = self._clear_island(island)
            if steps is None:
                return None
            route += steps
        return route

    def clear_from(self, columns: Columns, opening: Callable[[Step], bool] | None) -> Route | None:
        self._budget.spend()
        for step, after in self._worth_trying(columns, opening):
            rest = self.clear(after)
            if rest is not None:
                return (step, *rest)
        return None

    def _clear_island(self, island: Columns) -> Route | None:
        if island in self._dead:
            return None
        if island in self._undecided:
            self.skips += 1
            return None
        skips_before = self.skips
        route = self.clear_from(island, None)
        if route is None:
            # A failure is a proof only if nothing below this position was skipped.
            (self._dead if self.skips == skips_before else self._undecided).add(island)
        else:
            self.skips = skips_before
        return route

    def _worth_trying(
        self, columns: Columns, opening: Callable[[Step], bool] | None
    ) -> Iterator[tuple[Step, Columns]]:
        tried = 0
        for step, after in self._options(columns):
            if after in self._dead or (opening and not opening(step)):
                continue
            if tried == self._breadth:
                self.skips += 1
                return
            tried += 1
            yield step, after
