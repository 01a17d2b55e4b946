from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from django.conf import settings
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from puzzles.operations.backups.files import Header, writing
from puzzles.operations.backups.progress import progress
from puzzles.operations.backups.tables import check_known, models_after, stored_fields
from puzzles.operations.secret import fingerprint
from puzzles.plumbing import environment


def save_backup(path: Path) -> int:
    """Returns the number of rows. Migrates nothing, so it is safe to run just before an upgrade."""
    rows = 0
    with writing(path) as write, _snapshot():
        loader = MigrationLoader(connection)
        applied = sorted(loader.applied_migrations)
        check_known(loader, applied, "The database")
        key = "" if environment.text("LETTERLOFT_SECRET_KEY") else settings.SECRET_KEY
        migrations = [list(migration) for migration in applied]
        write(asdict(Header(timezone.now().isoformat(), migrations, fingerprint(), key)))
        models = models_after(loader, applied)
        total = sum(model._base_manager.count() for model in models.values())
        with progress("Saving", total) as bar:
            for label, model in models.items():
                columns = [field.attname for field in stored_fields(model)]
                write({"model": label, "columns": columns})
                for row in model._base_manager.order_by().values_list(*columns).iterator():
                    write(row)
                    rows += 1
                    bar.update()
        write({"rows": rows})
    return rows


@contextmanager
def _snapshot() -> Iterator[None]:
    """Every query sees the database as the first one did, and no player waits."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                yield
            return
        # `atomic` would take SQLite's one write lock.
        cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
