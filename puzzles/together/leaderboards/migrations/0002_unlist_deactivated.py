from django.apps.registry import Apps
from django.db import migrations


def unlist_deactivated(apps: Apps, schema_editor: object) -> None:
    rounds = apps.get_model("core", "Round").objects
    rounds.filter(listed=True, player__user__is_active=False).update(listed=False)


class Migration(migrations.Migration):
    dependencies = [("leaderboards", "0001_initial"), ("core", "0003_round_listed")]

    operations = [migrations.RunPython(unlist_deactivated, migrations.RunPython.noop)]
