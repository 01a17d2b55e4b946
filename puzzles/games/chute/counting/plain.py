"""The recurrence as the rules state it. Slow, but Python's integers never overflow."""

from collections import defaultdict
from itertools import islice

from lexicon.index import Lexicon
from puzzles.games.chute.counting.counts import (
    DEFAULT_MEMORY_LIMIT,
    Counts,
    OverMemoryLimit,
    Progress,
    ignore_progress,
)
from puzzles.games.chute.moves import find_moves
from puzzles.games.chute.rules import TILES, Columns, drop, format_columns

# A key, three counts and a dictionary slot, with room for the dictionary to grow.
BYTES_PER_POSITION = 300


def count_clears(
    columns: Columns,
    lexicon: Lexicon,
    memory_limit: int = DEFAULT_MEMORY_LIMIT,
    progress: Progress = ignore_progress,
) -> Counts:
    # Two tiles with the same letter are different tiles, so each gets a character of its own.
    names = (chr(ord("A") + number) for number in range(TILES))
    start = tuple("".join(islice(names, len(column))) for column in columns)
    letters = str.maketrans("".join(start), "".join(columns))
    known: dict[str, tuple[int, int, int]] = {}

    def routes_from(tiles: Columns) -> tuple[int, int, int]:
        if not any(tiles):
            return 1, 1, 1
        key = format_columns(tiles)
        if key not in known:
            known[key] = add_up_moves(tiles)
            if len(known) * BYTES_PER_POSITION > memory_limit:
                raise OverMemoryLimit(memory_limit)
            progress(len(known), None)
        return known[key]

    def add_up_moves(tiles: Columns) -> tuple[int, int, int]:
        moves_by_cells = defaultdict(list)
        position = tuple(column.translate(letters) for column in tiles)
        for word, trail, cells in find_moves(position, lexicon.graph):
            moves_by_cells[cells].append((word, trail))
        by_tiles = by_words = by_paths = 0
        for moves in moves_by_cells.values():
            rest = routes_from(drop(tiles, moves[0][1]))
            by_tiles += rest[0]
            by_words += rest[1] * len({word for word, _ in moves})
            by_paths += rest[2] * len(moves)
        return by_tiles, by_words, by_paths

    return Counts(*routes_from(start), states=len(known))
