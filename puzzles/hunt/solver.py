"""Finds every word in a grid."""

from lexicon.graph import END, Node
from lexicon.index import Lexicon
from puzzles.core.boards import read_letters
from puzzles.core.refusals import BadBoard
from puzzles.core.results import Answer, longest_first
from puzzles.core.trails import SHORTEST_WORD, Trail, grid_neighbours, trail_points

SIDES = range(3, 7)


def read_grid(text: str) -> str:
    letters = read_letters(text)
    if len(letters) not in [side * side for side in SIDES]:
        raise BadBoard(f"A grid has 9, 16, 25 or 36 letters, not {len(letters)}.")
    return letters


def find_words(grid: str, lexicon: Lexicon) -> dict[str, int]:
    """Each listable word, with a bit for every cell that some trail of it runs through."""
    return _search(grid, lexicon)[0]


def solve(grid: str, lexicon: Lexicon) -> list[Answer]:
    words, trails = _search(grid, lexicon)
    return longest_first(
        Answer(word, trail_points(word), lexicon.is_familiar(word), trails[word]) for word in words
    )


def _search(grid: str, lexicon: Lexicon) -> tuple[dict[str, int], dict[str, Trail]]:
    """The cells that each word can use, and the first trail that spells it."""
    steps = [[(grid[cell], 1 << cell, cell) for cell in cells] for cells in grid_neighbours(grid)]
    found: dict[str, int] = {}
    trails: dict[str, Trail] = {}
    trail: list[int] = []

    def extend(cell: int, node: Node, word: str, used: int) -> None:
        trail.append(cell)
        if END in node:
            if word not in found:
                trails[word] = tuple(trail)
            found[word] = found.get(word, 0) | used
        for letter, bit, onward in steps[cell]:
            if letter in node and not used & bit:
                extend(onward, node[letter], word + letter, used | bit)
        trail.pop()

    graph = lexicon.graph
    for cell, letter in enumerate(grid):
        if letter in graph:
            extend(cell, graph[letter], letter, 1 << cell)
    listable = {
        word: cells
        for word, cells in found.items()
        if len(word) >= SHORTEST_WORD and lexicon.is_listable(word)
    }
    return listable, trails
