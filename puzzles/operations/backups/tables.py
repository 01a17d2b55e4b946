"""The tables as they stood after some set of migrations, whichever apps are installed."""

from collections.abc import Collection
from typing import Any

from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model

from puzzles.operations.backups.files import too_new

Migration = tuple[str, str]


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
