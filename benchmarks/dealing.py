"""Solving a grid against a plain search, and dealing a Hunt, a Wheel and a Hive."""

import gc
import time
from collections.abc import Callable
from functools import partial

from benchmarks import figures
from lexicon.live import listed_lexicon
from lexicon.words import ASKABLE
from puzzles.core.registry import games
from puzzles.games.hunt import dealer
from puzzles.games.hunt.solver import find_words
from puzzles.kit import grid_neighbours

GRIDS = 100
TURNS = 5
DEALS = 300


def plain_search(grid: str, words: set[str], prefixes: set[str]) -> set[str]:
    touching, found = grid_neighbours(grid), set()

    def extend(cell: int, word: str, used: set[int]) -> None:
        word += grid[cell]
        if word not in prefixes:
            return
        if len(word) >= 3 and word in words:
            found.add(word)
        used.add(cell)
        for onward in touching[cell]:
            if onward not in used:
                extend(onward, word, used)
        used.remove(cell)

    for cell in range(len(grid)):
        extend(cell, "", set())
    return found


def milliseconds(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return (time.perf_counter() - began) * 1000


def main() -> None:
    lexicon = listed_lexicon()
    words = set(lexicon.words(*ASKABLE))
    prefixes = {word[:end] for word in words for end in range(1, len(word) + 1)}
    # As the server does once it has loaded, so that no collection walks the lists.
    gc.freeze()
    for mode, size in (("classic", "4×4"), ("big", "5×5")):
        grids = [dealer.deal(mode, number, lexicon).letters for number in range(GRIDS)]
        plain = ours = 0.0
        for _ in range(TURNS):
            plain += sum(milliseconds(partial(plain_search, g, words, prefixes)) for g in grids)
            ours += sum(milliseconds(partial(find_words, g, lexicon)) for g in grids)
        if any(plain_search(g, words, prefixes) != set(find_words(g, lexicon)) for g in grids):
            raise RuntimeError("The two searches disagree.")
        figures.at_least(f"Solving {size} ({ours / GRIDS / TURNS:.1f} ms)", plain / ours, 2, "×")

    # Letter Chute searches for its boards, and has a benchmark and targets of its own.
    for game in (game for slug, game in games().items() if slug != "chute"):
        game.deal(game.daily_mode, 0, lexicon)
        for mode in game.modes:
            took = [milliseconds(partial(game.deal, mode, n, lexicon)) for n in range(DEALS)]
            figures.under(f"Dealing {game} {mode} at p95", figures.percentile(took, 95), 25, " ms")


if __name__ == "__main__":
    main()
