from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from django.core.management.base import CommandError
from tqdm import tqdm

from lexicon.live import current_lexicon, site_language
from puzzles.core.commands import GameCommand
from puzzles.games.chute import rating
from puzzles.games.chute.coach import advise
from puzzles.games.chute.counting import plain
from puzzles.games.chute.counting.counts import (
    DEFAULT_MEMORY_LIMIT,
    MEGABYTE,
    CountingError,
    CountOverflow,
    Counts,
    OverMemoryLimit,
)
from puzzles.games.chute.game import Chute
from puzzles.games.chute.rules import (
    Columns,
    Route,
    cell_position,
    format_columns,
    parse_columns,
    route_record,
)
from puzzles.kit import BadBoard, Dice
from puzzles.web.commands import Action, whole_number

VERDICTS = {
    True: "This can be cleared.",
    False: "This cannot be cleared.",
    None: "Not sure: the search ran out of time. Allow it more with --seconds.",
}
REMEDIES: dict[type[CountingError], str] = {
    OverMemoryLimit: "Raise it with --memory-limit.",
    CountOverflow: "Count it with --plain.",
}


class Command(GameCommand):
    help = "Deal, solve, count and rate Letter Chute boards."
    game = Chute()

    def add_actions(self) -> None:
        super().add_actions()
        solve = self.add_board_action("solve", self.solve)
        solve.add_argument(
            "--seconds", type=whole_number(1, 600), default=10, help="how long to search"
        )

        count = self.add_board_action("count", self.count)
        count.add_argument("--plain", action="store_true", help="count without Numba")
        count.add_argument(
            "--memory-limit",
            type=whole_number(1, 10**7),
            default=DEFAULT_MEMORY_LIMIT // MEGABYTE,
            metavar="MB",
            help="the most that the counter's tables may take (default: %(default)s)",
        )

        rate = self.add_board_action("rate", self.rate)
        rate.add_argument("--seed", default="0", help="the same seed gives the same rating")
        rate.add_argument("--playouts", type=whole_number(5, 10**6), default=rating.PLAYOUTS)

    def add_board_action(self, name: str, method: Action) -> ArgumentParser:
        parser = self.add_action(name, method)
        parser.add_argument(
            "columns",
            metavar="COLUMNS",
            help="four comma-separated columns, left to right, bottom tile first",
        )
        return parser

    def handle(self, *args: Any, **options: Any) -> None:
        if "columns" in options:
            options["columns"] = _columns(options["columns"])
        super().handle(*args, **options)

    def for_people(self, name: str, value: Any) -> str:
        if name == "routes":
            return "; ".join(" ".join(step["word"] for step in route) for route in value)
        return super().for_people(name, value)

    def solve(self, columns: Columns, seconds: int, **options: Any) -> None:
        """Say whether a board can be cleared, and how."""
        advice = advise(columns, current_lexicon(), seconds=seconds)
        self.report(
            {"clearable": advice.clearable, "route": route_record(advice.route)},
            "\n".join([VERDICTS[advice.clearable], *_describe_route(advice.route)]),
        )

    def count(self, columns: Columns, memory_limit: int, **options: Any) -> None:
        """Count the ways to clear a board, exactly."""
        count_clears = plain.count_clears if options["plain"] else self._fastest_counter()
        lexicon = current_lexicon()
        # The delay spares a quick count its bar.
        with tqdm(unit=" positions", unit_scale=True, delay=1, leave=False) as bar:

            def show_progress(done: int, total: int | None) -> None:
                bar.total = total
                bar.update(done - bar.n)

            try:
                counts = count_clears(columns, lexicon, memory_limit * MEGABYTE, show_progress)
            except CountingError as error:
                raise CommandError(f"{error} {REMEDIES.get(type(error), '')}".strip()) from None
        self.report(asdict(counts), _describe_counts(counts))

    def rate(self, columns: Columns, seed: str, playouts: int, **options: Any) -> None:
        """Estimate how hard a board is, with simulated players."""
        dice = Dice("chute", "rate", format_columns(columns), seed)
        result = rating.rate(columns, current_lexicon(), dice, playouts)
        self.report(asdict(result), _describe_rating(result))

    def _fastest_counter(self) -> Callable[..., Counts]:
        try:
            from puzzles.games.chute.counting import compiled
        except ImportError:
            self.stderr.write(
                "Counting in plain Python, which is slow. Install '.[analysis]' for Numba."
            )
            return plain.count_clears
        return compiled.count_clears


def _columns(text: str) -> Columns:
    try:
        return parse_columns(text, site_language())
    except BadBoard as error:
        raise CommandError(str(error)) from None


def _describe_route(route: Route) -> list[str]:
    """A line for each step: its word, and the column and row of each letter."""
    return [
        f"{step.word:<10} " + " ".join(str(cell_position(cell)) for cell in step.trail)
        for step in route
    ]


def _describe_counts(counts: Counts) -> str:
    return (
        f"Routes by tiles removed:   {counts.remaining_tile:,}\n"
        f"Routes by word and tiles:  {counts.word_and_tile:,}\n"
        f"Routes by exact path:      {counts.exact_path:,}\n"
        f"Positions play can reach:  {counts.states:,}"
    )


def _describe_rating(result: rating.Rating) -> str:
    shares = {f"Cleared by {name} play": share for name, share in result.clear_rate.items()} | {
        "Stranded on one or two tiles": result.stranded,
        "Likely openings still clearable": result.clearable_openings,
        "Familiar words in the route found": result.route_familiarity,
    }
    lines = [f"{name:<34}{share:7.1%}" for name, share in shares.items() if share is not None]
    return "\n".join([f"Estimated {result.label}, from {result.playouts:,} playouts.", *lines])
