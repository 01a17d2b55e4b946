"""What can be read in a straight line on a board, worked out apart from the games' own code."""

from itertools import product
from math import isqrt

SQUARE = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
HEXAGONAL = [(0, 2), (0, -2), *product((-1, 1), repeat=2)]
HIVE = [(0, 1), (0, 3), (1, 0), (1, 2), (1, 4), (2, 1), (2, 3)]


def readable(slug, described):
    """Every run of three tiles or more, from what `GAME deal --json` prints."""
    if slug == "hive":
        return _walk(dict(zip(HIVE, described["letters"], strict=True)), HEXAGONAL)
    if slug == "scramble":
        scrambles = filter(None, [*described["words"], described.get("final")])
        return _walk(_cells(each["tiles"] for each in scrambles), [(0, 1), (0, -1)])
    if slug == "chute":
        return _walk(_cells(described["columns"].split(",")), SQUARE)
    letters = described["letters"]
    side = isqrt(len(letters))
    return _walk(_cells(letters[at : at + side] for at in range(0, side**2, side)), SQUARE)


def _cells(rows):
    return {(y, x): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}


def _walk(cells, steps):
    found = set()
    for (y, x), (down, across) in product(cells, steps):
        run = ""
        while letter := cells.get((y + down * len(run), x + across * len(run))):
            run += letter
            found.add(run)
    return {run for run in found if len(run) >= 3}
