"""Lays words along trails of one grid, so that they share cells.

Each word in turn takes its cheapest trail, even if that pushes other words off the grid. A word
that is pushed off waits for another turn, and is dearer to push off the next time. So the awkward
words settle first, and the easy ones find their way round them.
"""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_

from puzzles.kit import Dice, Trail, neighbours

# What a trail pays for a cell. Pushing a word off costs that word's weight, which starts at 1.
EMPTY_CELL_COST = 1.2
JITTER = 0.5
# What is left of each weight after a turn, so that old quarrels are forgotten.
DECAY = 0.93


def fewest_cells(words: Iterable[str]) -> int:
    """No grid with fewer cells can hold the words, however well they share."""
    return reduce(or_, map(Counter, words), Counter[str]()).total()


def pack(words: Sequence[str], side: int, turns: int, dice: Dice) -> dict[str, Trail]:
    """A trail for every word, or else for as many as were ever on the grid together."""
    trails: dict[str, Trail] = {}
    best: dict[str, Trail] = {}
    weights = dict.fromkeys(words, 1.0)
    waiting = deque(sorted(dice.shuffled(words), key=len, reverse=True))
    for _ in range(turns):
        word = waiting.popleft()
        trail = _cheapest_trail(word, trails, weights, side, dice)
        letters = dict(zip(trail, word, strict=False))
        for other, cells in list(trails.items()):
            if any(letters.get(c, mine) != mine for c, mine in zip(cells, other, strict=True)):
                del trails[other]
                waiting.append(other)
                weights[other] += 1
        if trail:
            trails[word] = trail
        else:
            waiting.append(word)
        if len(trails) > len(best):
            best = dict(trails)
        if not waiting:
            break
        weights = {each: 1 + (weight - 1) * DECAY for each, weight in weights.items()}
    return best


def _cheapest_trail(
    word: str, trails: dict[str, Trail], weights: dict[str, float], side: int, dice: Dice
) -> Trail:
    """Keeps only the cheapest way to each cell, so it can miss a trail, and may find none."""
    letters = [""] * side**2
    costs = [0.0] * side**2
    for other, trail in trails.items():
        for cell, letter in zip(trail, other, strict=True):
            letters[cell] = letter
            costs[cell] += weights[other]
    costs = [(cost or EMPTY_CELL_COST) + JITTER * dice.random() for cost in costs]

    touching = neighbours(side)
    ways: list[tuple[float, Trail]] = [(0, ())]
    for letter in word:
        onward: dict[int, tuple[float, Trail]] = {}
        for cost, trail in sorted(ways):
            for cell in touching[trail[-1]] if trail else range(side**2):
                if cell not in onward and cell not in trail:
                    step = 0 if letters[cell] == letter else costs[cell]
                    onward[cell] = cost + step, (*trail, cell)
        ways = list(onward.values())
    return min(ways)[1] if ways else ()
