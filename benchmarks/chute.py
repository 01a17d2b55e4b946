"""Letter Chute: counting, dealing, rating and coaching. Times are by the wall clock."""

import os
import resource
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from statistics import median, quantiles
from time import perf_counter
from typing import TypeVar

import django

from benchmarks import figures
from lexicon.index import Lexicon, familiar_graph
from puzzles.games.chute.coach import advise
from puzzles.games.chute.counting import compiled, plain
from puzzles.games.chute.counting.counts import MEGABYTE, OverMemoryLimit
from puzzles.games.chute.dealer import deal
from puzzles.games.chute.moves import find_moves
from puzzles.games.chute.rating import estimate_label, rate
from puzzles.games.chute.rules import Board, drop, parse_columns
from puzzles.kit import Dice

T = TypeVar("T")

TILES_25 = parse_columns("esmeesta,lminokec,bbwrs,nied")
PLAIN_POSITIONS = 30_000
BOARDS = 100


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "puzzles.settings")
    django.setup()
    from lexicon.live import listed_lexicon

    lexicon = listed_lexicon()
    lexicon.graph  # noqa: B018
    measure_counting(lexicon)
    boards = measure_dealing(lexicon)
    measure_rating(boards, lexicon)
    measure_coach(boards[:20], lexicon)


def timed(work: Callable[[], T]) -> tuple[T, float]:
    start = perf_counter()
    result = work()
    return result, perf_counter() - start


def measure_counting(lexicon: Lexicon) -> None:
    _, compiling = timed(partial(compiled.count_clears, parse_columns("t,e,a,"), lexicon))
    counts, seconds = timed(partial(compiled.count_clears, TILES_25, lexicon))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (MEGABYTE if sys.platform == "darwin" else 1024)

    def count_a_sample() -> None:
        with suppress(OverMemoryLimit):
            plain.count_clears(TILES_25, lexicon, PLAIN_POSITIONS * plain.BYTES_PER_POSITION)

    fast, slow = seconds / counts.states, timed(count_a_sample)[1] / PLAIN_POSITIONS
    print(f"Counting 25 tiles: {counts.states:,} positions in {seconds:.1f} s")
    print(f"  compiled: {fast * 1e6:.1f} µs a position, after {compiling:.1f} s of compiling")
    print(f"  plain: {slow * 1e6:.0f} µs a position, over its first {PLAIN_POSITIONS:,}")
    figures.at_least("  ratio", slow / fast, 20, "×")
    figures.under("  peak memory of the process", megabytes, 1024, " MB")


def measure_dealing(lexicon: Lexicon) -> list[Board]:
    deals = [timed(partial(deal, lexicon, Dice("chute", number))) for number in range(BOARDS)]
    times = [seconds for _, seconds in deals]
    print(f"Dealing {BOARDS} boards:")
    figures.under("  median", median(times), 0.3, " s")
    figures.under("  p95", quantiles(times, n=20)[-1], 1, " s")
    return [board for board, _ in deals]


def measure_rating(boards: list[Board], lexicon: Lexicon) -> None:
    times = [timed(partial(rate, board, lexicon, Dice(1)))[1] for board in boards[:3]]
    print(f"Rating {len(times)} boards with 5,000 playouts each:")
    print(f"  median: {median(times):.1f} s")
    figures.under("  slowest", max(times), 20, " s")
    guesses = [timed(partial(estimate_label, b.columns, lexicon, Dice(1))) for b in boards[:30]]
    labels = Counter(label for label, _ in guesses)
    print(f"Estimating {len(guesses)} labels: {dict(labels)}")
    print(f"  median: {median(seconds for _, seconds in guesses):.2f} s")


def measure_coach(boards: list[Board], lexicon: Lexicon) -> None:
    """Ask at every position of a random game of familiar words, with no stored route to help."""
    dice = Dice("coach")
    answers = []
    for board in boards:
        columns = board.columns
        while moves := find_moves(columns, familiar_graph(lexicon)):
            answers.append(timed(partial(advise, columns, lexicon)))
            columns = drop(columns, dice.pick(moves)[1])
    verdicts = Counter(advice.clearable for advice, _ in answers)
    print(f"Coaching {len(answers)} positions:")
    print(f"  yes: {verdicts[True]}, no: {verdicts[False]}, not sure: {verdicts[None]}")
    print(f"  median: {median(seconds for _, seconds in answers):.2f} s")


if __name__ == "__main__":
    main()
