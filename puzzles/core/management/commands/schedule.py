from datetime import timedelta
from itertools import product
from typing import Any

from django.core.management.base import CommandParser
from django.utils import timezone
from tqdm import tqdm

from lexicon.live import current_lexicon
from puzzles.core.registry import games
from puzzles.core.scheduling import schedule_daily
from puzzles.plumbing.commands import PlainCommand, add_json_flag, ensure_database, whole_number


class Command(PlainCommand):
    help = "Deal and rate the coming dailies of every game. It is safe to run again."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--days", type=whole_number(1, 366), default=14, help="from today")
        add_json_flag(parser)

    def handle(self, *args: Any, days: int, **options: Any) -> None:
        ensure_database()
        dates = [timezone.localdate() + timedelta(days=ahead) for ahead in range(days)]
        for day, game in tqdm(list(product(dates, games().values())), unit=" dailies", leave=False):
            puzzle, dealt = schedule_daily(game, day, current_lexicon())
            label = puzzle.rating["label"] if puzzle.rating else None
            with tqdm.external_write_mode():
                self.report(
                    {"game": game.slug, "date": str(day), "dealt": dealt, "label": label},
                    f"{day} {game.title}: {'dealt' if dealt else 'kept'} {label or ''}".strip(),
                )
