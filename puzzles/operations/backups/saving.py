import errno
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model
from django.utils import timezone

from puzzles.env import env
from puzzles.operations.backups.files import Header, progress_bar, too_new, writing
from puzzles.operations.secret import fingerprint

SPARE_BYTES = 100 * 1024 * 1024
ROWS_BETWEEN_CHECKS = 5_000
Migration = tuple[str, str]


def save_backup(path: Path, *, spare_room: bool = False, quiet: bool = False) -> int:
    """Returns the number of rows. Migrates nothing, so it is safe to run just before an upgrade."""
    rows = 0
    with writing(path) as write, _snapshot():
        loader = MigrationLoader(connection)
        applied = sorted(loader.applied_migrations)
        check_known(loader, applied, "The database")
        key = "" if env.str("LETTERLOFT_SECRET_KEY", "") else settings.SECRET_KEY
        migrations = [list(migration) for migration in applied]
        write(asdict(Header(timezone.now().isoformat(), migrations, fingerprint(), key)))
        models = models_after(loader, applied)
        total = sum(model._base_manager.count() for model in models.values())
        with progress_bar("Saving", total, quiet=quiet) as bar:
            for label, model in models.items():
                columns = [field.attname for field in stored_fields(model)]
                write({"model": label, "columns": columns})
                for row in model._base_manager.order_by().values_list(*columns).iterator():
                    if spare_room and rows % ROWS_BETWEEN_CHECKS == 0:
                        _check_room(path.parent)
                    write(row)
                    rows += 1
                    bar.update()
        write({"rows": rows})
    return rows


def room_in(folder: Path) -> int:
    """How many bytes a backup may take there, and still leave the site room to go on."""
    return shutil.disk_usage(folder).free - SPARE_BYTES


def _check_room(folder: Path) -> None:
    if room_in(folder) < 0:
        cause = f"A backup would leave under {SPARE_BYTES // 1024**2} MB free on this disk"
        raise OSError(errno.ENOSPC, cause, str(folder))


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


def check_known(loader: MigrationLoader, migrations: Collection[Migration], source: object) -> None:
    if not set(migrations) <= set(loader.graph.nodes):
        raise too_new(source)


def models_after(
    loader: MigrationLoader, migrations: Collection[Migration]
) -> dict[str, type[Model]]:
    state = loader.project_state(list(migrations))
    return {
        model._meta.label_lower: model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }


def stored_fields(model: type[Model]) -> "list[Field[Any, Any]]":
    return [field for field in model._meta.local_fields if field.column and not field.generated]
