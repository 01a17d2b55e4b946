from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps
from django.db.models import Count, Q


def count_help(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Past leaderboards say what help was used, and keep their order."""
    alias = schema_editor.connection.alias
    rounds = apps.get_model("core", "Round").objects.using(alias)
    steps = apps.get_model("core", "Move").objects.using(alias).filter(kind__in=["hint", "show"])
    counts = steps.values_list("round").annotate(
        letters=Count("pk", filter=Q(kind="hint")), revealed=Count("pk", filter=Q(kind="show"))
    )
    for pk, letters, revealed in list(counts):
        rounds.filter(pk=pk).update(
            letters_shown=letters, words_revealed=revealed, ranked_help=[0, letters, revealed]
        )


class Migration(migrations.Migration):
    dependencies = [("core", "0011_help_used")]

    operations = [migrations.RunPython(count_help, migrations.RunPython.noop)]
