"""Making a Hunt grid from eight familiar words: how often all of them fit, and how soon."""

import gc
import time
from collections import Counter

from benchmarks import figures
from lexicon.live import listed_lexicon
from puzzles.games.hunt.maker import HuntMaker
from puzzles.games.hunt.solver import solve
from puzzles.kit import Dice, spell

LISTS = 200
WORDS = 8
LENGTHS = range(4, 8)


def main() -> None:
    lexicon, maker = listed_lexicon(), HuntMaker()
    familiar = [word for word in lexicon.familiar if len(word) in LENGTHS]
    maker.make(familiar[:1], lexicon)
    gc.freeze()
    seconds, word_counts, whole = [], [], 0
    sides: Counter[int] = Counter()
    for number in range(LISTS):
        words = Dice("making", number).shuffled(familiar)[:WORDS]
        began = time.process_time()
        made = maker.make(words, lexicon)
        seconds.append(time.process_time() - began)
        grid = made.board.letters
        traced = {spell(grid, answer.trail) for answer in solve(grid, lexicon)}
        if not traced.issuperset(made.theme):
            raise RuntimeError(f"The solver cannot trace all of {made.theme} in {grid}.")
        whole += traced.issuperset(words)
        sides[made.board.side] += 1
        word_counts.append(len(traced))
    print("Grids:", ", ".join(f"{count} of {n}×{n}" for n, count in sorted(sides.items())))
    print(f"Words in a grid: {min(word_counts)} to {max(word_counts)}")
    figures.at_least("Lists that fit whole", 100 * whole / LISTS, 95, "%")
    figures.under("Processor time at p95", figures.percentile(seconds, 95), 3, " s")


if __name__ == "__main__":
    main()
