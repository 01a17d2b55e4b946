"""The compiled counter's inner loops. Arrays and numbers only, as Numba needs."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from puzzles.games.chute.rules import HEIGHT, PLAYABLE_ROWS, WIDTH
from puzzles.kit import SHORTEST_WORD

Integers = NDArray[np.int64]
Indices = NDArray[np.uint32]
Ways = NDArray[np.uint64]

ABSENT = -1
CELLS = WIDTH * PLAYABLE_ROWS
# A path packs into one integer: a take for each column, then its word's node in the trie.
TAKE_BITS = 9
NODE_BITS = 27
TAKE_MASK = 2**TAKE_BITS - 1

# Two numbers below this add up without wrapping round, so an overflow can always be seen.
COUNT_LIMIT = np.uint64(2**62)


@njit()
def list_paths(
    children: Integers,
    is_word: NDArray[np.bool_],
    letters: Integers,
    grown: Integers,
    shifts: Integers,
    paths: Integers,
) -> int:
    """Find each path that spells a word in any position at all, and return how many there are.

    As many as fit are written to `paths`. `grown[column, take, row, tile]` is a take with one
    more tile, or ABSENT if no state of the column has them all in those rows.
    """
    found = 0
    # Each entry is a path in the making: its last column and row, length, trie node and takes.
    stack = np.zeros((CELLS * CELLS * HEIGHT, 5), np.int64)
    size = 1
    while size:
        size -= 1
        last_column, last_row, length, node, takes = stack[size]
        if length >= SHORTEST_WORD and is_word[node]:
            if found < len(paths):
                paths[found] = takes << NODE_BITS | node
            found += 1
        reach = 1 if length else WIDTH
        for column in range(max(last_column - reach, 0), min(last_column + reach + 1, WIDTH)):
            take = takes >> shifts[column] & TAKE_MASK
            for tile in range(HEIGHT):
                letter = letters[column, tile]
                if letter == ABSENT or children[node, letter] == ABSENT:
                    continue
                for row in range(
                    max(last_row - reach, 0), min(last_row + reach + 1, PLAYABLE_ROWS)
                ):
                    larger = grown[column, take, row, tile]
                    if larger != ABSENT:
                        stack[size, 0] = column
                        stack[size, 1] = row
                        stack[size, 2] = length + 1
                        stack[size, 3] = children[node, letter]
                        stack[size, 4] = takes + ((larger - take) << shifts[column])
                        size += 1
    return found


@njit()
def spread_within(
    plane: Ways, sources: Indices, targets: Indices, moves: Indices, weights: Ways
) -> bool:
    """Follow edges, in order, inside one flattened plane. False if a count grows too large."""
    for edge in range(len(sources)):
        ways = plane[sources[edge]]
        if ways:
            weight = weights[moves[edge]]
            plane[targets[edge]] += ways * weight
            if float(ways) * weight >= COUNT_LIMIT or plane[targets[edge]] >= COUNT_LIMIT:
                return False
    return True


@njit()
def spread_between(
    source: Ways,
    row_peaks: Ways,
    target: Ways,
    takes: Integers,
    weights: Ways,
    row_changes: tuple[Indices, Indices, Indices],
    cell_changes: tuple[Indices, Indices, Indices],
) -> bool:
    """Play moves on every position of a plane that allows them. False if a count grows too large.

    `takes` holds each move's takes from the plane's two columns. `row_peaks` holds the largest
    count in each row of the source.
    """
    row_starts, rows_before, rows_after = row_changes
    cell_starts, cells_before, cells_after = cell_changes
    bits_seen = np.uint64(0)
    for move in range(len(takes)):
        row_take, cell_take, weight = takes[move, 0], takes[move, 1], weights[move]
        for row_change in range(row_starts[row_take], row_starts[row_take + 1]):
            row, new_row = rows_before[row_change], rows_after[row_change]
            if not row_peaks[row]:
                continue
            if float(row_peaks[row]) * weight >= COUNT_LIMIT:
                return False
            if cell_take:
                for change in range(cell_starts[cell_take], cell_starts[cell_take + 1]):
                    cell, new_cell = cells_before[change], cells_after[change]
                    ways = target[new_row, new_cell] + source[row, cell] * weight
                    target[new_row, new_cell] = ways
                    bits_seen |= ways
            else:
                # The same sum, for the commonest take, in a form that compiles to vector code.
                for same in range(source.shape[1]):
                    ways = target[new_row, same] + source[row, same] * weight
                    target[new_row, same] = ways
                    bits_seen |= ways
    return bool(bits_seen < COUNT_LIMIT)
