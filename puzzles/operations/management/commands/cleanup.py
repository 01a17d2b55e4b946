from datetime import timedelta
from typing import Any

from django.core.management.base import CommandParser

from puzzles.operations.cleanup import clean_up
from puzzles.web.commands import (
    PlainCommand,
    add_json_flag,
    ensure_database,
    require_site,
    whole_number,
)
from puzzles.web.cookies import LONGEST_COOKIE_AGE


class Command(PlainCommand):
    help = "Delete what nobody can reach any more, and boards that nobody has played in 30 days."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--days",
            type=whole_number(1, 36500),
            default=LONGEST_COOKIE_AGE.days,
            help="keep guests who have visited within this many days (default: %(default)s)",
        )
        parser.add_argument("--dry-run", action="store_true", help="count, and delete nothing")
        add_json_flag(parser)

    def handle(self, *args: Any, days: int, dry_run: bool, **options: Any) -> None:
        require_site()
        ensure_database()
        counts = clean_up(guests_for=timedelta(days=days), unplayed=True, dry_run=dry_run)
        listed = ", ".join(f"{name}: {count:,}" for name, count in counts.items())
        self.report(counts, f"{'Would delete' if dry_run else 'Deleted'} {listed}.")
