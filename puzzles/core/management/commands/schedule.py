from datetime import timedelta
from itertools import product
from typing import Any

from django.core.management.base import CommandParser
from django.utils import timezone
from tqdm import tqdm

from lexicon.live import current_lexicon
from puzzles.core.registry import daily_series
from puzzles.core.scheduling import schedule_daily
from puzzles.web.commands import PlainCommand, add_json_flag, ensure_database, whole_number


class Command(PlainCommand):
    help = "Deal and rate the coming dailies of every game. It is safe to run again."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--days", type=whole_number(1, 366), default=14, help="from today")
        add_json_flag(parser)

    def handle(self, *args: Any, days: int, **options: Any) -> None:
        ensure_database()
        dates = [timezone.localdate() + timedelta(days=ahead) for ahead in range(days)]
        wanted = list(product(dates, daily_series().values()))
        for day, series in tqdm(wanted, unit=" dailies", leave=False):
            game = series.game
            puzzle, dealt = schedule_daily(game, day, current_lexicon(), series.name)
            label = puzzle.rating["label"] if puzzle.rating else None
            record = {
                "game": game.slug,
                "mode": puzzle.mode,
                "date": str(day),
                "dealt": dealt,
                "label": label,
                "letters": game.describe(puzzle.board).get("letters", puzzle.fingerprint),
                "featured": game.featured(puzzle.board),
            }
            with tqdm.external_write_mode():
                self.report(
                    record,
                    f"{day} {series.title}: {'dealt' if dealt else 'kept'} {label or ''}".strip(),
                )
