"""The words that can be played on a position, and a guess at which of them are wise."""

from itertools import repeat

from lexicon.graph import END, Node
from lexicon.language import Language
from lexicon.languages import ENGLISH
from puzzles.games.chute.rules import WIDTH, Columns, playable_grid
from puzzles.kit import SHORTEST_WORD, Trail, neighbours

# A word, its trail, and the trail's cells as bits. Searches make millions, hence a bare tuple.
Move = tuple[str, Trail, int]

_NEIGHBOURS = neighbours(WIDTH)


def find_moves(columns: Columns, graph: Node) -> list[Move]:
    """Every trail that spells a word of the graph, in an order that depends on the tiles alone."""
    grid = playable_grid(columns)
    return [move for cell in range(len(grid)) for move in moves_from(grid, cell, graph)]


def moves_from(grid: str, cell: int, graph: Node) -> list[Move]:
    """The moves that start on one cell of a playable grid."""
    moves: list[Move] = []
    if grid[cell] in graph:
        _extend(grid, graph[grid[cell]], grid[cell], (cell,), 1 << cell, moves)
    return moves


def _extend(grid: str, node: Node, word: str, trail: Trail, used: int, moves: list[Move]) -> None:
    if END in node and len(word) >= SHORTEST_WORD:
        moves.append((word, trail, used))
    for cell in _NEIGHBOURS[trail[-1]]:
        if grid[cell] in node and cell not in trail:
            letter = grid[cell]
            _extend(grid, node[letter], word + letter, (*trail, cell), used | 1 << cell, moves)


def islands(columns: Columns) -> list[Columns]:
    """Each run of occupied columns, alone in the chute. No trail can ever join two of them."""
    if all(columns):
        return [columns]
    found = []
    start = 0
    for end, column in enumerate((*columns, "")):
        if not column:
            if start < end:
                found.append(("",) * start + columns[start:end] + ("",) * (WIDTH - end))
            start = end + 1
    return found


def is_stranded(columns: Columns) -> bool:
    """Whether some tiles are cut off in a group too small for any word."""
    return not all(columns) and any(
        len("".join(island)) < SHORTEST_WORD for island in islands(columns)
    )


def position_difficulty(columns: Columns, language: Language = ENGLISH) -> float:
    """How hard a position looks: uneven columns, awkward letters, too few vowels or too many."""
    letters = "".join(columns)
    if not letters:
        return float("-inf")
    heights = sorted(map(len, columns))
    vowel_gap = sum(map(letters.count, language.vowels)) - language.vowel_share * len(letters)
    # Python versions differ in how they sum floats, so the table holds whole tenths.
    awkwardness = sum(map(language.awkwardness.get, letters, repeat(0))) / 10
    return 0.5 * (heights[-1] - heights[0]) + 0.8 * abs(vowel_gap) + awkwardness
