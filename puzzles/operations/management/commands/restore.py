from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from puzzles.env import env
from puzzles.operations.backups.files import read_header
from puzzles.operations.backups.restoring import restore_backup
from puzzles.operations.secret import fingerprint
from puzzles.web.commands import PlainCommand, add_json_flag, ensure_database
from puzzles.web.locks import site_lock


class Command(PlainCommand):
    help = "Put a backup in place of this site, on either database. Stop every server first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=lambda name: Path(name).expanduser())
        parser.add_argument("--replace", action="store_true", help="even if this site has data")
        add_json_flag(parser)

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        header = read_header(file)
        with site_lock(alone=True):
            rows = restore_backup(file, replace=replace)
            ensure_database()
        record = {"file": str(file), "rows": rows, "made_at": header.made_at}
        self.report(record, f"Restored {rows:,} rows, as they were on {header.made_at[:10]}.")

        next_key = env.str("LETTERLOFT_SECRET_KEY", "") or header.generated_key or None
        if fingerprint(next_key) != header.key_fingerprint:
            remedy = "Unset it" if header.generated_key else "Set it to the old site's"
            self.stderr.write(
                f"LETTERLOFT_SECRET_KEY is not the backup's key. {remedy} to keep logins working."
            )
