"""The fast counter: one sweep through an array of all positions, for each of the three counts.

The array has an axis for each column's state, and holds the ways to reach each position. States
are numbered fullest first, so a position's count is final before the sweep passes it on. The
sweep works a *plane* at a time: the positions that share the states of the first two axes.
A plane fits the processor's cache, and one move applies to many of its positions at once.
"""

from itertools import product
from math import prod

import numpy as np

from lexicon.index import Lexicon
from puzzles.games.chute.counting.catalogue import Catalogue, ColumnTable, PathFinder, column_table
from puzzles.games.chute.counting.counts import (
    DEFAULT_MEMORY_LIMIT,
    MEGABYTE,
    CountingError,
    CountOverflow,
    Counts,
    OverMemoryLimit,
    Progress,
    ignore_progress,
)
from puzzles.games.chute.counting.kernels import Indices, Ways, spread_between, spread_within
from puzzles.games.chute.rules import WIDTH, Columns

BYTES_PER_POSITION = 8
BYTES_PER_PATH = 120  # At the peak, while the catalogue is sorted.


def count_clears(
    columns: Columns,
    lexicon: Lexicon,
    memory_limit: int = DEFAULT_MEMORY_LIMIT,
    progress: Progress = ignore_progress,
) -> Counts:
    # With the tallest columns last, the planes are few and large.
    order = sorted(range(WIDTH), key=lambda column: len(columns[column]))
    tables = [column_table(len(columns[column])) for column in order]
    shape = [len(table.options) for table in tables]
    finder = PathFinder(columns, lexicon.graph, order)
    needed = prod(shape) * BYTES_PER_POSITION + finder.path_count * BYTES_PER_PATH
    if needed > memory_limit:
        raise OverMemoryLimit(memory_limit, needed)
    try:
        catalogue = finder.catalogue()
        ways = np.empty(shape, np.uint64)
    except MemoryError:
        raise CountingError(f"This machine cannot spare {needed // MEGABYTE:,} MB.") from None

    sweeper = _Sweeper(tables, catalogue)
    weightings = (np.ones_like(catalogue.paths), catalogue.words, catalogue.paths)
    totals = []
    done = 0
    for weights in weightings:
        ways.fill(0)
        ways[0, 0, 0, 0] = 1
        for first, second in np.ndindex(*shape[:2]):
            sweeper.pass_on(ways, first, second, weights)
            done += ways[first, second].size
            progress(done, len(weightings) * ways.size)
        totals.append(int(ways[-1, -1, -1, -1]))
    by_tiles, by_words, by_paths = totals
    return Counts(by_tiles, by_words, by_paths, states=int(np.count_nonzero(ways.ravel()[:-1])))


class _Sweeper:
    def __init__(self, tables: list[ColumnTable], catalogue: Catalogue) -> None:
        self._tables = tables
        self._plane_takes = catalogue.takes[:, 2:].copy()
        # The moves that share their first two takes all lead from one plane to the same other.
        groups = np.unique(catalogue.takes[:, :2], axis=0, return_index=True, return_counts=True)
        self._moves = {
            (int(first), int(second)): slice(start, start + count)
            for (first, second), start, count in zip(*groups, strict=True)
        }
        self._sources, self._targets, self._edge_moves = self._edges_within_a_plane()

    def pass_on(self, ways: Ways, first: int, second: int, weights: Ways) -> None:
        """Finish one plane's counts, and add them to those of the positions that it leads to."""
        plane = ways[first, second]
        if not plane.any():
            return
        fits = spread_within(plane.ravel(), self._sources, self._targets, self._edge_moves, weights)
        peaks = plane.max(axis=1)
        firsts, seconds, rows, cells = self._tables
        for (take, left), (other_take, other_left) in product(
            firsts.options[first], seconds.options[second]
        ):
            if moves := self._moves.get((take, other_take)):
                target, takes = ways[left, other_left], self._plane_takes[moves]
                fits &= spread_between(
                    plane, peaks, target, takes, weights[moves], rows.changes, cells.changes
                )
        if not fits:
            raise CountOverflow

    def _edges_within_a_plane(self) -> tuple[Indices, Indices, Indices]:
        """Moves that leave the first two columns alone feed each other, so their order matters."""
        rows, cells = self._tables[2:]
        width = len(cells.options)
        blocks = [np.empty((3, 0), np.uint32)]
        for move, takes in enumerate(self._plane_takes[self._moves.pop((0, 0), slice(0))]):
            sources, targets = (
                np.add.outer(row * width, cell).ravel()
                for row, cell in zip(
                    rows.changes.of(takes[0]), cells.changes.of(takes[1]), strict=True
                )
            )
            blocks.append(np.stack([sources, targets, np.full_like(sources, move)]))
        edges = np.concatenate(blocks, axis=1)
        sources, targets, moves = edges[:, np.argsort(edges[0])].copy(order="C")
        return sources, targets, moves
