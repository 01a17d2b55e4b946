from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.db import connection

from puzzles.operations.backups.files import read_header
from puzzles.operations.backups.restoring import backup_has_data, site_has_data
from puzzles.operations.backups.saving import save_backup
from puzzles.operations.models import KeyMark
from puzzles.operations.secret import check_secret_key
from puzzles.web.commands import PlainCommand, add_json_flag, ensure_database, require_site


class Command(PlainCommand):
    help = "Save the database and the generated secret key to one file, even while serving."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=lambda name: Path(name).expanduser())
        add_json_flag(parser)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file.exists() and not _may_replace(file):
            raise CommandError(f"{file} exists and is not a backup. Choose another name.")
        require_site()
        if file.exists() and not site_has_data() and backup_has_data(file):
            raise CommandError(
                f"This site is blank, and {file} holds one that is not. "
                "Check LETTERLOFT_DATA_DIR and DATABASE_URL, or choose another name."
            )
        if KeyMark._meta.db_table not in connection.introspection.table_names():
            ensure_database()
        # With the wrong key in it, a backup would log everyone out.
        check_secret_key()
        try:
            rows = save_backup(file.resolve())
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        self.report({"file": str(file), "rows": rows}, f"Saved {rows:,} rows to {file}.")


def _may_replace(file: Path) -> bool:
    try:
        return file.is_file() and bool(file.stat().st_size == 0 or read_header(file))
    except CommandError:
        return False
