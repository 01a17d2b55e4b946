from datetime import timedelta
from typing import Any

from django.core.management.base import CommandParser
from django.db.models import QuerySet
from django.utils import timezone

from lexicon.workbench.decisions import discard_abandoned
from puzzles.editing.appeals.refusals import forget_old_refusals
from puzzles.operations import cleanup
from puzzles.plumbing.commands import PlainCommand, add_json_flag, ensure_database, whole_number


class Command(PlainCommand):
    help = "Delete abandoned guests, idle rooms, unplayed puzzles and whatever has expired."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--days",
            type=whole_number(1, 36500),
            default=cleanup.GUEST_DAYS,
            help="keep guests who have moved or appealed within this many days",
        )
        parser.add_argument("--dry-run", action="store_true", help="count, and delete nothing")
        add_json_flag(parser)

    def handle(self, *args: Any, days: int, dry_run: bool, **options: Any) -> None:
        ensure_database()
        now = timezone.now()
        doomed: dict[str, QuerySet[Any]] = {
            "guests": cleanup.abandoned_guests(now - timedelta(days=days), now),
            "rooms": cleanup.idle_rooms(now),
            "puzzles": cleanup.unplayed_puzzles(now),
            "sessions": cleanup.expired_sessions(now),
        }
        counts = {
            name: rows.count() if dry_run else cleanup.delete_gently(rows)
            for name, rows in doomed.items()
        }
        if not dry_run:
            discard_abandoned()
            forget_old_refusals()
            cleanup.drop_expired_counts(now)
        listed = ", ".join(f"{name}: {count:,}" for name, count in counts.items())
        self.report(counts, f"{'Would delete' if dry_run else 'Deleted'} {listed}.")
