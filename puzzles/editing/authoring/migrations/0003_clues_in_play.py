from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def copy_clues(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    alias = schema_editor.connection.alias
    puzzles = apps.get_model("core", "Puzzle").objects.using(alias)
    authored = apps.get_model("authoring", "AuthoredPuzzle").objects.using(alias)
    for puzzle, daily, clues in list(authored.values_list("puzzle", "daily", "clues")):
        if clues:
            puzzles.filter(pk__in=[puzzle, daily]).update(own_clues=clues)


class Migration(migrations.Migration):
    dependencies = [("authoring", "0002_clues"), ("core", "0011_help_used")]

    operations = [migrations.RunPython(copy_clues, migrations.RunPython.noop)]
