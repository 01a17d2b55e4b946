from typing import Any

from django.core.management.base import CommandError, CommandParser

from puzzles.operations.housekeeping import run_due_jobs
from puzzles.operations.subcommands import ChildCommand
from puzzles.web.commands import add_json_flag, ensure_database, require_site
from puzzles.web.locks import site_lock


class Command(ChildCommand):
    help = "Back up, clean up and deal dailies, unless that is done for today. `serve` runs this."

    def add_arguments(self, parser: CommandParser) -> None:
        add_json_flag(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        require_site()
        with site_lock(alone=False):
            ensure_database()
            jobs = list(run_due_jobs())
        for job in jobs:
            outcome = "failed" if job.error else "done"
            self.report({"job": job.name, "error": job.error or None}, f"{job}: {outcome}")
        if not (jobs or self.as_json):
            self.stdout.write("Today’s housekeeping is already done.")
        if failed := [str(job) for job in jobs if job.error]:
            raise CommandError(f"Still to do: {', '.join(failed)}.")
