"""A year of dailies: their memory, their week, and how long a waiting player waits for one.

The year is dealt twice: by `schedule`, and for players who open its days in a shuffled order.
Letter Chute's simulations take seconds a board, so DAYS may be given to try fewer than 365:
`python -m benchmarks.one benchmarks.dailies 70 waiting`.
"""

import gc
import sys
import time
from collections import Counter
from dataclasses import asdict
from datetime import timedelta
from itertools import combinations, pairwise
from statistics import fmean

from django.utils import timezone

from benchmarks import figures
from lexicon.live import current_lexicon
from puzzles.core.dealing import daily_puzzle
from puzzles.core.models import Puzzle
from puzzles.core.registry import Series, daily_series, games
from puzzles.core.scheduling import deal_ahead
from puzzles.games.chute import rating
from puzzles.games.chute.moves import position_difficulty
from puzzles.kit import Dice, is_inflection

PLAYOUTS = 200


def main() -> None:
    days = int(sys.argv[1]) if sys.argv[1:] else 365
    ways = sys.argv[2:] or ["waiting", "scheduled"]
    if "waiting" in ways:
        print("Dealt for waiting players")
        deal_on_demand(days)
        check()
    if "scheduled" in ways:
        print("Scheduled")
        Puzzle.objects.all().delete()
        schedule(days)
        check()


def schedule(days: int) -> None:
    """As the command does, but it rates a Chute with 5,000 playouts, which would take an hour."""
    lexicon, today = current_lexicon(), timezone.localdate()
    for series in daily_series().values():
        for ahead in range(days):
            puzzle, _ = deal_ahead(series.game, today + timedelta(days=ahead), lexicon, series.name)
            if puzzle.slug == "chute":
                puzzle.rating = asdict(rating.rate(puzzle.board, lexicon, Dice(ahead), PLAYOUTS))
                puzzle.save()


def deal_on_demand(days: int) -> None:
    lexicon, today = current_lexicon(), timezone.localdate()
    for series in daily_series().values():
        # As the server does before it serves.
        series.game.deal(series.mode, 1, lexicon)
        gc.freeze()
        clock, processor = [], []
        for ahead in Dice("dailies", series).shuffled(range(days)):
            began = time.perf_counter(), time.process_time()
            daily_puzzle(series.game, today + timedelta(days=ahead), series.name)
            clock.append(1000 * (time.perf_counter() - began[0]))
            processor.append(1000 * (time.process_time() - began[1]))
        what = (
            f"{series}: the wait at p95 ({figures.percentile(processor, 95):.0f} ms of processor)"
        )
        figures.under(what, figures.percentile(clock, 95), 1000, " ms")


def check() -> None:
    for game in games().values():
        dailies = list(Puzzle.objects.filter(slug=game.slug).order_by("date"))
        words = [(puzzle, game.featured(puzzle.board)) for puzzle in dailies]
        repeats = alike = 0
        for (first, its_words), (second, others) in combinations(words, 2):
            assert first.date
            assert second.date
            apart = (second.date - first.date).days
            repeats += apart <= 180 and not set(its_words).isdisjoint(others)
            if apart <= 30 and game.slug in ("wheel", "hive"):
                alike += (Counter(first.board.letters) - Counter(second.board.letters)).total() <= 1
        forms = sum(is_inflection(word, current_lexicon()) for _, each in words for word in each)
        themes = [
            puzzle.stored_board["theme"] for puzzle in dailies if "riddle" in puzzle.stored_board
        ]
        faults = {
            "repeats": repeats,
            "alike": alike,
            "inflections": forms,
            "themes twice": len(themes) - len(set(themes)),
        }
        if game.slug == "scramble":
            faults["with no theme"] = len(dailies) - len(themes)
        figures.under(f"{game}: broken rules {faults}", sum(faults.values()), 1, "")
    for series in daily_series().values():
        check_week(series)


def check_week(series: Series) -> None:
    dailies = Puzzle.objects.filter(**series.lookup)
    means = [fmean(map(difficulty, dailies.filter(date__iso_week_day=day))) for day in range(1, 7)]
    rises = sum(later > earlier for earlier, later in pairwise(means))
    shown = ", ".join(f"{mean:.3g}" for mean in means)
    figures.at_least(f"{series}: rises from Monday to Saturday ({shown})", rises, 5, "")


def difficulty(puzzle: Puzzle) -> float:
    """In each game's own measure."""
    if not puzzle.rating:
        return position_difficulty(puzzle.board.columns)
    if "overall_clear_rate" in puzzle.rating:
        return float(1 - puzzle.rating["overall_clear_rate"])
    return float(puzzle.rating.get("obscurity", puzzle.rating.get("words")))


if __name__ == "__main__":
    main()
