"""Rebuilds the tables as the backup knew them, fills them, and migrates on to the present.

All of that is one transaction, so a restore that fails leaves the site as it was.
"""

from collections.abc import Callable, Collection
from contextlib import ExitStack
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, Model

from lexicon.language_check import UNNAMED, check_language
from lexicon.models import StoredLanguage
from puzzles.operations.backups import files
from puzzles.operations.backups.files import progress_bar
from puzzles.operations.backups.saving import Migration, check_known, models_after, stored_fields
from puzzles.operations.models import KeyMark
from puzzles.web.locks import schema_lock

# A site that has only been started, and looked at, holds no more than these.
AUTO_POPULATED_MODELS = {
    "auth.group",
    "auth.group_permissions",
    "auth.permission",
    "contenttypes.contenttype",
    "core.installation",
    "core.puzzle",
    "lexicon.storedlanguage",
    "operations.dailyjob",
    "operations.keymark",
    "sessions.session",
}
BATCH = 1000


def site_has_data() -> bool:
    tables = connection.introspection.table_names()
    return any(
        model._base_manager.exists()
        for model in apps.get_models()
        if model._meta.db_table in tables
        and not model._meta.proxy
        and model._meta.label_lower not in AUTO_POPULATED_MODELS
    )


def backup_has_data(path: Path) -> bool:
    return any(
        heading.get("model") not in AUTO_POPULATED_MODELS for heading, _ in files.read_rows(path)
    )


def restore_backup(path: Path, *, replace: bool) -> int:
    """Returns the number of rows."""
    header = files.read_header(path)
    rows, language = _survey(path)
    migrations = [(app, name) for app, name in header.migrations]
    loader = MigrationLoader(None)
    check_known(loader, migrations, path)
    check_language(language, str(path), "restore another backup")
    with schema_lock(), ExitStack() as key_file:
        if not replace and site_has_data():
            raise CommandError("This site already has data. To lose it all, add --replace.")
        if header.generated_key:
            # Written now, and put in place once the transaction has committed.
            draft = key_file.enter_context(files.replacing(settings.SECRET_KEY_FILE))
            draft.write(header.generated_key.encode())
            draft.flush()
        # SQLite can change its tables only with these checks off, set outside a transaction.
        with (
            progress_bar("Restoring", rows) as bar,
            connection.constraint_checks_disabled(),
            transaction.atomic(),
        ):
            _drop_tables()
            _migrate(migrations)
            _fill(models_after(loader, migrations), path, bar.update)
            _migrate(loader.graph.nodes)
            KeyMark.objects.update_or_create(pk=1, defaults={"fingerprint": header.key_fingerprint})
    # With nothing left to apply, this only adds the permissions of newer models.
    call_command("migrate", interactive=False, verbosity=0)
    return rows


def _survey(path: Path) -> tuple[int, str]:
    """The number of rows, and the language. Reads the whole file, so that damage shows early."""
    rows, language = 0, UNNAMED
    with progress_bar("Checking") as bar:
        for heading, row in files.read_rows(path):
            rows += 1
            bar.update()
            if heading.get("model") == StoredLanguage._meta.label_lower:
                language = row[heading["columns"].index("code")]
    return rows, language


def _drop_tables() -> None:
    tables = connection.introspection.django_table_names(only_existing=True, include_views=False)
    cascade = "CASCADE" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        for table in [*tables, MigrationRecorder.Migration._meta.db_table]:
            cursor.execute(f"DROP TABLE IF EXISTS {connection.ops.quote_name(table)} {cascade}")


def _migrate(wanted: Collection[Migration]) -> None:
    """Apply those of these migrations that are not applied yet."""

    def settle(action: str, *args: object) -> None:
        # PostgreSQL will not alter a table that has checks pending.
        if action == "apply_success" and connection.vendor == "postgresql":
            connection.check_constraints()

    executor = MigrationExecutor(connection, settle)
    latest = executor.loader.graph.leaf_nodes()
    steps = executor.migration_plan(latest)
    executor.migrate(
        latest, [(step, back) for step, back in steps if (step.app_label, step.name) in wanted]
    )


def _fill(models: dict[str, type[Model]], path: Path, advance: Callable[[int], object]) -> None:
    with connection.cursor() as cursor:
        # A migration may have made rows, and the backup has its own copy of them.
        tables = [model._meta.db_table for model in models.values()]
        for statement in connection.ops.sql_flush(no_style(), tables):
            cursor.execute(statement)
        for heading, table in groupby(files.read_rows(path), itemgetter(0)):
            model = models[heading["model"]]
            by_name = {field.attname: field for field in stored_fields(model)}
            fields = [by_name[name] for name in heading["columns"]]
            while rows := [_prepared(fields, row) for _, row in islice(table, BATCH)]:
                # Plain SQL, because the ORM would overwrite each `auto_now_add` time.
                cursor.executemany(_insert(model, fields), rows)
                advance(len(rows))
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)
    connection.check_constraints()


def _insert(model: type[Model], fields: "list[Field[Any, Any]]") -> str:
    quote = connection.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    marks = ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({marks})"


def _prepared(fields: "list[Field[Any, Any]]", row: list[Any]) -> list[Any]:
    database = connections["default"]
    return [
        # In a column that cannot be null, None is JSON's null.
        None
        if value is None and field.null
        else field.get_db_prep_value(field.to_python(value), database)
        for field, value in zip(fields, row, strict=True)
    ]
